import { countOfRank, type Rank } from './rank.ts';
import { Refusal } from './refusal.ts';
import { RULES } from './sentences.ts';
import { listed } from './typed-text.ts';

type Value = string | number | Wording | readonly Value[] | { readonly rank: Rank; readonly count?: number };

/** One of the rules' sentences as a key and values, from which the service can say it in any language. */
export interface Wording {
  readonly key: keyof typeof RULES;
  readonly values?: Readonly<Record<string, Value>>;
}

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type Names<Key extends Wording['key']> = NamesIn<(typeof RULES)[Key]>;

export function wording<Key extends Wording['key']>(
  key: Key,
  ...[values]: [Names<Key>] extends [never] ? [] : [Record<Names<Key>, Value>]
): Wording {
  return { key, values };
}

export function plainEnglish(value: Value | undefined): string {
  if (typeof value !== 'object') return String(value);
  if ('key' in value) return RULES[value.key].replace(/\{(\w+)\}/g, (_, name) => plainEnglish(value.values?.[name]));
  if ('rank' in value) return value.count === undefined ? value.rank : countOfRank(value.count, value.rank);
  return listed(value.map(plainEnglish));
}

export function refusal<Code extends string>(code: Code, reason: Wording): Refusal<Code> {
  return new Refusal(code, plainEnglish(reason), reason);
}
