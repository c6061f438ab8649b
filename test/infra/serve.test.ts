import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ok } from '../support/api.ts';
import { randomGame, seeded } from '../support/games.ts';
import { expectSnapshotsToMatchEvents } from '../support/logs.ts';
import { runCommand, serveProcess } from '../support/process.ts';
import { removeFolder, startService, temporaryFolder } from '../support/service.ts';

let folder;
let server;
beforeEach(() => {
  folder = temporaryFolder();
});
afterEach(async () => {
  await server?.kill();
  removeFolder(folder);
});

test("the README's commands lead from nothing to a first battle", async () => {
  server = await serveProcess({ FIELDPOST_DATA: folder, FIELDPOST_RATE_LIMIT: '' });
  const [, commands, shown] = /```sh\n(API=[^`]+)```[^`]*```text\n([^`]+)```/.exec(readFileSync('README.md', 'utf8'));
  const script = commands.replace('http://127.0.0.1:8787', server.url);
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { env: { PATH: process.env.PATH } });
  expect(stdout).toBe(shown);
  expect(stdout).toContain(' took ');

  expect(statSync(join(folder, 'keys.json')).mode & 0o077).toBe(0);
  const sameFolder = await runCommand(['serve'], { FIELDPOST_DATA: folder }).ended;
  expect(sameFolder.code).toBe(1);
  expect(sameFolder.stderr).toContain(`fieldpost: ${folder} is in use by another Fieldpost process.\n`);
  expect((await server.kill('SIGTERM')).code).toBe(0);
});

test('a bad setting or a busy port stops the start, and is named', async () => {
  await expect(startService({ FIELDPOST_RATE_LIMIT: 'maybe' })).rejects.toThrow(
    'FIELDPOST_RATE_LIMIT must be on or off',
  );
  await expect(startService({ PORT: 'http' })).rejects.toThrow('PORT must be a number');
  const first = await startService();
  const { port } = new URL(first.url);
  await expect(startService({ PORT: port })).rejects.toThrow(`Port ${port} is in use`);
  await first.stop();
});

test('after kill -9 in the middle of play, every acknowledged move is there', async () => {
  server = await serveProcess({ FIELDPOST_DATA: folder });
  const scripts = [1, 2, 3, 4].map((seed) => randomGame(seeded(seed), { plies: 200, attacks: 0.1 }));
  const games = await Promise.all(scripts.map((setups) => server.started({ variant: 'classic', setups })));
  const playUntilKilled = async (game, n) => {
    for (const move of scripts[n].moves) {
      await game.play(move);
      if (n === 0 && game.ply === 15) server.kill();
    }
  };
  const ends = await Promise.allSettled(games.map(playUntilKilled));
  expect(ends.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  await server.kill();

  const restarted = await startService({ FIELDPOST_DATA: folder }, { now: Date.now });
  for (const [n, { id, path, ply, red, blue }] of games.entries()) {
    const stored = (await restarted.anyone.all(`${path}/events`)).flatMap(({ move }) => move ?? []);
    expect([ply, ply + 1]).toContain(stored.length);
    expect(stored).toEqual(scripts[n].moves.slice(0, stored.length));
    await expectSnapshotsToMatchEvents(restarted.deps.table, id);
    const mover = restarted.as((ply % 2 === 0 ? red : blue).token);
    expect((await ok(mover.post(`${path}/moves`, { move: scripts[n].moves[ply], afterPly: ply }))).ply).toBe(ply + 1);
  }
  await restarted.stop();
});
