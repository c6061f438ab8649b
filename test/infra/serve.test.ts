import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { close, listen } from '../../infra/cli/listening.ts';
import { outcome } from '../support/api.ts';
import { plainFetch } from '../support/http.ts';
import { runCommand } from '../support/process.ts';
import { notificationsOf } from '../support/receiver.ts';
import { startService } from '../support/service.ts';
import { useDataFolder } from '../support/use-service.ts';

const data = useDataFolder();

test("the README's commands lead from nothing to a first battle", async () => {
  const server = await data.serve({ FIELDPOST_RATE_LIMIT: '' });
  const [, commands, shown] = /```sh\n(API=[^`]+)```[^`]*```text\n([^`]+)```/.exec(readFileSync('README.md', 'utf8'));
  const script = commands.replace('http://127.0.0.1:8787', server.url);
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { env: { PATH: process.env.PATH } });
  expect(stdout).toBe(shown);
  expect(stdout).toContain(' took ');

  for (const name of ['keys.json', 'fieldpost.sqlite', 'fieldpost.sqlite-wal'])
    expect(statSync(join(data.folder, name)).mode & 0o077).toBe(0);
  const sameFolder = await runCommand(['serve'], { FIELDPOST_DATA: data.folder }).ended;
  expect(sameFolder.code).toBe(1);
  expect(sameFolder.stderr).toContain(`fieldpost: ${data.folder} is in use by another Fieldpost process.\n`);
  expect((await server.kill('SIGTERM')).code).toBe(0);
});

test('a bad setting or a busy port stops the start, and is named', async () => {
  await expect(startService({ FIELDPOST_RATE_LIMIT: 'maybe' })).rejects.toThrow(
    'FIELDPOST_RATE_LIMIT must be on or off',
  );
  await expect(startService({ PORT: 'http' })).rejects.toThrow('PORT must be a whole number');
  const first = await startService();
  const { port } = new URL(first.url);
  await expect(startService({ PORT: port })).rejects.toThrow(`Port ${port} is in use`);
  await first.stop();
});

// A limit on the size of a process's files fails its writes as a full disk does.
test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'with no room to write, moves get 503, reads go on, and then all recovers',
  async () => {
    const server = await data.serve();
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', server.pid, `--fsize=${bytes}:`]);
    const game = await server.started();
    const move = () => outcome(game.red.post(`${game.path}/moves`, { move: 'a3-a8', afterPly: 0 }));
    limitFiles(1);
    expect([await move(), await move()]).toEqual(Array(2).fill('503 unavailable'));
    expect(await game.view()).toMatchObject({ ply: 0, fallen: [] });
    limitFiles('unlimited');
    expect(await move()).toBe('200');
    await vi.waitUntil(async () => (await notificationsOf(game.blue, 'game.turn')).length === 1, 20_000);
  },
);

/** Below the range from which the system gives out ports, so that no other test can take it meanwhile. */
async function freePortFrom(port) {
  const holder = createServer();
  if (!(await listen(holder, '127.0.0.1', port).catch(() => null))) return freePortFrom(port + 1);
  await close(holder);
  return String(port);
}

test('/health answers only once the inbox listens too', async () => {
  const PORT = await freePortFrom(21_000);
  const FIELDPOST_INBOX_PORT = await freePortFrom(Number(PORT) + 1);
  const starting = startService({ PORT, FIELDPOST_INBOX_PORT });
  await vi.waitUntil(() => plainFetch(`http://127.0.0.1:${PORT}/health`).catch(() => null), {
    interval: 0,
    timeout: 20_000,
  });
  const socket = connect(FIELDPOST_INBOX_PORT, '127.0.0.1');
  expect(String(await once(socket, 'data'))).toMatch(/^220 /);
  socket.destroy();
  await (await starting).stop();
});
