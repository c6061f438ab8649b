import { plainText } from '../../rules/index.ts';

const NOTHING = /^(|[-?.]+|n\/?a|none|no|null|unknown|unrated|unseeded|anonymous|tb[acd]|#n\/a)$/;

/** A cell without stray spaces and invisible marks. */
export function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function isBlank(cell: string): boolean {
  return NOTHING.test(plainText(cell));
}

/** Lower-case words without accents or punctuation, for comparing headings and names. */
export function wordsOf(cell: string): string {
  return plainText(cell.replace(/([a-z])([A-Z])/g, '$1 $2'))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Also `Ada <ada@example.org>` and `mailto:ada@example.org`. */
export function readEmail(cell: string): string | undefined {
  const address = plainText(cell)
    .replace(/^.*<(.*)>$/, '$1')
    .replace(/^(mailto:|')|[;,.]$/g, '')
    .trim();
  return address.length <= 254 && /^[^\s@<>(),;:"\\[\]]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u.test(address)
    ? address
    : undefined;
}

export function readHandle(cell: string): string | undefined {
  return /^['@]?([\w-]{3,24})$/.exec(cell)?.[1];
}

/** Also `#3`, `3rd`, `3.0`, `1,650`, `1.650` and `1 650,5`. No seed or rating has exactly three decimals. */
export function readNumber(cell: string): number | undefined {
  const digits = plainText(cell)
    .replace(/^['#+]|(st|nd|rd|th|\.)$/g, '')
    .replace(/(?<=^\d{1,2})[ ,.'’](?=\d{3}($|[.,]))/, '')
    .replace(',', '.');
  return /^\d+(\.\d+)?(e\+?\d\d?)?$/.test(digits) ? Math.round(Number(digits)) : undefined;
}
