import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32: no letter case, and nothing that is easily misread. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 12;

export const ID_PATTERN = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

/** Five bits of each byte. */
export function base32(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

export function randomId(): string {
  return base32(randomBytes(ID_LENGTH));
}

/** The same id for the same parts. It can be guessed unless one of them is secret. */
export function derivedId(...parts: readonly (string | number)[]): string {
  return base32(createHash('sha256').update(JSON.stringify(parts)).digest().subarray(0, ID_LENGTH));
}

export function randomSecret(): string {
  return randomBytes(32).toString('hex');
}
