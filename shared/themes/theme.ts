import { type Numbering, RANKS, type Rank, rankSymbol, strength } from '../rules/index.ts';

/** What the ranks are called and how they are marked. */
export interface Theme {
  readonly id: string;
  readonly name: string;
  readonly ranks: Readonly<
    Record<Rank, { readonly name: string; readonly symbol: string; readonly aliases?: readonly string[] }>
  >;
}

/** Each rank's name, with any other spellings after slashes, strongest first. */
const LANGUAGES = {
  en: ['English', RANKS.join(' ')],
  da: [
    'Dansk',
    'marskal general oberst major kaptajn løjtnant sergent minearbejder/minør spejder spion bombe flag/fane',
  ],
  no: ['Norsk', 'marskalk general oberst major kaptein løytnant sersjant minør/minerydder speider spion bombe flagg'],
} as const;

function builtIn(language: keyof typeof LANGUAGES, old: boolean): Theme {
  const [title, words] = LANGUAGES[language];
  const ranks = RANKS.map((rank, place) => {
    const [name, ...aliases] = words.split(' ')[place]?.split('/') ?? [];
    return [rank, { name, aliases, symbol: old && strength(rank) > 1 ? String(place + 1) : rankSymbol(rank) }];
  });
  return {
    id: old ? `${language}-old` : language,
    name: `${title}, marshal = ${old ? 1 : 10}`,
    ranks: Object.fromEntries(ranks),
  };
}

export const DEFAULT_THEME: Theme = builtIn('en', false);
export const BUILT_IN_THEMES: readonly Theme[] = (['en', 'da', 'no'] as const).flatMap((language) => [
  builtIn(language, false),
  builtIn(language, true),
]);

export function themeNamed(themes: readonly Theme[], id: string | undefined): Theme {
  return themes.find((theme) => theme.id === id) ?? DEFAULT_THEME;
}

export function numberingOf({ ranks }: Theme): Numbering {
  return ranks.marshal.symbol === '1' ? 1 : 10;
}
