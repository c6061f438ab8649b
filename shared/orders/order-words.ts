import { plainText } from '../rules/index.ts';
import { anyOf, WORD_END } from '../words/terms.ts';

const ORDER = /^((plan|march|if|(lasting )?guard):? +[a-j]\d|delay:? +\d|cautious$)/;

const IN_ENGLISH = (
  [
    ['march', 'march'],
    ['until', 'to'],
    ['if', 'if'],
    ['ifSo', 'then'],
    ['shows', 'shows'],
    ['guard', 'guard'],
    ['lasting', 'lasting'],
    ['with', 'with'],
    ['and', 'and'],
    ['cautious', 'cautious'],
    ['delay', 'delay'],
    ['hours', 'h'],
    ['minutes', 'min'],
  ] as const
).map(([term, word]) => ({ typed: new RegExp(`(?<!\\p{L})${anyOf(term)}${WORD_END}`, 'gu'), word }));

/** A line in lower case, with the words of orders in English, in whichever language they were typed. */
export function inOrderWords(line: string): string {
  const tidy = plainText(line).replace(/\s+/g, ' ').trim();
  return IN_ENGLISH.reduce((text, { typed, word }) => text.replace(typed, word), tidy);
}

/** Whether a line begins as an order does. */
export function isOrder(line: string): boolean {
  return ORDER.test(inOrderWords(line.slice(0, 30)));
}
