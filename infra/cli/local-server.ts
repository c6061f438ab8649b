import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { identityIssuer } from '../../functions/adapters/identity-issuer.ts';
import { createLogger } from '../../functions/adapters/logger.ts';
import { connectTable, ensureTable } from '../../functions/adapters/table/connect.ts';
import { createApp } from '../../functions/api/app.ts';
import type { Deps } from '../../functions/services/deps.ts';
import { parseSettings, SetupFault, type Variables } from '../../functions/services/settings.ts';
import { assetSource } from '../asset-sources.ts';
import { ensureFolder, keyringIn } from './data-folder.ts';
import { startEmbeddedStore } from './embedded-store.ts';
import { close, listen } from './listening.ts';
import { parseLocalSettings } from './local-settings.ts';

export interface LocalServer {
  readonly url: string;
  readonly deps: Deps;
  stop(): Promise<void>;
}

/** A proxy appends the address that it saw. What stands before that, the caller could have written. */
function addressOf(context: Context, behindProxy: boolean): string {
  const forwarded = behindProxy ? context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : undefined;
  return forwarded ?? getConnInfo(context).remote.address ?? '';
}

/** The whole service in one process. */
export async function startLocalServer(variables: Variables, overrides: Partial<Deps> = {}): Promise<LocalServer> {
  const settings = parseSettings(variables);
  const local = parseLocalSettings(variables);
  const undo: (() => Promise<void> | void)[] = [];
  const stop = async (): Promise<void> => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };

  try {
    await ensureFolder(local.folder);
    const store = settings.dynamoEndpoint ? undefined : await startEmbeddedStore(local.folder);
    undo.push(() => store?.stop());
    const endpoint = store?.endpoint ?? settings.dynamoEndpoint;
    const table = connectTable(settings.table, endpoint);
    undo.push(() => table.client.destroy());
    await ensureTable(table).catch((error: Error) => {
      throw new SetupFault(`The table at ${endpoint} cannot be used: ${error.message || error.name}.`);
    });
    const keyring = await keyringIn(local.folder);
    const deps: Deps = {
      settings,
      table,
      keyring: async () => keyring,
      verifyIdentity: settings.oidc && identityIssuer(settings.oidc),
      now: Date.now,
      logger: createLogger('WARN'),
      ...overrides,
    };

    const app = createApp(deps, {
      assets: (name) => readFile(assetSource(name)),
      addressOf: (context) => addressOf(context, local.behindProxy),
    });
    const server = createServer({ requestTimeout: 30_000 }, getRequestListener(app.fetch));
    const url = await listen(server, local.host, local.port);
    undo.push(async () => {
      const impatience = setTimeout(() => server.closeAllConnections(), 5000);
      await close(server);
      clearTimeout(impatience);
    });
    return { url, deps, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
