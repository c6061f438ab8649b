/** Crockford's base 32: no letter case, and nothing that is easily misread. */
export const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Five bits of each byte. */
export function base32(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}
