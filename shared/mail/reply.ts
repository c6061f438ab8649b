import { moveName, parseMove, plainText, Refusal } from '../rules/index.ts';

const KEYWORDS = {
  yes: /^(yes|ja|accept|i accept|join)$/,
  no: /^(no|nej|nei|decline)$/,
  resign: /^(i )?resign$/,
  draw: /^(offer |accept )?(a |the )?draw$/,
  claim: /^claim$/,
  random: /^random( setup)?$/,
  help: /^(help|board)$/,
} as const;

export type Reply =
  | { readonly type: keyof typeof KEYWORDS }
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'setup'; readonly rows: readonly string[] }
  | { readonly type: 'orders'; readonly lines: readonly string[] }
  | { readonly type: 'unclear'; readonly why: string };

const TWO_SQUARES = /\b[a-j] ?(10|\d)\W{0,4}(x|to )?\s?[a-j] ?(10|\d)\b/;
const ORDER = /^((plan|march|if|guard):? +[a-j]\d|(cancel orders|cautious)$)/;

/** A line without the courtesies around what it asks for. */
function bare(line: string): string {
  return plainText(line)
    .replace(/^[\s*_"'“]+|[\s*_"'”]+$/g, '')
    .replace(/^(hi|hello|hej|hei|ok|okay)\b[,!.]? +/, '')
    .replace(/^(please|i('ll| will)? (play|move)|my move( is)?|move)\b:? +/, '')
    .replace(/[,.!]? +(please|thanks|thank you|good luck|tak|takk)[.!]*$/, '')
    .replace(/[.!]+$/, '');
}

function requestIn(line: string): Reply | null {
  const keyword = Object.entries(KEYWORDS).find(([, pattern]) => pattern.test(line));
  if (keyword) return { type: keyword[0] as keyof typeof KEYWORDS };
  const move = parseMove(line);
  return move instanceof Refusal ? null : { type: 'move', move: moveName(move) };
}

/** Mostly single symbols, or a long run of words with empty squares or rank-like words: a row, and not a sentence. */
function isRow(line: string, isRank: (word: string) => boolean): boolean {
  const words = plainText(line)
    .split(/[\s,;|/]+/)
    .filter(Boolean);
  if (words.length === 1) return /^[\dsbf.…]{6,}$/i.test(line) && /[.…sbf]|^\d{10,11}$/i.test(line);
  return (
    words.length >= 4 &&
    words.filter((word) => /^(\d\d?|[sbf]|[._*-]+)$/.test(word) || isRank(word)).length > 0.7 * words.length
  );
}

/**
 * What a reply asks for. A request must have a line to itself, and there must be only one, since a wrong guess could
 * lose a game. `isRank` is given while a setup is expected.
 */
export function readReply(fresh: readonly string[], isRank?: (word: string) => boolean): Reply {
  const rows = isRank ? fresh.filter((line) => isRow(line, isRank)) : [];
  const lines = fresh.filter((line) => !rows.includes(line)).map(bare);
  const orders = lines.filter((line) => ORDER.test(line));
  const others = lines.filter((line) => !ORDER.test(line));
  const found = [
    ...others.flatMap((line) => requestIn(line) ?? []),
    ...(rows.length > 0 ? [{ type: 'setup', rows } as const] : []),
    ...(orders.length > 0 ? [{ type: 'orders', lines: orders } as const] : []),
  ];
  const [request] = found;
  if (!request)
    return { type: 'unclear', why: 'I found nothing to do in your reply. Put what you want on a line of its own.' };
  const isDoubtful = others.some(
    (line) =>
      !requestIn(line) &&
      (TWO_SQUARES.test(line) || /^(no|wait|actually|sorry|oops|not|don.?t|ignore|just kidding)\b/.test(line)),
  );
  if (isDoubtful || found.some((other) => JSON.stringify(other) !== JSON.stringify(request))) {
    return {
      type: 'unclear',
      why: 'Your reply seems to say more than one thing. Send just one, on a line of its own.',
    };
  }
  return request;
}
