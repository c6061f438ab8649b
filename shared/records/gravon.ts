import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Result } from '../game/result.ts';
import { commitmentOver, seal } from '../game/seal.ts';
import { isRefused, type Refused } from '../refusals/index.ts';
import {
  advance,
  defaultRules,
  fight,
  inRows,
  moveName,
  quoted,
  RANKS,
  type Rank,
  type Rules,
  SIDES,
  type Side,
  type Square,
  setupArea,
  sideToMove,
  squareAt,
  squareName,
  type Variant,
  WIDTH,
} from '../rules/index.ts';
import { fault, openingOf, type Verifiable, verifyRecord } from './verify.ts';

const VARIANTS: Readonly<Record<string, Variant>> = {
  classic: 'classic',
  classicfree: 'classic',
  barrage: 'barrage',
  duell: 'duel',
  duel: 'duel',
};
/** In the order of Gravon's letters: B to M for Red, and N to Y for Blue. */
const LETTERED: readonly Rank[] = ['bomb', ...RANKS.slice(0, 10).toReversed(), 'flag'];
const REASONS: Readonly<Record<string, Result['reason']>> = {
  0: 'no_moves',
  1: 'flag',
  2: 'no_moves',
  3: 'resignation',
  4: 'agreement',
};

type Element = Readonly<Partial<Record<string, string>>>;

interface Document {
  readonly stratego?: {
    readonly game?: {
      readonly type?: string;
      readonly field?: Element;
      readonly move?: readonly Element[];
      readonly result?: Element;
    };
  };
}

function squareOf(name = ''): Square | undefined {
  const [, column = '', row = ''] = /^([A-K])([1-9:]|10)$/.exec(name.trim().toUpperCase()) ?? [];
  return row
    ? squareAt(Math.min(WIDTH - 1, 'ABCDEFGHIJK'.indexOf(column)), row === ':' ? WIDTH - 1 : Number(row) - 1)
    : undefined;
}

function setupOf(field: string, side: Side, rows: number, seed: string): Verifiable['setups'][number] {
  const first = (side === 'red' ? 'B' : 'N').charCodeAt(0);
  const draft = inRows(setupArea(side, rows).map((square) => LETTERED[field.charCodeAt(square) - first] ?? null));
  const squares = seal(draft, side, seed + side).map((sealed) => ({
    ...sealed,
    square: squareName(sealed.square),
    occupied: sealed.rank !== null,
  }));
  return { side, commitment: commitmentOver(squares), squares };
}

/** The file has no battles, so they are fought here. Whether the moves are legal is left to the check of the record. */
function movesOf(
  elements: readonly Element[],
  opening: Pick<Verifiable, 'setups' | 'rules'>,
): Verifiable['moves'] | Refused {
  let position = openingOf(opening);
  const moves: Verifiable['moves'][number][] = [];
  for (const { source, target } of elements) {
    const [from, to] = [squareOf(source), squareOf(target)];
    if (from === undefined || to === undefined)
      return fault(`Move ${moves.length + 1} names a square that is not on the board.`);
    const [attacker, defender] = [position.board[from], position.board[to]];
    const battle = attacker && defender ? fight(attacker.side, attacker.rank, defender.rank, opening.rules) : null;
    moves.push({ ply: position.ply + 1, side: sideToMove(position), move: moveName({ from, to }), battle });
    if (!attacker) break;
    position = advance(position, { from, to }, battle);
  }
  return moves;
}

/** Reads a game as Gravon exports it. `seed` salts its setups, so that it is a record like our own. */
export function readGravon(xml: string, seed: string): Verifiable | Refused {
  const valid = XMLValidator.validate(xml);
  if (valid !== true) return fault(`The XML is broken on line ${valid.err.line}: ${valid.err.msg.slice(0, 200)}`);
  let document: Document;
  try {
    document = new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      processEntities: false,
      isArray: (name) => name === 'move',
    }).parse(xml);
  } catch {
    return fault('The XML cannot be read.');
  }
  const { type, field, move = [], result } = document.stratego?.game ?? {};
  const board = field?.content;
  if (typeof type !== 'string' || !board || !/^[A-Y_]{100}$/.test(board) || !result)
    return fault('This is not one game as Gravon exports it.');
  const variant = Object.hasOwn(VARIANTS, type.toLowerCase()) ? VARIANTS[type.toLowerCase()] : undefined;
  if (!variant) return fault(`The variant ${quoted(type)} has other rules; Classic, Duel and Barrage can be imported.`);

  const rules: Rules = { ...defaultRules(variant), quietLimit: 1000, setupRows: 4 };
  const setups = SIDES.map((side) => setupOf(board, side, rules.setupRows, seed));
  const moves = movesOf(move, { setups, rules });
  if (isRefused(moves)) return moves;
  if (!/^([0-4]|1[0-4])$/.test(String(result.type)) || !/^[123]$/.test(String(result.winner)))
    return fault('The result is not one that Gravon gives.');
  const winner = SIDES[Number(result.winner) - 1] ?? null;
  const reason = REASONS[Number(result.type)] ?? (winner ? 'timeout' : 'adjudication');
  const record = { variant, rules, setups, moves, result: { winner, reason } };
  // The file does not say whether the two-squares limit was 3 or 5.
  return isRefused(verifyRecord(record)) ? { ...record, rules: { ...rules, twoSquares: 5 } } : record;
}
