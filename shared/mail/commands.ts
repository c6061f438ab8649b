import { plainText } from '../rules/index.ts';
import { withoutOverrides } from '../text/direction.ts';
import type { Theme } from '../themes/theme.ts';
import type { Instant } from '../time/instant.ts';
import type { Language } from '../words/languages.ts';
import { phrase } from '../words/phrase.ts';
import { anyOf, languagesOf, termOf, WORD_END } from '../words/terms.ts';
import { bare, unadorned, ungreeted } from './courtesies.ts';
import { type MailRequest, misread, QUERIES } from './requests.ts';
import { challengeIn, computerGameIn } from './typed-challenge.ts';
import { clubDeedIn } from './typed-clubs.ts';
import { moveIn, type RankOf } from './typed-moves.ts';
import { digestSetting, languageSetting, nameSetting, ranksSetting, timeZoneSetting } from './typed-settings.ts';
import { leaveIn } from './typed-times.ts';

/** What a line's meaning depends on. */
export interface Sender {
  readonly now: Instant;
  readonly timeZone: string;
  readonly theme: Theme;
  readonly themes: readonly Theme[];
  readonly rankOf: RankOf;
}

const KEYWORDS = [
  'resign',
  'draw',
  'claim',
  'random',
  'cancel_orders',
  'rematch',
  'withdraw',
  'back',
  ...QUERIES,
] as const;
const WITH_TEXT = ['whisper', 'say', 'dispute'] as const;
const WITH_DETAILS = ['leave', 'challenge', 'computer', 'name', 'language', 'timeZone', 'ranks', 'digest'] as const;
/** Room for the longest address, and terms after it. */
const LONGEST_COMMAND = 400;

const YES = new RegExp(`^${anyOf('yes')}(?:[,!.]? ${anyOf('eagerly', 'thanks')})*$`, 'u');
const OPENING = new RegExp(
  `^(${anyOf(...WITH_TEXT, ...WITH_DETAILS)})(?:$| ?[:=] ?| |(?=-(?:easy|medium|hard)))(.*)$`,
  'isu',
);
const I_WISH = new RegExp(`^${anyOf('iWish')} `, 'iu');
/** A question, or a sentence that goes on. */
const NOT_A_NAME = new RegExp(`\\?|^(\\S+ ){6}| ${anyOf('and')} `, 'u');
const SAY_AFTER = new RegExp(`^(.{4,40}?)[,.;]? (${anyOf('whisper', 'say')}${WORD_END}:? .+)$`, 'isu');

function withText(type: (typeof WITH_TEXT)[number], typed: string): MailRequest {
  const text = withoutOverrides(typed)
    .replace(/\p{Cc}/gu, '')
    .trim();
  return text ? { type, text } : misread(phrase(`usage.${type}`));
}

/** Null for a line that only happens to begin with a command's word, such as “Leave it to me”. */
function withDetails(type: (typeof WITH_DETAILS)[number], typed: string, sender: Sender): MailRequest | null {
  const details = plainText(typed);
  const ifShort = (request: MailRequest): MailRequest | null =>
    request.type !== 'misread' || details.split(' ').length <= 3 ? request : null;
  switch (type) {
    case 'leave': {
      const wish = leaveIn(details, sender.now, sender.timeZone);
      if (wish) return { type, ...wish };
      return details === '' || /\d/.test(details) ? misread(phrase('usage.leave')) : null;
    }
    case 'challenge':
      return details.includes('@') ? challengeIn(typed) : ifShort(challengeIn(typed));
    case 'computer': {
      const game = computerGameIn(typed);
      return game.type !== 'misread' || /^\S*$|\d/.test(details) ? game : null;
    }
    case 'name':
      return NOT_A_NAME.test(details) ? null : nameSetting(typed);
    case 'language':
      return ifShort(languageSetting(details));
    case 'timeZone':
      return ifShort(timeZoneSetting(details));
    case 'ranks':
      return ifShort(ranksSetting(details, sender.themes, sender.theme));
    case 'digest':
      return digestSetting(details);
  }
}

function opening(line: string): { word: string; rest: string } {
  const [, word = '', rest = ''] = OPENING.exec(line) ?? [];
  return { word: plainText(word), rest };
}

/** Whether a line is the sender's own words after `say` or `dispute`, in which nothing else is looked for. */
export function isFreeText(line: string): boolean {
  return termOf(opening(ungreeted(line.slice(0, LONGEST_COMMAND))).word, WITH_TEXT) !== undefined;
}

function requestIn(line: string, sender: Sender): MailRequest | null {
  if (isFreeText(line)) {
    const { word, rest } = opening(ungreeted(line));
    return withText(termOf(word, WITH_TEXT) ?? 'say', rest);
  }
  const asked = bare(line).replace(I_WISH, '');
  if (asked.length > LONGEST_COMMAND) return null;
  const keyword = termOf(asked, [...KEYWORDS, 'no'] as const) ?? (YES.test(asked) ? 'yes' : undefined);
  if (keyword) return { type: keyword };
  const question = asked.endsWith('?') && termOf(asked.slice(0, -1), ['draw', 'rematch', ...QUERIES]);
  if (question) return { type: question };
  if (termOf(asked, ['stop'])) return misread(phrase('usage.stop'));
  if (termOf(asked, ['forbidden'])) return misread(phrase('usage.forbidden'));
  const typed = unadorned(line).replace(I_WISH, '').slice(0, LONGEST_COMMAND);
  const ofClub = clubDeedIn(typed);
  if (ofClub) return ofClub;
  const { word, rest } = opening(typed);
  const type = termOf(word, WITH_DETAILS);
  return type ? withDetails(type, rest, sender) : moveIn(asked, sender.rankOf);
}

/** What one line asks for. That is one thing, or a command and then `say`. */
export function requestsIn(line: string, sender: Sender): MailRequest[] {
  const whole = requestIn(line, sender);
  if (whole) return [whole];
  const [, command, chat] = SAY_AFTER.exec(line) ?? [];
  const both = command && chat ? [requestIn(command, sender), requestIn(chat, sender)] : [null];
  return both.every((request) => request !== null) ? both : [];
}

/** The languages in which a line is a command or a greeting. */
export function languagesOfCommand(line: string): Language[] {
  return languagesOf(plainText(line), [...KEYWORDS, ...WITH_TEXT, ...WITH_DETAILS, 'greeting', 'iWish']);
}
