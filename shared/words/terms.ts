import type { Term, Vocabulary } from './catalogue.ts';
import { daVocabulary } from './da/terms.ts';
import { enVocabulary } from './en/terms.ts';
import type { Language } from './languages.ts';
import { nbVocabulary } from './nb/terms.ts';

export const VOCABULARIES: Readonly<Record<Language, Vocabulary>> = {
  en: enVocabulary,
  da: daVocabulary,
  nb: nbVocabulary,
};

const STAND_INS: Readonly<Record<string, string>> = { æ: '(?:æ|ae|ä)', ø: '(?:ø|oe|ö|o)', å: '(?:å|aa|a)' };

/** Where a word ends. `\b` knows no letters beyond ASCII. */
export const WORD_END = String.raw`(?![\p{L}\p{N}])`;
export const WORD_START = String.raw`(?<![\p{L}\p{N}])`;

/** One of a catalogue's patterns as a group that captures nothing, and takes its letters however a keyboard gives them. */
export function asTyped(pattern: string): string {
  return `(?:${pattern.replace(/\((?!\?)/g, '(?:').replace(/[æøå]/g, (letter) => STAND_INS[letter] ?? letter)})`;
}

/** A pattern for some terms, in every language. */
export function anyOf(...terms: readonly Term[]): string {
  return asTyped(terms.flatMap((term) => Object.values(VOCABULARIES).map((each) => each.terms[term])).join('|'));
}

const whole = new Map<Term, RegExp>();

/** Which of some terms a text is, from its first letter to its last. */
export function termOf<Wanted extends Term>(text: string, terms: readonly Wanted[]): Wanted | undefined {
  return terms.find((term) => {
    const pattern = whole.get(term) ?? new RegExp(`^${anyOf(term)}$`, 'u');
    whole.set(term, pattern);
    return pattern.test(text);
  });
}

/** The languages in which a text begins with one of some terms. */
export function languagesOf(text: string, terms: readonly Term[]): Language[] {
  return (Object.keys(VOCABULARIES) as Language[]).filter((language) => {
    const pattern = asTyped(terms.map((term) => VOCABULARIES[language].terms[term]).join('|'));
    return new RegExp(`^${pattern}${WORD_END}`, 'u').test(text);
  });
}
