import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { identityIssuer } from '../../functions/adapters/identity-issuer.ts';
import { createLogger } from '../../functions/adapters/logger.ts';
import { folderMailer, smtpMailer } from '../../functions/adapters/mail/local-mailers.ts';
import { createPost } from '../../functions/adapters/outbound/post.ts';
import { connectTable, ensureTable } from '../../functions/adapters/table/connect.ts';
import type { Table } from '../../functions/adapters/table/table.ts';
import type { Deps } from '../../functions/services/platform/deps.ts';
import { parseSettings, SetupFault, type Variables } from '../../functions/services/platform/settings.ts';
import { assetSource } from '../asset-sources.ts';
import { ensureFolder, keyringIn, markRunning, markStopped, stoppedCleanly } from './data-folder.ts';
import { startEmbeddedStore } from './embedded-store.ts';
import { parseLocalSettings } from './local-settings.ts';

export interface LocalStore {
  readonly table: Table;
  /** False if work may have been left undone. Of a table that is not embedded, that is never known. */
  readonly wasClean: boolean;
  close(isClean: boolean): Promise<void>;
}

export async function openLocalStore(variables: Variables): Promise<LocalStore> {
  const [settings, { folder }] = [parseSettings(variables), parseLocalSettings(variables)];
  await ensureFolder(folder);
  const embedded = settings.dynamoEndpoint ? undefined : await startEmbeddedStore(folder);
  const wasClean = Boolean(embedded) && stoppedCleanly(folder);
  if (embedded) await markRunning(folder, embedded.endpoint);
  const endpoint = embedded?.endpoint ?? settings.dynamoEndpoint;
  const table = connectTable(settings.table, endpoint);
  const close = async (isClean: boolean): Promise<void> => {
    table.client.destroy();
    await embedded?.stop();
    if (embedded) await markStopped(folder, isClean);
  };
  await ensureTable(table).catch(async (error: Error) => {
    await close(false);
    throw new SetupFault(`The table at ${endpoint} cannot be used: ${error.message || error.name}.`);
  });
  return { table, wasClean, close };
}

/** All that a use case needs on one machine, but for the workers. */
export async function localDeps(variables: Variables, table: Table): Promise<Omit<Deps, 'wake' | 'enqueue'>> {
  const [settings, { folder, smtpUrl }] = [parseSettings(variables), parseLocalSettings(variables)];
  const keyring = await keyringIn(folder);
  return {
    settings: { ...settings, mailDomain: settings.mailDomain ?? 'fieldpost.localhost' },
    table,
    keyring: async () => keyring,
    verifyIdentity: settings.oidc && identityIssuer(settings.oidc),
    post: createPost(settings.webhookAllow),
    mailer: smtpUrl ? smtpMailer(smtpUrl) : folderMailer(join(folder, 'mail')),
    assets: (name) => readFile(assetSource(name)),
    now: Date.now,
    logger: createLogger('WARN'),
  };
}
