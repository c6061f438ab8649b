import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { identityIssuer } from '../../functions/adapters/identity-issuer.ts';
import { createLogger } from '../../functions/adapters/logger.ts';
import { folderMailer, smtpMailer } from '../../functions/adapters/mail/local-mailers.ts';
import { createPost } from '../../functions/adapters/outbound/post.ts';
import { connectTable, ensureTable } from '../../functions/adapters/table/connect.ts';
import { createApp } from '../../functions/api/app.ts';
import { startReconciling } from '../../functions/services/background/reconcile.ts';
import type { Deps } from '../../functions/services/deps.ts';
import { parseSettings, SetupFault, type Variables } from '../../functions/services/settings.ts';
import { assetSource } from '../asset-sources.ts';
import { ensureFolder, keyringIn, markRunning, markStoppedCleanly, stoppedCleanly } from './data-folder.ts';
import { startEmbeddedStore } from './embedded-store.ts';
import { close, listen } from './listening.ts';
import { parseLocalSettings } from './local-settings.ts';
import { LocalWorkers } from './local-workers.ts';
import { startSmtpInbox } from './smtp-inbox.ts';

export interface LocalServer {
  readonly url: string;
  readonly inboxPort?: number;
  readonly deps: Deps;
  readonly workers: LocalWorkers;
  stop(): Promise<void>;
}

/** A proxy appends the address that it saw. What stands before that, the caller could have written. */
function addressOf(context: Context, behindProxy: boolean): string {
  const forwarded = behindProxy ? context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : undefined;
  return forwarded ?? getConnInfo(context).remote.address ?? '';
}

export interface LocalOptions {
  readonly deps?: Partial<Deps>;
  /** False leaves it to the caller to sweep for timers. */
  readonly sweeping?: boolean;
}

/** The whole service in one process. */
export async function startLocalServer(variables: Variables, options: LocalOptions = {}): Promise<LocalServer> {
  const given = parseSettings(variables);
  const { folder, host, port, behindProxy, smtpUrl, inboxPort } = parseLocalSettings(variables);
  const undo: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };

  try {
    await ensureFolder(folder);
    const store = given.dynamoEndpoint ? undefined : await startEmbeddedStore(folder);
    let isClean = stoppedCleanly(folder);
    await markRunning(folder);
    undo.push(
      () => isClean && markStoppedCleanly(folder),
      () => store?.stop(),
    );
    const endpoint = store?.endpoint ?? given.dynamoEndpoint;
    const table = connectTable(given.table, endpoint);
    undo.push(() => table.client.destroy());
    await ensureTable(table).catch((error: Error) => {
      throw new SetupFault(`The table at ${endpoint} cannot be used: ${error.message || error.name}.`);
    });
    const keyring = await keyringIn(folder);

    const server = createServer({ requestTimeout: 30_000 });
    const url = await listen(server, host, port);
    const settings = {
      ...given,
      mailDomain: given.mailDomain ?? 'fieldpost.localhost',
      publicUrl: variables.FIELDPOST_PUBLIC_URL ? given.publicUrl : url,
    };
    const workers = new LocalWorkers({
      settings,
      table,
      keyring: async () => keyring,
      verifyIdentity: settings.oidc && identityIssuer(settings.oidc),
      post: createPost(settings.webhookAllow),
      mailer: smtpUrl ? smtpMailer(smtpUrl) : folderMailer(join(folder, 'mail')),
      assets: (name) => readFile(assetSource(name)),
      now: Date.now,
      logger: createLogger('WARN'),
      ...options.deps,
    });
    const { deps } = workers;
    const app = createApp(deps, (context) => addressOf(context, behindProxy));
    server.on('request', getRequestListener(app.fetch));
    undo.push(() => closeHttp(server));

    if (!isClean) await startReconciling(deps, true);
    // The workers stop after the last request, which may have given them work.
    undo.splice(-1, 0, async () => {
      isClean = await workers.stop();
    });
    if (options.sweeping ?? true) workers.startSweeping();
    const inbox = inboxPort === undefined ? undefined : await startSmtpInbox(deps, inboxPort);
    undo.push(() => inbox?.stop());
    return { url, inboxPort: inbox?.port, deps, workers, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function closeHttp(server: Server): Promise<void> {
  const impatience = setTimeout(() => server.closeAllConnections(), 5000);
  await close(server);
  clearTimeout(impatience);
}
