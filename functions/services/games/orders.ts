import { notInPlay } from '../../../shared/game/commands/decision.ts';
import type { ShownMove, View } from '../../../shared/game/shown.ts';
import { checkOrders, TOO_MANY_GUARDS, type TypedOrders } from '../../../shared/orders/check.ts';
import { obstacleTo } from '../../../shared/orders/follow.ts';
import type { Stop } from '../../../shared/orders/orders.ts';
import {
  type Filed,
  holdsMoves,
  type Moves,
  moveOf,
  ORDER_LIMITS,
  type Orders,
  type StopReason,
} from '../../../shared/orders/orders.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import type { Side } from '../../../shared/rules/index.ts';
import { opposite } from '../../../shared/rules/index.ts';
import { formatDuration } from '../../../shared/time/duration.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId, randomSecret } from '../platform/ids.ts';
import { loadHead } from '../platform/logs/log.ts';
import { transact } from '../platform/logs/transact.ts';
import { privateTo } from '../platform/signals.ts';
import { viewGameAt } from './earlier-views.ts';
import type { FetchedGame } from './game-log.ts';
import { ORDERS_LOG, seatId, standingOrders } from './orders-log.ts';
import { makeMove } from './playing.ts';
import { fetchGame, seatedView } from './reading.ts';

export interface ShownOrders extends Omit<Orders, 'afterPly' | 'delay'> {
  readonly afterPly: number | null;
  readonly delay: string;
  readonly active: boolean;
  readonly stopped: StopReason | null;
  readonly stoppedAfterPly: number | null;
  readonly waiting: boolean;
  readonly due: string | null;
  readonly lastPlayed: ShownMove | null;
  readonly standing: Moves;
}

const NO_MOVES: Moves = { plan: [], replies: [], guards: [] };

/** A player who made another move than was due may have had no choice, which only the board of that turn shows. */
async function reasonFor(deps: Deps, fetched: FetchedGame, player: string, stop: Stop): Promise<StopReason> {
  if (!stop.due) return stop.reason;
  const then = await viewGameAt(deps, fetched, player, stop.ply);
  return (isRefused(then) ? null : obstacleTo(stop.due, then)) ?? stop.reason;
}

export async function readOrders(deps: Deps, fetched: FetchedGame, player: string): Promise<ShownOrders | Refused> {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  const orders = await standingOrders(deps, view.id, view.you, () => view);
  const { afterPly = null, plan = [], replies = [], guards = [], cautious = false, delay = 0 } = orders?.filed ?? {};
  const { due = null, standing = NO_MOVES } = view.result ? {} : (orders ?? {});
  return {
    afterPly,
    plan,
    replies,
    guards,
    cautious,
    delay: formatDuration(delay),
    active: due !== null || holdsMoves(standing),
    stopped: orders?.stop ? await reasonFor(deps, fetched, player, orders.stop) : null,
    stoppedAfterPly: orders?.stop?.ply ?? null,
    waiting: due !== null && view.drawOffer === opposite(view.you),
    due,
    lastPlayed: orders?.since.findLast(({ side, ply }) => side === view.you && ply > orders.byHand) ?? null,
    standing,
  };
}

async function store(
  deps: Deps,
  player: string,
  { id, you }: { id: string; you: Side },
  filed: Filed | null,
): Promise<Refused | null> {
  const seat = seatId(id, you);
  const loaded = await loadHead(deps.table, ORDERS_LOG, seat);
  if (!filed && !loaded?.state.filed) return null;
  if (filed && (loaded?.seq ?? 0) >= ORDER_LIMITS.filings)
    return refuse('limit_reached', phrase('orders.filings', { most: ORDER_LIMITS.filings }));
  await transact(deps, ORDERS_LOG, seat, () => [{ type: 'filed', filed }], loaded);
  await deps.announce([privateTo([player], 'orders', id)]);
  return null;
}

export async function cancelOrders(deps: Deps, fetched: FetchedGame, player: string): Promise<Refused | null> {
  const view = seatedView(fetched, player);
  return isRefused(view) ? view : store(deps, player, view, null);
}

/** New orders, with the lasting guards that stand on other pieces. */
async function withLastingGuards(deps: Deps, view: View & { you: Side }, orders: Orders): Promise<Orders | Refused> {
  const { guards: standing = [] } = (await standingOrders(deps, view.id, view.you, () => view))?.standing ?? {};
  const kept = standing.filter(
    ({ piece, lasting }) => lasting && orders.guards.every((guard) => guard.piece !== piece),
  );
  const guards = [...orders.guards, ...kept];
  return guards.length > ORDER_LIMITS.guards ? refuse('invalid_orders', TOO_MANY_GUARDS) : { ...orders, guards };
}

/** Replaces a player's orders. On their own turn, the plan's first move is played before this answers. */
export async function fileOrders(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  typed: TypedOrders,
): Promise<ShownOrders | Refused> {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  const { id, you: side, seq, ply, status } = view;
  const request = derivedId(JSON.stringify(typed));
  if (typed.afterPly !== ply) {
    const isRepeat = (await loadHead(deps.table, ORDERS_LOG, seatId(id, side)))?.state.filed?.request === request;
    return isRepeat ? readOrders(deps, fetched, player) : refuse('stale_ply', phrase('orders.stale', { ply }));
  }
  if (status !== 'playing') return notInPlay({ finished: view.result });
  const checked = checkOrders(typed, view, side);
  const orders =
    isRefused(checked) || typed.keepLasting === false ? checked : await withLastingGuards(deps, view, checked);
  if (isRefused(orders)) return orders;
  const own = view.pieces.filter((piece) => piece.side === side).map(({ square }) => square);
  const refused = await store(
    deps,
    player,
    view,
    holdsMoves(orders) ? { ...orders, side, seq, own, request, filedAt: deps.now(), seed: randomSecret() } : null,
  );
  if (refused) return refused;
  const [first] = orders.plan;
  const moved =
    first && view.turn === side ? await makeMove(deps, fetched, player, { move: moveOf(first), afterPly: ply }) : null;
  return isRefused(moved) ? moved : readOrders(deps, await fetchGame(deps, id), player);
}
