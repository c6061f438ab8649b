import { plainText, RANKS, type Rank } from '../rules/index.ts';
import type { Theme } from './theme.ts';

const STAND_INS: readonly Readonly<Record<string, string>>[] = [
  { æ: 'æ', ø: 'ø', å: 'å' },
  { æ: 'ae', ø: 'oe', å: 'aa' },
  { æ: 'ae', ø: 'o', å: 'a' },
  { æ: 'a', ø: 'o', å: 'a' },
  { æ: 'ä', ø: 'ö', å: 'å' },
];

function spellings(word: string): string[] {
  return STAND_INS.map((standIn) => plainText(word).replace(/[æøå]/g, (letter) => standIn[letter] ?? letter));
}

/**
 * Turns every theme's names in typed text into the API's. The typist's own theme has the last word, and only its
 * symbols are read. Numbers are left alone, since the army shows which numbering they are in.
 */
export function rankTranslator(themes: readonly Theme[], own: Theme): (typed: string | readonly string[]) => string {
  const words = new Map<string, Rank>();
  for (const theme of [...themes.toReversed(), own]) {
    for (const rank of RANKS) {
      const { name, symbol, aliases = [] } = theme.ranks[rank];
      const ownSymbols = theme === own && !/^(\d+|[SBF])$/.test(symbol) ? [symbol] : [];
      for (const word of [name, ...aliases, ...ownSymbols].flatMap(spellings)) words.set(word, rank);
    }
  }
  const longestFirst = [...words.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${longestFirst.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (typed) =>
    plainText(typeof typed === 'string' ? typed : typed.join('\n')).replace(pattern, (word) => words.get(word) ?? word);
}
