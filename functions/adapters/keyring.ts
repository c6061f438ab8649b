import { createHash, randomBytes, webcrypto } from 'node:crypto';
import * as z from 'zod';

const Secret = z.string().min(32);
const StoredKeys = z.object({ current: Secret, previous: z.array(Secret).default([]) });

export interface SigningKey {
  readonly id: string;
  readonly secret: string;
  readonly hmac: webcrypto.CryptoKey;
}

export interface Keyring {
  /** Signs everything new. */
  readonly current: SigningKey;
  /** Every key whose signatures still hold, the current one first. */
  readonly all: readonly SigningKey[];
}

async function signingKey(secret: string): Promise<SigningKey> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const hmac = await webcrypto.subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['sign', 'verify']);
  return { id: createHash('sha256').update(`key id:${secret}`).digest('hex').slice(0, 8), secret, hmac };
}

/** Reads the JSON that the key file and the secret on AWS both hold. */
export async function parseKeyring(json: string): Promise<Keyring> {
  let stored: z.output<typeof StoredKeys>;
  try {
    stored = StoredKeys.parse(JSON.parse(json));
  } catch {
    // The parser's own message could quote a secret.
    throw new Error('The signing keys must be JSON such as {"current": "<at least 32 characters>"}');
  }
  const current = await signingKey(stored.current);
  return { current, all: [current, ...(await Promise.all(stored.previous.map(signingKey)))] };
}

export function generateKeys(): string {
  return JSON.stringify({ current: randomBytes(48).toString('base64url') });
}
