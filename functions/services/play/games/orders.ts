import type { FetchedGame } from '#services/logs/game-log.ts';
import { loadHead, stateOf } from '#services/logs/log.ts';
import { ORDERS_LOG, ordersId } from '#services/logs/orders-log.ts';
import { transact } from '#services/logs/transact.ts';
import type { Deps } from '#services/platform/deps.ts';
import { derivedId, randomSecret } from '#services/platform/ids.ts';
import { privateTo } from '#services/platform/signals.ts';
import type { ShownOrders } from '#shared/answers/orders.ts';
import { chosenSeat, notInPlay } from '#shared/game/commands/decision.ts';
import type { ShownSeat, View } from '#shared/game/shown.ts';
import { nextSeatOf, wouldDeclineDraw, yourSeats } from '#shared/game/viewer.ts';
import { checkOrders, TOO_MANY_GUARDS, type TypedOrders } from '#shared/orders/check.ts';
import { firstTurnOf } from '#shared/orders/composing.ts';
import { obstacleIn } from '#shared/orders/follow.ts';
import {
  type Filed,
  holdsMoves,
  type Moves,
  moveOf,
  ORDER_LIMITS,
  type Orders,
  type Stop,
  type StopReason,
} from '#shared/orders/orders.ts';
import { isRefused, type Refused, refuse } from '#shared/refusals/index.ts';
import { isSameSeat, seatOf, type Wing } from '#shared/rules/index.ts';
import { isMoveOf } from '#shared/rules/seen-turn.ts';
import { formatDuration } from '#shared/time/duration.ts';
import { viewGameAt } from './earlier-views.ts';
import { standingOrders } from './orders-log.ts';
import { makeMoves } from './playing.ts';
import { fetchGame, seatedView } from './reading.ts';

const NO_MOVES: Moves = { plan: [], replies: [], guards: [] };

/** A player who made another move than was due may have had no choice, which only the board of that turn shows. */
async function reasonFor(deps: Deps, fetched: FetchedGame, player: string, stop: Stop): Promise<StopReason> {
  if (!stop.due) return stop.reason;
  const then = await viewGameAt(deps, fetched, player, stop.ply);
  return (isRefused(then) ? null : obstacleIn(stop.due.split(' '), then)?.reason) ?? stop.reason;
}

/** A player's view, and the seat that their orders are for. */
function seatForOrders(
  fetched: FetchedGame,
  player: string,
  wingIn: (view: View) => Wing | undefined,
): { view: View; seat: ShownSeat } | Refused {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  const seat =
    yourSeats(view).length > 0 ? chosenSeat(yourSeats(view), wingIn(view)) : refuse('not_a_player', 'wing.handed_over');
  return isRefused(seat) ? seat : { view, seat };
}

/** Whoever has both wings gets, unless they say, the orders of the one that moves next. */
export async function readOrders(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  wing?: Wing,
): Promise<ShownOrders | Refused> {
  const found = seatForOrders(fetched, player, (seen) => wing ?? nextSeatOf(seen)?.wing);
  if (isRefused(found)) return found;
  const { view, seat } = found;
  const orders = await standingOrders(deps, ordersId(view.id, seat), () => view);
  const { afterPly = null, plan = [], replies = [], guards = [], cautious = false, delay = 0 } = orders?.filed ?? {};
  const { due = null, standing = NO_MOVES } = view.result ? {} : (orders ?? {});
  return {
    wing: seat.wing,
    afterPly,
    plan,
    replies,
    guards,
    cautious,
    delay: formatDuration(delay),
    active: due !== null || holdsMoves(standing),
    stopped: orders?.stop ? await reasonFor(deps, fetched, player, orders.stop) : null,
    stoppedAfterPly: orders?.stop?.ply ?? null,
    waiting: due !== null && wouldDeclineDraw(view),
    due: due?.[0] ?? null,
    dueTurn: due ?? [],
    lastPlayed: orders?.since.findLast((move) => isSameSeat(move, seat) && move.ply > orders.byHand) ?? null,
    standing,
  };
}

async function store(
  deps: Deps,
  player: string,
  id: string,
  seat: ShownSeat,
  filed: Filed | null,
): Promise<Refused | null> {
  const log = ordersId(id, seat);
  const loaded = await loadHead(deps.table, ORDERS_LOG, log);
  if (!filed && !loaded?.state.filed) return null;
  if (filed && (loaded?.seq ?? 0) >= ORDER_LIMITS.filings)
    return refuse('limit_reached', 'orders.filings', { most: ORDER_LIMITS.filings });
  await transact(deps, ORDERS_LOG, log, () => [{ type: 'filed', filed }], { loaded });
  await deps.announce([privateTo([player], 'orders', id)]);
  return null;
}

/** Whoever has both wings cancels, unless they say, the orders of both. */
export async function cancelOrders(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  wing?: Wing,
): Promise<Refused | null> {
  const found = seatForOrders(fetched, player, (view) => wing ?? nextSeatOf(view)?.wing);
  if (isRefused(found)) return found;
  for (const seat of wing ? [found.seat] : yourSeats(found.view)) await store(deps, player, fetched.id, seat, null);
  return null;
}

/** New orders, with the lasting guards that stand on other pieces. */
async function withLastingGuards(deps: Deps, view: View, seat: ShownSeat, orders: Orders): Promise<Orders | Refused> {
  const { guards: standing = [] } = (await standingOrders(deps, ordersId(view.id, seat), () => view))?.standing ?? {};
  const kept = standing.filter(
    ({ piece, lasting }) => lasting && orders.guards.every((guard) => guard.piece !== piece),
  );
  const guards = [...orders.guards, ...kept];
  return guards.length > ORDER_LIMITS.guards ? refuse('invalid_orders', TOO_MANY_GUARDS) : { ...orders, guards };
}

/** Replaces a player's orders. On their own turn, the plan's first turn is played before this answers. */
export async function fileOrders(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  typed: TypedOrders,
): Promise<ShownOrders | Refused> {
  const found = seatForOrders(fetched, player, () => typed.wing);
  if (isRefused(found)) return found;
  const { view, seat } = found;
  const { id, seq, ply, status } = view;
  const request = derivedId(JSON.stringify(typed));
  if (typed.afterPly !== ply) {
    const isRepeat = (await stateOf(deps, ORDERS_LOG, ordersId(id, seat)))?.filed?.request === request;
    return isRepeat ? readOrders(deps, fetched, player, seat.wing) : refuse('stale_ply', 'orders.stale', { ply });
  }
  if (status !== 'playing') return notInPlay({ finished: view.result });
  const checked = checkOrders(typed, view, seat);
  const orders =
    isRefused(checked) || typed.keepLasting === false ? checked : await withLastingGuards(deps, view, seat, checked);
  if (isRefused(orders)) return orders;
  const own = view.pieces.filter((piece) => isSameSeat(piece, seat)).map(({ square }) => square);
  const { movesPerTurn } = view.rules;
  const filed = {
    ...orders,
    ...seatOf(seat),
    seq,
    own,
    movesPerTurn,
    request,
    filedAt: deps.now(),
    seed: randomSecret(),
  };
  const refused = await store(deps, player, id, seat, holdsMoves(orders) ? filed : null);
  if (refused) return refused;
  const moves = isMoveOf(view, seat) ? firstTurnOf(orders.plan, view, seat).map(moveOf) : [];
  const moved = moves.length > 0 ? await makeMoves(deps, fetched, player, { moves, afterPly: ply }) : null;
  return isRefused(moved) ? moved : readOrders(deps, await fetchGame(deps, id), player, seat.wing);
}
