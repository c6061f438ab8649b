import type { Summary } from '../game/shown.ts';
import { isAskedToDraw, mustAct } from '../game/viewer.ts';
import type { Instant } from '../time/instant.ts';
import type { Notification } from './notification.ts';

/** Whether a game has gone past what a notification says of it, so that a mail of it would mislead. */
export function isOvertaken({ type, data }: Notification, game: Summary, now: Instant): boolean {
  const { status, deadline } = game;
  const isSameTurn = !game.result && game.ply === data.ply;
  const isWaiting = mustAct(game);
  switch (type) {
    case 'game.invited':
      return status !== 'open' || game.you !== null;
    case 'game.joined':
      return status !== 'setup' || (Boolean(data.deadline) && !isWaiting);
    case 'game.turn':
      return !isSameTurn || !isWaiting;
    case 'game.reminder':
      return !isSameTurn || !isWaiting || !deadline || Date.parse(deadline) > Date.parse(data.deadline ?? deadline);
    case 'game.claimable':
      return !isSameTurn || !deadline || Date.parse(deadline) > now;
    case 'game.draw_offered':
      return game.result !== null || !isAskedToDraw(game);
    default:
      return false;
  }
}
