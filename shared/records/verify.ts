import { resultPhrase } from '../game/phrases.ts';
import { commitmentOver, hashOfSquare } from '../game/seal.ts';
import type { RecordedSquare } from '../game/sealed-setup.ts';
import type { GameRecord } from '../game/shown.ts';
import { isRefused, type Refused, reasonOf, refuse } from '../refusals/index.ts';
import {
  armyOf,
  BOARD_REASONS,
  countInArmy,
  type Ending,
  isMovable,
  judge,
  moveNamed,
  neighbours,
  type Piece,
  type Position,
  play,
  RANKS,
  SIDES,
  type Side,
  SQUARES,
  setupArea,
  sideToMove,
  squareName,
  squareNamed,
} from '../rules/index.ts';
import { type Phrase, phrase } from '../words/phrase.ts';

export type Verifiable = Pick<GameRecord, 'variant' | 'rules' | 'setups' | 'result'> & {
  readonly moves: readonly Omit<GameRecord['moves'][number], 'at'>[];
};

/** A sealed piece never fought or ran, so any rank that steps one square can stand in for it. */
const STAND_IN = 'sergeant';

export function fault(reason: Phrase): Refused {
  return refuse('invalid_record', reason);
}

export function neverBegan(): Refused {
  return fault(phrase('record.never_began'));
}

function checkSeal(
  { variant, rules }: Verifiable,
  side: Side,
  commitment: string,
  squares: readonly RecordedSquare[],
): Refused | null {
  const expected = setupArea(side, rules.setupRows).map(squareName);
  if (squares.map(({ square }) => square).join() !== expected.join())
    return fault(phrase('record.wrong_squares', { side }));
  const forged = squares.find(({ square, rank, salt, hash, occupied }) =>
    salt === null
      ? rank !== null || !occupied
      : hash !== hashOfSquare(salt, square, rank) || occupied !== (rank !== null),
  );
  if (forged) return fault(phrase('record.forged_square', { side, square: forged.square }));
  if (commitmentOver(squares) !== commitment) return fault(phrase('record.broken_seal', { side }));
  const tooMany = RANKS.some(
    (rank) => squares.filter((square) => square.rank === rank).length > countInArmy(variant, rank),
  );
  const isWhole = squares.filter(({ occupied }) => occupied).length === armyOf(variant).length;
  return tooMany || !isWhole
    ? fault(phrase('record.wrong_army', { side, variant: phrase(`variant.${variant}`) }))
    : null;
}

export function openingOf({ setups }: Pick<Verifiable, 'setups'>): Position {
  const board: (Piece | null)[] = SQUARES.map(() => null);
  for (const { side, squares } of setups) {
    for (const { square, rank } of squares.filter(({ occupied }) => occupied)) {
      const home = squareNamed(square) ?? 0;
      board[home] = { side, rank: rank ?? STAND_IN, home, moved: false, known: false };
    }
  }
  return { board, fallen: [], ply: 0, quiet: 0, trail: [] };
}

/** The home squares of the pieces that stay sealed. */
export function sealedIn({ setups }: Pick<Verifiable, 'setups'>): number[] {
  return setups.flatMap(({ squares }) =>
    squares.flatMap(({ square, salt }) => (salt === null ? (squareNamed(square) ?? []) : [])),
  );
}

/** The ending if a side's sealed pieces that could step are all bombs or its flag, as far as its army has those left. */
function endingIfStuck(record: Verifiable, position: Position, sides: readonly Side[]): Ending | null {
  const sealed = sealedIn(record);
  const board = [...position.board];
  for (const side of sides) {
    const opened = [...board, ...position.fallen].filter(
      (piece) => piece?.side === side && !isMovable(piece.rank),
    ).length;
    let fixed = armyOf(record.variant).filter((rank) => !isMovable(rank)).length - opened;
    board.forEach((piece, square) => {
      const isFree = neighbours(square).some((next) => board[next]?.side !== side);
      if (piece?.side === side && !piece.moved && sealed.includes(piece.home) && isFree && fixed-- > 0)
        board[square] = { ...piece, rank: 'bomb' };
    });
  }
  return judge({ ...position, board }, record.rules);
}

function checkResult(record: Verifiable, position: Position, sure: Ending | null): Refused | null {
  const { winner, reason } = record.result;
  const ending =
    reason === 'no_moves'
      ? endingIfStuck(
          record,
          position,
          SIDES.filter((side) => side !== winner),
        )
      : sure;
  if (ending?.reason === reason && ending.winner === winner) return null;
  if (ending) return fault(phrase('record.other_ending', { ending: resultPhrase(ending) }));
  if (BOARD_REASONS.some((other) => other === reason) || reason === 'aborted') return fault(phrase('record.not_ended'));
  const needsWinner = reason === 'resignation' || reason === 'timeout';
  return reason !== 'adjudication' && needsWinner === (winner === null) ? fault(phrase('record.wrong_winner')) : null;
}

/** Checks a record's seals, moves, battles and result. Gives the last position, or the first fault. */
export function verifyRecord(record: Verifiable): Position | Refused {
  const { setups, moves, rules, result } = record;
  let position = openingOf(record);
  if (setups.length + moves.length === 0 && (result.reason === 'aborted' || result.reason === 'adjudication'))
    return position;
  if (setups.map(({ side }) => side).join() !== SIDES.join()) return fault(phrase('record.setup_order'));
  const broken = setups
    .map(({ side, commitment, squares }) => checkSeal(record, side, commitment, squares))
    .find(Boolean);
  if (broken) return broken;

  const sealed = sealedIn(record);
  let ending: Ending | null = null;
  for (const { ply, side, move, battle } of moves) {
    const at = { number: position.ply + 1, move };
    if (ending) return fault(phrase('record.after_end', at));
    if (ply !== position.ply + 1 || side !== sideToMove(position)) return fault(phrase('record.out_of_turn', at));
    const { from, to } = moveNamed(move);
    const played = play(position, { from, to }, rules);
    if (isRefused(played)) return fault(phrase('record.illegal', { ...at, why: reasonOf(played) }));
    if (played.battle && [from, to].some((square) => sealed.includes(position.board[square]?.home ?? -1)))
      return fault(phrase('record.sealed_battle', at));
    const isSame = (['attacker', 'defender', 'winner'] as const).every(
      (field) => played.battle?.[field] === battle?.[field],
    );
    if (!isSame) return fault(phrase('record.wrong_battle', at));
    ({ position, ending } = played);
  }
  return checkResult(record, position, ending) ?? position;
}
