import { plainText } from '../rules/index.ts';
import { anyOf, WORD_END } from '../words/terms.ts';

const WORD = String.raw`(?!${anyOf('denial', 'but', 'regret')}${WORD_END})[\p{L}\p{N}_-]+`;
const NAME = `${WORD}(?: ${WORD})?`;
/** A name must end in a comma or the like, unless a square follows it. */
const GREETING = new RegExp(
  String.raw`^${anyOf('greeting')}${WORD_END}(?:,? (?![a-j]\d)${NAME}(?:[,!.:]| -)| (?![a-j]\d)${WORD}(?= [a-j]\d+\W*[a-j]\d+$)|[,!.]?) `,
  'iu',
);
const THANKS = new RegExp(String.raw`[,.!]?(?: -)? ${anyOf('thanks')}(?:,? \p{L}+)?[.!]*$`, 'iu');
const SMILEYS = /( ?(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Variation_Selector}|[:;]-?[)(dp]))+$/iu;
const LONGEST_COURTESY = 80;

/** A pattern for the end of a line is tried from each of its characters, so it is shown only the last few. */
function withoutEnding(line: string, ending: RegExp): string {
  return line.slice(0, -LONGEST_COURTESY) + line.slice(-LONGEST_COURTESY).replace(ending, '');
}

/** A line from its first word that matters, in the sender's own letters. */
export function ungreeted(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .replace(/^[ *_"'“]+/, '')
    .replace(GREETING, '');
}

/** The same, without the courtesies at its end. */
export function unadorned(line: string): string {
  const tidy = [SMILEYS, /[ *_"'”]+$/].reduce(withoutEnding, line.replace(/\s+/g, ' '));
  return [THANKS, /[.!]+$/].reduce(withoutEnding, ungreeted(tidy));
}

/** What a line asks for, in lower case. */
export function bare(line: string): string {
  return unadorned(plainText(line));
}
