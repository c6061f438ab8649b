import { withoutOverrides } from '../text/direction.ts';
import type { Say } from '../words/say.ts';
import type { Notification, NotificationType } from './notification.ts';
import { sentenceOf } from './sentence.ts';

/** Those that ask something of the player, or that they would not want to miss. */
export const PUSHED: readonly NotificationType[] = [
  'game.invited',
  'game.joined',
  'game.turn',
  'game.reminder',
  'game.claimable',
  'game.draw_offered',
  'game.handed_over',
  'game.chat',
  'game.finished',
  'league.dispute',
  'club.dispute',
];

/** A push service takes 4 KB. */
const LONGEST_TEXT = 400;

export interface PushMessage {
  readonly text: string;
  readonly url: string;
  /** A device shows only the latest message with each tag. */
  readonly tag: string;
}

export function pushMessage(notification: Notification, say: Say): PushMessage {
  const { game, league, url = '/' } = notification.data;
  const letters = [...withoutOverrides(say(sentenceOf(notification)))];
  const text = letters.slice(0, LONGEST_TEXT).join('') + (letters.length > LONGEST_TEXT ? '…' : '');
  return { text, url, tag: `${game ?? league}${notification.type === 'game.chat' ? ' chat' : ''}` };
}
