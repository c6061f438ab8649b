import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generateKeys, type Keyring, parseKeyring } from '../../functions/adapters/keyring.ts';
import { SetupFault } from '../../functions/services/settings.ts';

/** It holds every hidden rank and the signing key, so only its owner may look in. */
export async function ensureFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    throw new SetupFault(`Cannot use ${folder} as the data folder (${error.code}). Set FIELDPOST_DATA to another.`);
  });
}

/** The folder's signing keys, generated on first use. */
export async function keyringIn(folder: string): Promise<Keyring> {
  const file = join(folder, 'keys.json');
  if (!existsSync(file)) {
    await writeFile(`${file}.new`, generateKeys(), { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
  }
  return parseKeyring(await readFile(file, 'utf8')).catch((error: Error) => {
    throw new SetupFault(`${file}: ${error.message}.`);
  });
}

const CLEAN_STOP = 'stopped-cleanly';

/** Whether the last process to use the folder left nothing half done. */
export function stoppedCleanly(folder: string): boolean {
  return existsSync(join(folder, CLEAN_STOP));
}

export function markRunning(folder: string): Promise<void> {
  return rm(join(folder, CLEAN_STOP), { force: true });
}

export function markStoppedCleanly(folder: string): Promise<void> {
  return writeFile(join(folder, CLEAN_STOP), '');
}
