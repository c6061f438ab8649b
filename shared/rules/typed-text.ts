/** Lower case, plain spaces and hyphens, and none of the invisible marks that editors and phones leave behind. */
export function plainText(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\p{Zs}/gu, ' ')
    .toLowerCase();
}

/** Someone's text, short enough to repeat in a refusal. */
export function quoted(typed: string): string {
  const letters = [...typed.trim()];
  return JSON.stringify(letters.length > 24 ? `${letters.slice(0, 24).join('')}…` : letters.join(''));
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
