import { seeded } from '../../../shared/chance/chance.ts';
import { remembered } from '../../../shared/computer/beliefs.ts';
import { chooseMove } from '../../../shared/computer/choose.ts';
import { levelOf } from '../../../shared/computer/levels.ts';
import type { Command } from '../../../shared/game/decide.ts';
import { deadlineFor, type Game, invitedPlayer, turnOf, waitingFor, withCutoff } from '../../../shared/game/state.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { moveOf } from '../../../shared/orders/orders.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { moveNamed, opposite, SIDES, type Side } from '../../../shared/rules/index.ts';
import { sensibleRows } from '../../../shared/setups/random.ts';
import type { Item } from '../../adapters/table/item.ts';
import type { Deps } from '../platform/deps.ts';
import { randomSecret } from '../platform/ids.ts';
import { type Head, loadHead, logKey, type News } from '../platform/logs/log.ts';
import { GAME_LOG, HEAD } from './game-log.ts';
import { tell } from './notices.ts';
import { dueTime, movesSince, noteRest, ORDERS_LOG, ordersInForce, seatId } from './orders-log.ts';
import { act } from './playing.ts';

export const ORDERS_TIMER = 'delayed-orders';

async function computerCommand(deps: Deps, game: Game, side: Side, player: string): Promise<Command | null> {
  const level = levelOf(player);
  if (!level || game.finished) return null;
  if (game.invitation) return { type: 'join', hasLink: false };
  if (game.drawOffer === opposite(side)) return { type: 'decline_draw' };
  if (!waitingFor(game).includes(side)) return null;
  if (!game.position)
    return {
      type: 'set_up',
      rows: sensibleRows(game.terms, randomSecret()),
      reveal: 'everyone',
      seed: randomSecret(),
    };
  const view = viewOf(game, player);
  const recalled = view.rules.memory === 'tabletop' ? remembered(view, await movesSince(deps, view, 0)) : view;
  return { type: 'move', move: moveNamed(chooseMove(recalled, level, seeded(randomSecret()))), afterPly: view.ply };
}

/** Lets the computer take its next step, if it has a seat and a step to take. */
export async function playComputer(deps: Deps, head: Head<Game>): Promise<void> {
  const game = head.state;
  for (const side of SIDES) {
    const player = game.seats[side].player ?? invitedPlayer(game);
    if (!player) continue;
    const command = await computerCommand(deps, game, side, player);
    if (command) await act(deps, { id: game.id, [HEAD]: head }, player, command);
  }
}

/** Gets the next move made: by standing orders, now or after their delay, or else by calling the player. Safe to repeat. */
export async function callToMove(deps: Deps, head: Head<Game>): Promise<void> {
  const game = head.state;
  const side = turnOf(game);
  const player = side && game.seats[side].player;
  if (!side || !player || !game.position || levelOf(player)) return;
  const { ply } = game.position;
  const since = game.turnSince ?? game.updatedAt;
  const orders = await ordersInForce(deps, game, side);
  const { filed, next } = orders ?? {};
  if (filed && filed.afterPly > ply) return;
  if (orders) await noteRest(deps, game.id, orders);

  if (filed && next && 'play' in next) {
    const dueAt = dueTime(filed, ply, since, withCutoff(game, deadlineFor(game, side)));
    if (dueAt > deps.now()) {
      // One timer for each time, so that setting one never disturbs another.
      await deps.table.put({
        pk: logKey(ORDERS_LOG, seatId(game.id, side)),
        sk: `${ORDERS_TIMER}#${dueAt}`,
        value: game.id,
        dueAt,
      });
      return;
    }
    const played = await act(deps, { id: game.id, [HEAD]: head }, player, {
      type: 'move',
      move: moveNamed(moveOf(next.play)),
      afterPly: ply,
    });
    if (!isRefused(played) || ['stale_ply', 'game_over'].includes(played.code)) return;
  }
  const reason = next && 'stop' in next ? next.stop : undefined;
  const occasion = { cause: `ply ${ply}`, at: since, more: { reason } };
  if (reason && reason !== 'done') await tell(deps, game, player, 'game.orders_stopped', occasion);
  await tell(deps, game, player, 'game.turn', occasion);
}

async function callInGame(deps: Deps, id: string): Promise<void> {
  const head = await loadHead(deps.table, GAME_LOG, id);
  if (head) await callToMove(deps, head);
}

/** New orders wake their game, since the opponent may have moved while they were being stored. */
export function reactToOrders(deps: Deps, { id }: News<unknown, unknown>): Promise<void> {
  return callInGame(deps, id.replace(/\..*/, ''));
}

export async function runOrdersTimer(deps: Deps, timer: Item<string>): Promise<void> {
  await callInGame(deps, timer.value);
  await deps.table.delete(timer);
}
