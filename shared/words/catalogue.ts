import type { en } from './en/index.ts';
import type { enVocabulary } from './en/terms.ts';

/** The English catalogue sets the keys, and the values that each takes. Letters and logs store keys, so none is renamed. */
export type English = typeof en.sentences;
export type SentenceKey = keyof English;
export type Term = keyof typeof enVocabulary.terms;

/** What is said in a language. */
export interface Catalogue {
  /** What the language calls itself. */
  readonly name: string;
  /** For dates, lists and plurals. */
  readonly locale: string;
  /** The tags of `Accept-Language` that it answers to. */
  readonly tags: readonly string[];
  /** The rank theme that suits it. */
  readonly theme: string;
  /** In ICU MessageFormat. */
  readonly sentences: Readonly<Record<SentenceKey, string>>;
}

/** What is understood in a language, from every player. */
export interface Vocabulary {
  readonly terms: Readonly<Record<Term, string>>;
  /** Patterns for the words from one upwards. */
  readonly numbers: readonly string[];
  /** The time zones of places that the zones' own names do not give. */
  readonly places: Readonly<Record<string, string>>;
}
