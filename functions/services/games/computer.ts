import { seeded } from '../../../shared/chance/chance.ts';
import { remembered } from '../../../shared/computer/beliefs.ts';
import { chooseMove } from '../../../shared/computer/choose.ts';
import { type Level, levelOf } from '../../../shared/computer/levels.ts';
import type { Command } from '../../../shared/game/decide.ts';
import { invitedTo } from '../../../shared/game/players.ts';
import { type Game, type SeatState, seatIn, waitingFor } from '../../../shared/game/state.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { moveNamed, opposite, partnerOf } from '../../../shared/rules/index.ts';
import { sensibleRows } from '../../../shared/setups/random.ts';
import type { Deps } from '../platform/deps.ts';
import { randomSecret } from '../platform/ids.ts';
import type { Head } from '../platform/logs/log.ts';
import { HEAD } from './game-log.ts';
import { movesSince } from './orders-log.ts';
import { act } from './playing.ts';

async function computerCommand(
  deps: Deps,
  game: Game,
  seat: SeatState,
  player: string,
  level: Level,
): Promise<Command | null> {
  const { side, wing } = seat;
  if (game.invitation) return seat.player ? null : { type: 'join', side, wing };
  // Beside a person it leaves a draw to them.
  if (game.drawOffer === opposite(side) && levelOf(seatIn(game, partnerOf(seat)).player))
    return { type: 'decline_draw', side };
  if (!waitingFor(game).includes(seat)) return null;
  if (!game.position) {
    const rows = sensibleRows({ ...game.terms, wing }, randomSecret());
    return { type: 'set_up', side, wing, rows, numbering: 10, reveal: 'everyone', seed: randomSecret() };
  }
  const view = viewOf(game, player, side);
  const recalled = view.rules.memory === 'tabletop' ? remembered(view, await movesSince(deps, view, 0)) : view;
  return {
    type: 'move',
    side,
    move: moveNamed(chooseMove(recalled, level, seeded(randomSecret()))),
    afterPly: view.ply,
  };
}

/** Lets the computer take its next step, in each seat where it has one to take. */
export async function playComputer(deps: Deps, head: Head<Game>): Promise<void> {
  const game = head.state;
  for (const seat of game.finished ? [] : game.seats) {
    const player = seat.player ?? invitedTo(seat);
    const level = levelOf(player);
    const command = player && level && (await computerCommand(deps, game, seat, player, level));
    if (command) await act(deps, { id: game.id, [HEAD]: head }, player, command);
  }
}
