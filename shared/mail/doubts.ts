import { anyOf, WORD_END, WORD_START } from '../words/terms.ts';

// Signs, in a bare line of small talk, that a command beside it may not be meant.

const HARMLESS = new RegExp(WORD_START + anyOf('harmless') + WORD_END, 'gu');
const DOUBT = new RegExp(`^${anyOf('denial')}${WORD_END}|${WORD_START}${anyOf('regret')}${WORD_END}|^\\?+$`, 'u');
const RESERVATION = new RegExp(WORD_START + anyOf('denial', 'but') + WORD_END, 'u');
const DANGLING = new RegExp(`${WORD_START}${anyOf('dangling')}$`, 'u');

/** A question about the rules, a regret or a denial. */
export function castsDoubt(line: string): boolean {
  return DOUBT.test(line.replace(HARMLESS, ''));
}

export function hasReservation(line: string): boolean {
  return RESERVATION.test(line.replace(HARMLESS, ''));
}

/** Whether a line's sentence goes on in the next, which is then no command. */
export function dangles(line: string): boolean {
  return DANGLING.test(line.slice(-20).toLowerCase());
}
