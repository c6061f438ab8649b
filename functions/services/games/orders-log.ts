import { seeded } from '../../../shared/chance/chance.ts';
import type { ShownMove, View } from '../../../shared/game/shown.ts';
import { type Game, playerOn } from '../../../shared/game/state.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { type Next, nextOrder } from '../../../shared/orders/follow.ts';
import type { Filed } from '../../../shared/orders/orders.ts';
import type { Side } from '../../../shared/rules/index.ts';
import { MINUTE } from '../../../shared/time/duration.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { activeAccount } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { jsonLog } from '../platform/logs/json-log.ts';
import { loadHead, readEvents } from '../platform/logs/log.ts';
import { GAME_LOG } from './game-log.ts';

export interface Standing {
  readonly filed: Filed | null;
}

/** One log for each seat, apart from the game's, whose numbers would otherwise show that orders exist. */
export const ORDERS_LOG = jsonLog<Standing, Standing & { readonly type: 'filed' }>('orders', 1, (_, { filed }) => ({
  filed,
}));

/** More moves than any orders can last for. */
const LONGEST_RUN = 400;

export function seatId(game: string, side: Side): string {
  return `${game}.${side}`;
}

/** A game's moves after event number `seq`, as far as a view has got. */
export async function movesSince(deps: Deps, view: View, seq: number): Promise<ShownMove[]> {
  const moves: ShownMove[] = [];
  for await (const event of seq < view.seq ? readEvents(deps.table, GAME_LOG, view.id, { after: seq }) : []) {
    if (event.type === 'moved' && event.ply <= view.ply)
      moves.push({ ply: event.ply, side: event.side, move: event.move, battle: event.battle });
  }
  return moves;
}

/** A seat's orders and what they call for, if it has any. `view` gives its player's view, and is asked only then. */
export async function standingOrders(
  deps: Deps,
  game: string,
  side: Side,
  view: () => View,
): Promise<{ filed: Filed; next: Next | null } | null> {
  const filed = (await loadHead(deps.table, ORDERS_LOG, seatId(game, side)))?.state.filed;
  if (!filed) return null;
  const seen = view();
  // Whoever has an older view than the orders leaves them alone.
  if (seen.ply < filed.afterPly) return { filed, next: null };
  if (seen.ply > filed.afterPly + LONGEST_RUN) return { filed, next: { stop: 'overruled' } };
  return { filed, next: nextOrder(filed, await movesSince(deps, seen, filed.seq), seen) };
}

/** Between half the delay and all of it into the turn, and before the deadline. A turn on which orders were filed has no wait. */
export function dueTime(
  { delay, seed, afterPly }: Filed,
  ply: number,
  since: Instant,
  deadline: Instant | null,
): Instant {
  const wait = ply === afterPly ? 0 : Math.round((delay * (1 + seeded(`${seed}${ply}`)())) / 2);
  return Math.max(since, Math.min(since + wait, (deadline ?? Number.POSITIVE_INFINITY) - 2 * MINUTE));
}

/** The orders that may play for a side. Those of a player who may not act are not followed. */
export async function ordersInForce(deps: Deps, game: Game, side: Side): ReturnType<typeof standingOrders> {
  const player = playerOn(game, side);
  const standing = await standingOrders(deps, game.id, side, () => viewOf(game, player));
  const wouldPlay = standing?.next && 'play' in standing.next;
  return wouldPlay && !(await activeAccount(deps, player)) ? null : standing;
}

/** The moves since a player gave the orders that have played for them; none if they have moved by hand since. */
export async function movesUnderOrders(deps: Deps, view: View): Promise<ShownMove[]> {
  const standing = view.you && (await standingOrders(deps, view.id, view.you, () => view));
  const isOverruled = standing?.next && 'stop' in standing.next && standing.next.stop === 'overruled';
  return standing && !isOverruled ? movesSince(deps, view, standing.filed.seq) : [];
}
