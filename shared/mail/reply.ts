import { moveName, parseMove, plainText, Refusal } from '../rules/index.ts';
import { freshLines } from './fresh-text.ts';

const KEYWORDS = {
  yes: /^(yes|ja|accept|i accept|join)$/,
  no: /^(no|nej|nei|nein|decline)$/,
  resign: /^(i )?resign$/,
  draw: /^(offer |accept )?(a |the )?draw$/,
  claim: /^claim$/,
  random: /^random( setup)?$/,
  help: /^(help|board)$/,
  cancel_orders: /^cancel (my )?orders$/,
} as const;

export type Reply =
  | { readonly type: keyof typeof KEYWORDS }
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'setup'; readonly rows: readonly string[] }
  | { readonly type: 'orders'; readonly lines: readonly string[] }
  | { readonly type: 'unclear'; readonly why: string };

export interface Body {
  readonly text: string;
  /** Whether a mail program may have broken its long lines. */
  readonly isWrapped: boolean;
}

type IsRank = (word: string) => boolean;

const TWO_SQUARES = /\b[a-z] ?\d\d?\W{0,4}(x|to |til )?\s?[a-z] ?\d\d?\b/;
const ORDER = /^((plan|march|if|guard):? +[a-j]\d|delay:? +\d|(be )?cautious$)/;
const DOUBT =
  /^(no|not|sorry|don.?t|nej|nei|nein|ikke|nicht)\b(?! (for|about|bad|problem|hurry|rush)\b)|\b(wait|actually|oops|ignore|kidding|instead|wrong|vent|forkert|feil|warte|falsch)\b/;
/** A line that ends so goes on in the next, which is then no request. */
const DANGLING = /\b(i|to|be|will|would|might|may|could|should|won.?t|not|never|or|than)$/;
const THANKS = /[,.!]? (please|thanks|thank you|good luck|tak|takk|danke)(, \p{L}+)?[.!]*$/u;
const SMILEYS = /( ?(\p{Extended_Pictographic}|\p{Emoji_Modifier}|[:;]-?[)(dp]))+$/u;
const LONGEST_COURTESY = 80;
/** Room for a whole setup in words on one line. */
const LONGEST_ROW = 1000;

/** A pattern for the end of a line is tried from each of its characters, so it is shown only the last few. */
function withoutEnding(line: string, ending: RegExp): string {
  return line.slice(0, -LONGEST_COURTESY) + line.slice(-LONGEST_COURTESY).replace(ending, '');
}

/** A line without the courtesies around what it asks for. */
function bare(line: string): string {
  const unadorned = [SMILEYS, /[ *_"'”]+$/].reduce(withoutEnding, plainText(line).replace(/\s+/g, ' '));
  const ungreeted = unadorned
    .replace(/^[ *_"'“]+/, '')
    .replace(/^(hi|hello|hej|hei|hallo|ok|okay)\b( \p{L}+[,!]|[,!.]?) /u, '')
    .replace(/^(please|i('ll| will)? (play|move)|my move( is)?|move)\b:? /, '');
  return [THANKS, /[.!]+$/].reduce(withoutEnding, ungreeted);
}

function requestIn(line: string): Reply | null {
  const keyword = Object.entries(KEYWORDS).find(([, pattern]) => pattern.test(line));
  if (keyword) return { type: keyword[0] as keyof typeof KEYWORDS };
  const move = parseMove(line.replace(/ (til|nach) /, '-'));
  return move instanceof Refusal ? null : { type: 'move', move: moveName(move) };
}

function unlabelled(line: string): string {
  return line.replace(/^\p{L}[^:]{0,30}: */u, '');
}

function wordsOf(line: string): string[] {
  return plainText(unlabelled(line))
    .split(/[\s,;|/]+/)
    .filter(Boolean);
}

/** Mostly ranks and empty squares: a row of a setup, and not a sentence or a telephone number. */
function isRow(line: string, isRank: IsRank): boolean {
  if (line.length > LONGEST_ROW) return false;
  const words = wordsOf(line);
  // An army has one rank that is written X. More of them are kisses.
  const first = words[0]?.replace('x', '10') ?? '';
  if (words.length === 1)
    return /^[\dsbf._-]{10,}$/.test(first) && /[._sbf]|--|^[1-9]\d{9,10}$/.test(first) && !/^[_-]+$/.test(first);
  const squares = words.filter((word) => /^(1[01]|\d|[sbf]|[._*-]+)$/.test(word) || isRank(word));
  return words.length >= 4 && squares.length + Number(words.includes('x')) > 0.7 * words.length;
}

function unclear(lines: readonly string[]): Reply {
  const [attempt] = lines.filter((line) => line.length < 12 && TWO_SQUARES.test(line)).map(parseMove);
  const why =
    attempt instanceof Refusal
      ? attempt.detail
      : 'I found nothing to do in your reply. Put what you want on a line of its own.';
  return { type: 'unclear', why };
}

/**
 * What a reply asks for. A request must have a line to itself, and there must be only one, since a wrong guess could
 * lose a game. `isRank` is given while a setup is expected.
 */
export function readReply({ text, isWrapped }: Body, isRank?: IsRank): Reply {
  const isWholeRow = (line: string): boolean => Boolean(isRank && isRow(line, isRank) && wordsOf(line).length === 10);
  const fresh = freshLines(text, (line) => isWrapped && !isWholeRow(line));
  const rows = isRank ? fresh.filter((line) => isRow(line, isRank)) : [];
  const taken = new Set(rows);
  const lines = fresh.filter((line) => !taken.has(line)).map(bare);
  const orders = lines.filter((line) => ORDER.test(line));
  const others = lines.filter((line) => !ORDER.test(line));
  const requests = others.map(requestIn);
  const found = [
    ...requests.filter((request) => request !== null),
    ...(rows.length > 0 ? [{ type: 'setup', rows: rows.map(unlabelled) } as const] : []),
    ...(orders.length > 0 ? [{ type: 'orders', lines: orders } as const] : []),
  ];
  const [request] = found;
  if (!request) return unclear(lines);
  const isDoubtful = others.some((line, place) => !requests[place] && (TWO_SQUARES.test(line) || DOUBT.test(line)));
  const endsSentence = others.some((_, place) => requests[place] && DANGLING.test(others[place - 1] ?? ''));
  if (isDoubtful || endsSentence || found.some((other) => JSON.stringify(other) !== JSON.stringify(request))) {
    return {
      type: 'unclear',
      why: 'Your reply seems to say more than one thing. Send just one, on a line of its own.',
    };
  }
  return request;
}

/** Read more kindly than a move, since a stranger whose yes is missed cannot be written to and asked again. */
export function acceptsInvitation({ text, isWrapped }: Body): boolean {
  const lines = freshLines(text, () => isWrapped).map(bare);
  const yes = /^(yes|yeah|yep|sure|ja|gerne|gjerne|(i )?accept|join$|count me in|i.?m in$)\b/;
  return (
    lines.some((line) => yes.test(line)) &&
    !lines.some((line) => /\b(no|not|nej|nei|nein|ikke|nicht|but|men|aber)\b(?! (bad|problem))/.test(line))
  );
}
