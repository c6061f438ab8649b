import { stopInWords } from '../mail/stops.ts';
import { STOP_REASONS } from '../orders/orders.ts';
import { moveInWords, resultInWords } from '../pictures/wording.ts';
import type { Theme } from '../themes/theme.ts';
import type { Notification } from './notification.ts';

/** A notification in words. It holds users' text as it is, so whoever shows it must escape it. */
export function sentenceOf({ type, data }: Notification, timeInWords: (time: string) => string, theme?: Theme): string {
  const { opponent, variant, deadline, lastMove, leagueName: league, by, side = null } = data;
  const game = opponent ? `your game against ${opponent}` : 'your game';
  const due = deadline ? ` You have until ${timeInWords(deadline)}.` : '';
  const news = lastMove ? ` ${moveInWords(lastMove, side, theme)}` : '';
  const why = Object.entries(STOP_REASONS).find(([reason]) => reason === data.reason)?.[1];
  switch (type) {
    case 'game.invited':
      return `${opponent} invites you to a ${variant} game.${due}`;
    case 'game.joined':
      return `You have a ${variant} game against ${opponent}.${deadline ? ' Set up your pieces.' : ''}${due}`;
    case 'game.started':
      return `Both armies are set up in ${game}.`;
    case 'game.turn':
      return `It is your move in ${game}.${news}${why ? ` Your orders have ended because ${why}.` : ''}${due}`;
    case 'game.orders_stopped':
      return `Your orders in ${game} have stopped because ${why}.`;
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
      return `${game.replace('your', 'Your')} is over.${lastMove?.battle ? news : ''} ${data.result ? resultInWords(data.result) : ''}`;
    case 'league.invited':
      return `${by} invites you to the league ${league}.`;
    case 'league.joined':
      return `${by} has joined ${league}.`;
    case 'league.left':
      return `${by} has left ${league}.`;
    case 'league.round_started':
      return `Round ${data.round} of ${league} has started.`;
    case 'league.bye':
      return `You have a round without a game in ${league}, which counts as a win.`;
    case 'league.result':
      return `A game in round ${data.round} of ${league} has ended. ${data.result ? resultInWords(data.result) : ''}`;
    case 'league.round_finished':
      return `Every game of the round in ${league} has ended.`;
    case 'league.referred':
      return `Time is up in ${league}, and the unfinished games wait for your ruling.`;
    case 'league.dispute':
      return `${by} has called the organizers of ${league} to a game, and shared its chat: ${data.text}`;
    case 'league.ruling':
      return `A ruling in ${league} concerns you (${data.ruling?.replace('_', ' ')}): ${data.text}`;
    case 'league.announcement':
      return `${by} announces in ${league}: ${data.text}`;
    case 'league.completed':
      return `All games in ${league} have been played.`;
    case 'league.closed':
      return `The season of ${league} is closed, and its standings are final.`;
    case 'mail.stopped':
      return stopInWords(data.reason);
    case 'webhook.disabled':
      return `Your webhook ${data.webhook} is turned off, as ${data.reason === 'gone' ? 'its address no longer exists' : 'it kept failing'}.`;
    case 'webhook.ping':
      return 'This is a test from Fieldpost.';
  }
}
