import { moveInWords, resultInWords } from '../pictures/wording.ts';
import type { Notification } from './notification.ts';

/** A notification in words. It holds users' text as it is, so whoever shows it must escape it. */
export function sentenceOf({ type, data }: Notification, timeInWords: (time: string) => string): string {
  const { opponent, variant, deadline, lastMove, side = null } = data;
  const game = opponent ? `your game against ${opponent}` : 'your game';
  const due = deadline ? ` You have until ${timeInWords(deadline)}.` : '';
  const news = lastMove ? ` ${moveInWords(lastMove, side)}` : '';
  switch (type) {
    case 'game.invited':
      return `${opponent} invites you to a ${variant} game.${due}`;
    case 'game.joined':
      return `You have a ${variant} game against ${opponent}.${deadline ? ' Set up your pieces.' : ''}${due}`;
    case 'game.started':
      return `Both armies are set up in ${game}.`;
    case 'game.turn':
      return `It is your move in ${game}.${news}${due}`;
    case 'game.reminder':
      return `Your time is running out in ${game}.${due}`;
    case 'game.claimable':
      return `${opponent} has run out of time. You may claim the win, give more time, or wait.`;
    case 'game.time_added':
      return `You have been given more time in ${game}.${due}`;
    case 'game.draw_offered':
      return `${opponent} offers you a draw.`;
    case 'game.draw_declined':
      return `${opponent} has declined your offer of a draw.`;
    case 'game.chat':
      return `${opponent} says: ${data.text}`;
    case 'game.finished':
      return `${game.replace('your', 'Your')} is over.${news} ${data.result ? resultInWords(data.result) : ''}`;
    case 'webhook.disabled':
      return `Your webhook ${data.webhook} is turned off, as ${data.reason === 'gone' ? 'it answered 410' : 'it kept failing'}.`;
    case 'webhook.ping':
      return 'This is a test from Fieldpost.';
  }
}
