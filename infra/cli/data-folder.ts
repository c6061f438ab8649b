import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { KeyStore } from '../../functions/adapters/key-store.ts';
import { generateKeys, type Keyring, parseKeyring } from '../../functions/adapters/keyring.ts';
import { SetupFault } from '../../functions/services/platform/settings.ts';

/** It holds every hidden rank and the signing key, so only its owner may look in. */
export async function ensureFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    throw new SetupFault(`Cannot use ${folder} as the data folder (${error.code}). Set FIELDPOST_DATA to another.`);
  });
}

const KEYS = 'keys.json';

export function hasKeys(folder: string): boolean {
  return existsSync(join(folder, KEYS));
}

export function keyFileIn(folder: string): KeyStore {
  const file = join(folder, KEYS);
  return {
    read: () => readFile(file, 'utf8'),
    async write(json) {
      await writeFile(`${file}.new`, json, { mode: 0o600, flush: true });
      await rename(`${file}.new`, file);
    },
  };
}

/** The folder's signing keys, generated on first use. */
export async function keyringIn(folder: string): Promise<Keyring> {
  const keys = keyFileIn(folder);
  if (!hasKeys(folder)) await keys.write(generateKeys());
  return parseKeyring(await keys.read()).catch((error: Error) => {
    throw new SetupFault(`keys.json in ${folder}: ${error.message}.`);
  });
}

const RUNNING = 'running.json';
const CLEAN_STOP = 'stopped-cleanly';

/** Whether the last process to use the folder left nothing half done. */
export function stoppedCleanly(folder: string): boolean {
  return existsSync(join(folder, CLEAN_STOP));
}

export async function markRunning(folder: string, endpoint: string): Promise<void> {
  await rm(join(folder, CLEAN_STOP), { force: true });
  await writeFile(join(folder, RUNNING), JSON.stringify({ pid: process.pid, endpoint, path: await realpath(folder) }));
}

export async function markStopped(folder: string, isClean: boolean): Promise<void> {
  await rm(join(folder, RUNNING), { force: true });
  if (isClean) await writeFile(join(folder, CLEAN_STOP), '');
}

/** Where the embedded store of the process that has the folder listens, if one has. */
export async function runningEndpoint(folder: string): Promise<string | undefined> {
  try {
    const { pid, endpoint, path } = JSON.parse(await readFile(join(folder, RUNNING), 'utf8'));
    // Signal 0 only asks whether the process is there.
    process.kill(pid, 0);
    // A copy of the folder has the file too.
    return path === (await realpath(folder)) ? endpoint : undefined;
  } catch {
    return undefined;
  }
}
