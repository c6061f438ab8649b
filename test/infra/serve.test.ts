import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { runCommand } from '../support/process.ts';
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

  expect(statSync(join(data.folder, 'keys.json')).mode & 0o077).toBe(0);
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
