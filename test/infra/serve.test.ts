import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from 'vitest';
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
  await expect(startService({ PORT: 'http' })).rejects.toThrow('PORT must be a whole number');
  const first = await startService();
  const { port } = new URL(first.url);
  await expect(startService({ PORT: port })).rejects.toThrow(`Port ${port} is in use`);
  await first.stop();
});
