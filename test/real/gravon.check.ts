import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useService } from '../support/use-service.ts';
import { readGames } from './archive.ts';

const api = useService();
const folder = join(process.env.REAL_DATA, 'gravon');
const games = readGames(process.env.REAL_DATA);

test.each(readdirSync(folder))('%s imports with its recorded result, or is refused by name', async (name) => {
  const file = readFileSync(join(folder, name));
  const { body } = await (await api.register()).post('/v1/imports', file);
  if (name.startsWith('ultimate')) return expect(body.detail).toContain('"ultimate lightning"');
  const { moves, result } = games.find(({ id }) => name.endsWith(`${id.replace(/^duell?/, '')}.xml`));
  const winner = ['red', 'blue', null][/winner="(\d)"/.exec(file.toString())[1] - 1];
  return expect(body).toMatchObject({ ply: moves.length, result: result ?? { winner, reason: 'resignation' } });
});
