import { MAX_PLAYER_NAME } from '../players/names.ts';
import { plainText, quoted } from '../rules/index.ts';
import { withoutOverrides } from '../text/direction.ts';
import type { Theme } from '../themes/theme.ts';
import { isTimeZone } from '../time/zones.ts';
import { CATALOGUES, LANGUAGES, type Language } from '../words/languages.ts';
import { phrase } from '../words/phrase.ts';
import { asTyped, termOf, VOCABULARIES } from '../words/terms.ts';
import { type Misread, misread, type Setting } from './requests.ts';

export function languageNamed(word: string): Language | undefined {
  return termOf(word, LANGUAGES) ?? LANGUAGES.find((language) => CATALOGUES[language].tags.includes(word));
}

export function nameSetting(typed: string): Setting | Misread {
  const name = withoutOverrides(typed)
    .replace(/\p{Cc}/gu, '')
    .trim();
  if (name === '') return misread(phrase('usage.name'));
  if (name.length > MAX_PLAYER_NAME)
    return misread(phrase('typed.too_long', { typed: quoted(name), most: MAX_PLAYER_NAME }));
  return { type: 'name', name: termOf(plainText(name), ['off']) ? null : name };
}

export function languageSetting(word: string): Setting | Misread {
  const language = languageNamed(word);
  const languages = LANGUAGES.map((each) => phrase(`language.${each}`));
  return language ? { type: 'language', language } : misread(phrase('usage.language', { languages }));
}

function zoneNamed(words: string): string | undefined {
  const places = Object.values(VOCABULARIES).flatMap((vocabulary) => Object.entries(vocabulary.places));
  const name = words.replaceAll(' ', '_');
  return (
    places.find(([place]) => new RegExp(`^${asTyped(place)}$`).test(words))?.[1] ??
    Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(`/${name}`)) ??
    (isTimeZone(name) ? new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone : undefined)
  );
}

export function timeZoneSetting(words: string): Setting | Misread {
  const timeZone = words && zoneNamed(words);
  return timeZone ? { type: 'time_zone', timeZone } : misread(phrase('usage.time_zone'));
}

/** By a theme's id, or by a language, a numbering or both. What is not said stays as it is in `own`. */
export function ranksSetting(typed: string, themes: readonly Theme[], own: Theme): Setting | Misread {
  const words = typed.split(/[ ,=]+/);
  const language = words.map(languageNamed).find(Boolean);
  const numbering = words.map((word) => termOf(word, ['old', 'new'])).find(Boolean);
  const isOld = numbering ? numbering === 'old' : own.id.endsWith('-old');
  const names = language ? CATALOGUES[language].theme : own.id.replace(/-old$/, '');
  const described = (language || numbering) && (isOld ? `${names}-old` : names);
  const theme = themes.find(({ id }) => id === typed) ?? themes.find(({ id }) => id === described);
  return theme ? { type: 'ranks', theme: theme.id } : misread(phrase('usage.ranks'));
}

export function digestSetting(word: string): Setting | null {
  const choice = word === '' ? 'on' : termOf(word, ['on', 'off']);
  return choice ? { type: 'digest', mail: choice === 'on' ? 'digest' : 'immediate' } : null;
}
