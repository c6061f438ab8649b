import type { Summary } from '../game/shown.ts';
import type { Instant } from '../time/instant.ts';
import type { Notification } from './notification.ts';

/** Whether a game has gone past what a notification says of it, so that a mail of it would mislead. */
export function isOvertaken({ type, data }: Notification, game: Summary, now: Instant): boolean {
  const { you, status, deadline } = game;
  const isSameTurn = !game.result && game.ply === data.ply;
  const mustAct = you !== null && game.waitingFor.includes(you);
  switch (type) {
    case 'game.invited':
      return status !== 'open';
    case 'game.joined':
      return status !== 'setup' || (Boolean(data.deadline) && !mustAct);
    case 'game.turn':
      return !isSameTurn;
    case 'game.reminder':
      return !isSameTurn || !mustAct || !deadline || Date.parse(deadline) > Date.parse(data.deadline ?? deadline);
    case 'game.claimable':
      return !isSameTurn || !deadline || Date.parse(deadline) > now;
    case 'game.draw_offered':
      return game.result !== null || !game.drawOffer || game.drawOffer === you;
    default:
      return false;
  }
}
