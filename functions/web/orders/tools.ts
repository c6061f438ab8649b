import type { ShownPiece } from '#shared/game/shown.ts';
import type { TypedOrders } from '#shared/orders/check.ts';
import { isAttack, type Reply } from '#shared/orders/orders.ts';
import {
  isMovable,
  isSameSeat,
  linesFrom,
  type Rank,
  type Seat,
  squareName,
  squareNamed,
} from '#shared/rules/index.ts';
import { isMoveOf } from '#shared/rules/seen-turn.ts';
import { type Phrase, phrase } from '#shared/words/phrase.ts';
import type { View } from '../game/view.ts';
import { type OrdersDraft, projected, withLine } from './draft.ts';

// What a tap on the board means while planning. Each tool takes a few taps, and then changes the draft.

export const TOOLS = ['march', 'reply', 'guard'] as const;
export type Tool = (typeof TOOLS)[number];

export interface Drawing {
  readonly view: View;
  readonly seat: Seat;
  readonly draft: OrdersDraft;
  /** The squares tapped so far for this order. */
  readonly taps: readonly string[];
  /** The replies that a new one follows on from. */
  readonly line: readonly Reply[];
  readonly shows: Rank | undefined;
  readonly lasting: boolean;
  /** A guard's move is an attack on whatever has come to that square. */
  readonly attacks: boolean;
}

export interface Tapped {
  readonly taps: readonly string[];
  readonly change?: Omit<TypedOrders, 'afterPly' | 'delay'>;
  readonly fault?: Phrase;
  /** The line that has just been drawn. */
  readonly line?: readonly Reply[];
}

export interface ToolStep {
  readonly pieces: readonly ShownPiece[];
  readonly instruction: Phrase;
  /** The pieces that may be picked now. */
  readonly pickable: readonly string[];
  readonly targets: readonly string[];
  /** The enemy move of a reply that has no answer yet. */
  readonly awaited?: string;
  tap(square: string): Tapped;
}

function pieceOn(pieces: readonly ShownPiece[], square: string | undefined): ShownPiece | undefined {
  return pieces.find((piece) => piece.square === square);
}

function movers(pieces: readonly ShownPiece[], wanted: (owner: Seat) => boolean): string[] {
  return pieces.flatMap((piece) => (wanted(piece) && (!piece.rank || isMovable(piece.rank)) ? piece.square : []));
}

/** Where a piece could go in one move. One whose rank is unknown may be a scout. */
function reachOf(pieces: readonly ShownPiece[], square: string | undefined): string[] {
  const piece = pieceOn(pieces, square);
  if (!piece) return [];
  return linesFrom(squareNamed(piece.square) ?? 0).flatMap((line) => {
    const way = line.slice(0, !piece.rank || piece.rank === 'scout' ? undefined : 1).map(squareName);
    const blocked = way.findIndex((each) => pieceOn(pieces, each));
    return blocked < 0 ? way : way.slice(0, blocked + Number(pieceOn(pieces, way[blocked])?.side !== piece.side));
  });
}

function whyFixed(pieces: readonly ShownPiece[], square: string, seat: Seat): Phrase | undefined {
  const piece = pieceOn(pieces, square);
  if (piece?.side === seat.side && piece.wing !== seat.wing) return phrase('orders.other_wing');
  if (piece?.side !== seat.side || !piece.rank || isMovable(piece.rank)) return undefined;
  return phrase(piece.rank === 'bomb' ? 'rules.bomb_stays' : 'rules.flag_stays', { square });
}

function orderOn(pieces: readonly ShownPiece[], from: string, to: string): string {
  return `${from}${pieceOn(pieces, to) ? 'x' : '-'}${to}`;
}

function march({ view, seat, draft, taps: [from] }: Drawing): ToolStep {
  const pieces = projected(
    view.pieces,
    draft.plan.filter((move) => !isAttack(move)),
  );
  const pickable = movers(pieces, (owner) => isSameSeat(owner, seat));
  return {
    pieces,
    pickable,
    targets: [],
    instruction: phrase(from ? 'plan.march_to' : 'plan.march_from'),
    tap(to) {
      if (view.rules.movesPerTurn === 1 && draft.plan.some(isAttack))
        return { taps: [], fault: phrase('plan.after_attack') };
      if (pickable.includes(to)) return { taps: to === from ? [] : [to] };
      if (!from || pieceOn(pieces, to)?.side === seat.side) return { taps: [], fault: whyFixed(pieces, to, seat) };
      return {
        taps: [],
        change: pieceOn(pieces, to) ? { plan: [...draft.plan, `${from}x${to}`] } : { march: { from, to } },
      };
    },
  };
}

function reply({ view, seat, draft, taps, line, shows }: Drawing): ToolStep {
  const [enemy, enemyTo, own] = taps;
  // On the player's own turn, the plan's first move comes before any reply.
  const opening = isMoveOf(view, seat) ? draft.plan.slice(0, 1) : [];
  const before = projected(view.pieces, [...opening, ...line.flatMap((each) => [each.if, each.play])]);
  const awaited = enemy && enemyTo ? orderOn(before, enemy, enemyTo) : undefined;
  const pieces = projected(before, awaited ? [awaited] : []);
  const pickable = movers(pieces, (owner) => isSameSeat(owner, seat) === Boolean(awaited));
  const [mover, settled] = awaited ? [own, taps.slice(0, 2)] : [enemy, []];
  const targets = reachOf(pieces, mover);
  const instructions = [phrase('plan.reply_enemy'), phrase('plan.reply_enemy_to'), phrase('plan.reply_own')];
  return {
    pieces,
    pickable,
    targets,
    awaited,
    instruction: instructions[taps.length] ?? phrase('plan.own_to'),
    tap(square) {
      if (!targets.includes(square))
        return { taps: pickable.includes(square) && square !== mover ? [...settled, square] : settled };
      if (!awaited || !own) return { taps: [...taps, square] };
      const drawn = [
        ...line,
        { if: awaited, shows: isAttack(awaited) ? shows : undefined, play: orderOn(pieces, own, square) },
      ];
      return { taps: [], line: drawn, change: { replies: withLine(draft.replies, drawn) } };
    },
  };
}

function guard({ view: { pieces }, seat, draft, taps, lasting, attacks }: Drawing): ToolStep {
  const [piece, helper] = taps;
  const own = movers(pieces, (owner) => isSameSeat(owner, seat));
  const mover = helper ?? (piece && own.includes(piece) ? piece : undefined);
  const targets = reachOf(pieces, mover);
  const next = helper ? phrase('plan.own_to') : phrase('plan.guard_move');
  return {
    pieces,
    pickable: own,
    targets,
    instruction: piece ? next : phrase('plan.guard_piece'),
    tap(square) {
      if (!piece)
        return { taps: pieces.some((each) => each.square === square && isSameSeat(each, seat)) ? [square] : [] };
      if (!mover || !targets.includes(square))
        return own.includes(square) && square !== piece
          ? { taps: [piece, square] }
          : { taps: [], fault: square === piece ? undefined : whyFixed(pieces, square, seat) };
      const play = attacks ? `${mover}x${square}` : orderOn(pieces, mover, square);
      return {
        taps: [],
        change: { guards: [...draft.guards.filter((other) => other.piece !== piece), { piece, play, lasting }] },
      };
    },
  };
}

export function stepOf(tool: Tool, drawing: Drawing): ToolStep {
  return { march, reply, guard }[tool](drawing);
}
