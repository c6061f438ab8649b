import type { View } from '../game/shown.ts';
import { isRefused, type Refused, reasonOf, refuse } from '../refusals/index.ts';
import {
  isLake,
  isMovable,
  isSameSeat,
  moveName,
  moveNamed,
  neighbours,
  type Piece,
  parseMove,
  plainText,
  quoted,
  type Seat,
  SQUARES,
  seatOf,
  squareName,
  squareNamed,
  type Wing,
} from '../rules/index.ts';
import { hindrance } from '../rules/movement.ts';
import { movesPerTurn } from '../rules/options.ts';
import { isMoveOf } from '../rules/seen-turn.ts';
import { type Phrase, phrase } from '../words/phrase.ts';
import { firstTurnOf } from './composing.ts';
import { obstacleIn } from './follow.ts';
import { hopelessOrder } from './hopeless.ts';
import { isAttack, moveOf, ORDER_LIMITS, type Orders, type Reply, type StopReason } from './orders.ts';

export interface March {
  readonly from: string;
  readonly to: string;
}

export interface TypedOrders extends Partial<Orders> {
  readonly afterPly: number;
  readonly wing?: Wing;
  /** False drops the lasting guards that stand, which otherwise stay beside the new orders. */
  readonly keepLasting?: boolean;
  /** Adds to the plan the shortest way for a piece. */
  readonly march?: March;
  readonly marches?: readonly March[];
}

export const TOO_MANY_REPLIES = phrase('orders.too_many_replies', {
  most: ORDER_LIMITS.replies,
  depth: ORDER_LIMITS.depth,
});
export const TOO_MANY_GUARDS = phrase('orders.too_many_guards', { most: ORDER_LIMITS.guards });
const PLAN_TOO_LONG = phrase('orders.plan_too_long', { most: ORDER_LIMITS.plan });

/** Thrown only within this file, to leave a nested order at the first fault. */
class Fault extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(reason.key);
    this.reason = reason;
  }
}

const ANY_SCOUT: Piece = { side: 'red', rank: 'scout', home: 0, moved: false, known: false };

function order(typed: string): string {
  const move = parseMove(typed);
  if (isRefused(move)) throw new Fault(reasonOf(move));
  const loneScout = SQUARES.map((at) => (at === move.from ? ANY_SCOUT : null));
  const fault = isLake(move.from) ? phrase('orders.from_lake') : hindrance(loneScout, ANY_SCOUT, move);
  if (fault) throw new Fault(phrase('orders.never', { move: moveName(move), why: fault }));
  return /[x×*]|takes|attacks/.test(plainText(typed)) ? moveName(move).replace('-', 'x') : moveName(move);
}

function square(typed: string): number {
  const found = squareNamed(plainText(typed).trim());
  if (found === undefined) throw new Fault(phrase('orders.no_square', { typed: quoted(typed) }));
  return found;
}

function replies(typed: readonly Reply[], depth: number, count: { left: number }): Reply[] {
  return typed.map((reply) => {
    if (depth > ORDER_LIMITS.depth || --count.left < 0) throw new Fault(TOO_MANY_REPLIES);
    return {
      if: reply.shows ? order(reply.if).replace('-', 'x') : order(reply.if),
      shows: reply.shows,
      play: order(reply.play),
      replies: replies(reply.replies ?? [], depth + 1, count),
    };
  });
}

/** The author's pieces after a plan. All others are left out, as they may be anywhere by then. */
function walk(view: View, seat: Seat, plan: readonly string[], isSure: boolean): (Piece | null)[] {
  const board: (Piece | null)[] = SQUARES.map(() => null);
  for (const { square: name, rank } of view.pieces.filter((piece) => isSameSeat(piece, seat))) {
    if (rank) board[square(name)] = { ...seatOf(seat), rank, home: 0, moved: false, known: false };
  }
  for (const [place, planned] of plan.entries()) {
    const move = moveNamed(moveOf(planned));
    const fault = hindrance(board, seat, move);
    if (fault && isSure)
      throw new Fault(phrase('orders.plan_blocked', { number: place + 1, move: planned, why: fault }));
    [board[move.to], board[move.from]] = [board[move.from] ?? null, null];
  }
  return board;
}

/** One square a turn, so that a scout does not show itself, and round every piece that stands now. */
function march(view: View, seat: Seat, own: readonly (Piece | null)[], from: number, to: number): string[] {
  const piece = own[from];
  if (!piece || !isMovable(piece.rank)) throw new Fault(phrase('orders.no_marcher', { square: squareName(from) }));
  const others = new Set(view.pieces.filter((each) => !isSameSeat(each, seat)).map((other) => square(other.square)));
  const ways = new Map<number, string[]>([[from, []]]);
  for (const [at, way] of ways) {
    for (const next of neighbours(at).filter((other) => !ways.has(other) && !own[other] && !others.has(other))) {
      ways.set(next, [...way, moveName({ from: at, to: next })]);
    }
  }
  const way = ways.get(to);
  if (!way?.length)
    throw new Fault(
      phrase('orders.no_way', { from: squareName(from), to: squareName(to), ground: isLake(to) ? 'lake' : 'land' }),
    );
  return way;
}

function whyBlocked(move: string, reason: StopReason): Phrase {
  if (reason === 'illegal') return phrase('orders.first_illegal', { move });
  return isAttack(move)
    ? phrase('orders.nothing_to_attack', { move })
    : phrase('orders.would_attack', { move, attack: move.replace('-', 'x') });
}

function read(typed: TypedOrders, view: View, seat: Seat): Orders {
  if (seat.wing && typed.replies?.length) throw new Fault(phrase('orders.no_replies'));
  if (movesPerTurn(view.rules) > 1 && typed.replies?.length) throw new Fault(phrase('orders.no_express_replies'));
  if ((typed.plan ?? []).length > ORDER_LIMITS.plan) throw new Fault(PLAN_TOO_LONG);
  if ((typed.guards ?? []).length > ORDER_LIMITS.guards) throw new Fault(TOO_MANY_GUARDS);
  const tree = replies(typed.replies ?? [], 1, { left: ORDER_LIMITS.replies });
  const guards = (typed.guards ?? []).map(({ piece, play, lasting }) => ({
    piece: squareName(square(piece)),
    play: order(play),
    ...(lasting && { lasting }),
  }));
  const stray = guards.find(
    ({ piece }) => !view.pieces.some((other) => other.square === piece && isSameSeat(other, seat)),
  );
  if (stray) throw new Fault(phrase('orders.nothing_to_guard', { square: stray.piece }));

  const plan = (typed.plan ?? []).map(order);
  // A reply or a guard may move a piece, after which the plan's squares cannot be foreseen.
  walk(view, seat, plan, tree.length + guards.length === 0);
  for (const { from, to } of [typed.march ?? [], typed.marches ?? []].flat())
    plan.push(...march(view, seat, walk(view, seat, plan, false), square(from), square(to)));
  if (plan.length > ORDER_LIMITS.plan) throw new Fault(PLAN_TOO_LONG);
  const hopeless = hopelessOrder({ plan, replies: tree, guards }, view, seat);
  if (hopeless) throw new Fault(hopeless);
  const blocked = isMoveOf(view, seat) && obstacleIn(firstTurnOf(plan, view, seat), view);
  if (blocked) throw new Fault(whyBlocked(blocked.order, blocked.reason));
  return {
    afterPly: typed.afterPly,
    plan,
    replies: tree,
    guards,
    cautious: typed.cautious ?? false,
    delay: typed.delay ?? 0,
  };
}

/** Reads orders and checks them against their author's view, and nothing else. */
export function checkOrders(typed: TypedOrders, view: View, seat: Seat): Orders | Refused {
  try {
    return read(typed, view, seat);
  } catch (error) {
    if (error instanceof Fault) return refuse('invalid_orders', error.reason);
    throw error;
  }
}
