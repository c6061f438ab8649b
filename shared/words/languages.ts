import type { Catalogue } from './catalogue.ts';
import { da } from './da/index.ts';
import { en } from './en/index.ts';
import { nb } from './nb/index.ts';
import { type Listener, type Say, sayIn } from './say.ts';

const ALL = { en, da, nb };

export type Language = keyof typeof ALL;
export const CATALOGUES: Readonly<Record<Language, Catalogue>> = ALL;
export const LANGUAGES = Object.keys(ALL) as [Language, ...Language[]];

const MAX_RANGES = 20;

/** The language of ours that an `Accept-Language` header likes best, if it likes any. */
export function acceptedLanguage(header = ''): Language | undefined {
  const ranges = header.split(',', MAX_RANGES).flatMap((range) => {
    const [tag = '', weight = 'q=1'] = range.toLowerCase().split(';');
    const language = LANGUAGES.find((each) => CATALOGUES[each].tags.includes(tag.trim().replace(/[-_].*/, '')));
    const quality = Number(weight.split('=')[1]);
    return language && quality > 0 ? [{ language, quality }] : [];
  });
  return ranges.sort((a, b) => b.quality - a.quality)[0]?.language;
}

export function sayTo({ language = 'en', ...listener }: Listener & { readonly language?: Language }): Say {
  return sayIn(CATALOGUES[language], listener);
}
