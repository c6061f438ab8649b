import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { createApp } from '../../functions/api/app.ts';
import { startReconciling } from '../../functions/services/background/reconcile.ts';
import { ensureWhole } from '../../functions/services/operating/backup.ts';
import type { Deps } from '../../functions/services/platform/deps.ts';
import type { Variables } from '../../functions/services/platform/settings.ts';
import { close, listen } from './listening.ts';
import { parseLocalSettings } from './local-settings.ts';
import { localDeps, openLocalStore } from './local-store.ts';
import { LocalWorkers } from './local-workers.ts';
import { startSmtpInbox } from './smtp-inbox.ts';

export interface LocalServer {
  readonly url: string;
  readonly inboxPort?: number;
  readonly deps: Deps;
  readonly workers: LocalWorkers;
  stop(): Promise<void>;
}

export interface LocalOptions {
  readonly deps?: Partial<Deps>;
  /** False leaves it to the caller to sweep for timers. */
  readonly sweeping?: boolean;
}

/** A proxy appends the address that it saw. What stands before that, the caller could have written. */
function addressOf(context: Context, behindProxy: boolean): string {
  const forwarded = behindProxy ? context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : undefined;
  return forwarded ?? getConnInfo(context).remote.address ?? '';
}

async function closeHttp(server: Server): Promise<void> {
  const impatience = setTimeout(() => server.closeAllConnections(), 5000);
  await close(server);
  clearTimeout(impatience);
}

/** The whole service in one process. */
export async function startLocalServer(variables: Variables, options: LocalOptions = {}): Promise<LocalServer> {
  const { host, port, behindProxy, inboxPort } = parseLocalSettings(variables);
  const store = await openLocalStore(variables);
  const server = createServer({ requestTimeout: 30_000 });
  let [workers, inbox]: [LocalWorkers?, Awaited<ReturnType<typeof startSmtpInbox>>?] = [];
  let isAccountedFor = store.wasClean;
  // The workers stop after the last request, which may have given them work.
  const stop = async (): Promise<void> => {
    await Promise.all([inbox?.stop(), server.listening && closeHttp(server)]);
    await store.close((await (workers?.stop() ?? true)) && isAccountedFor);
  };

  try {
    await ensureWhole(store.table);
    const base = await localDeps(variables, store.table);
    const url = await listen(server, host, port);
    const settings = variables.FIELDPOST_PUBLIC_URL ? base.settings : { ...base.settings, publicUrl: url };
    workers = new LocalWorkers({ ...base, settings, ...options.deps });
    const { deps } = workers;
    server.on('request', getRequestListener(createApp(deps, (context) => addressOf(context, behindProxy)).fetch));
    if (!store.wasClean) await startReconciling(deps, true);
    isAccountedFor = true;
    inbox = inboxPort === undefined ? undefined : await startSmtpInbox(deps, inboxPort);
    if (options.sweeping ?? true) workers.startSweeping();
    return { url, inboxPort: inbox?.port, deps, workers, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
