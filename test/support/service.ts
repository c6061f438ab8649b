import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '../../functions/adapters/logger.ts';
import { startLocalServer } from '../../infra/cli/local-server.ts';
import { parseDuration } from '../../shared/time/duration.ts';
import { apiAt } from './api.ts';
import { watchStore } from './store.ts';

/** A Monday. */
export const START = Date.parse('2027-01-04T09:00:00Z');

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'fieldpost-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** The local server in this process, on a port and a folder of its own, with a clock that only the test moves. */
export async function startService(variables = {}, overrides = {}) {
  const folder = temporaryFolder();
  const clock = {
    now: START,
    pass(duration) {
      clock.now += typeof duration === 'number' ? duration : parseDuration(duration);
    },
  };
  const server = await startLocalServer(
    { PORT: '0', FIELDPOST_DATA: folder, FIELDPOST_RATE_LIMIT: 'off', ...variables },
    { now: () => clock.now, logger: createLogger('SILENT'), ...overrides },
  );
  return {
    ...server,
    ...apiAt(server.url),
    folder,
    clock,
    store: watchStore(server.deps.table),
    async stop() {
      await server.stop();
      removeFolder(folder);
    },
  };
}
