import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { LOG_KINDS } from '../../functions/services/background/reactor.ts';
import { checkStore } from '../../functions/services/operating/check.ts';
import { withInstallation } from '../../infra/cli/installation.ts';
import {
  backUp,
  check,
  reconcile,
  restoreFrom,
  rotateKey,
  setRegistration,
  suspend,
} from '../../infra/cli/operations.ts';
import { breakingChanges } from '../../infra/scripts/breaking-changes.ts';
import { ok, outcome } from '../support/api.ts';
import { leagueAt } from '../support/leagues.ts';
import { runCommand } from '../support/process.ts';
import { removeFolder, startService, temporaryFolder } from '../support/service.ts';
import { spec } from '../support/spec.ts';

const root = temporaryFolder();
afterAll(() => removeFolder(root));

async function operate(name, operation, needs = {}) {
  let said;
  await withInstallation({ FIELDPOST_DATA: join(root, name) }, needs, async (installation) => {
    said = await operation(installation);
  });
  return said;
}
const serve = (name, overrides = {}) =>
  startService({ FIELDPOST_DATA: join(root, name), FIELDPOST_PUBLIC_URL: 'https://club.example' }, overrides);
const restoreTo = (name, file) => operate(name, (at) => restoreFrom(at, file), { creates: true });

test('a club moves by backup and restore, and rotating its key signs nobody out', async () => {
  const before = await serve('old');
  const game = await before.started();
  await game.play('a3-a8');
  const file = join(root, 'club.gz');
  await operate('old', (at) => backUp(at, file));
  await expect(restoreTo('old', file)).rejects.toThrow('in use by another Fieldpost process');
  await before.stop();

  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -40));
  await expect(restoreTo('new', `${file}.cut`)).rejects.toThrow('not a whole backup');
  const cutOff = (at) =>
    restoreFrom({ ...at, keys: { ...at.keys, write: () => Promise.reject(new Error('Cut off')) } }, file);
  await expect(operate('new', cutOff, { creates: true })).rejects.toThrow('Cut off');
  await expect(serve('new')).rejects.toThrow('A restore was cut off');
  await expect(operate('new', check)).rejects.toThrow('A restore was cut off');
  await restoreTo('new', file);
  await expect(restoreTo('new', file)).rejects.toThrow('not empty');
  await operate('new', (at) => rotateKey(at, false));
  const after = await serve('new');
  await ok(after.as(game.blue.token).post(`${game.path}/moves`, { move: 'f8-f7' }));
  await after.stop();

  await operate('new', (at) => rotateKey(at, true));
  const locked = await serve('new');
  expect(await outcome(locked.as(game.blue.token).get('/v1/me'))).toBe('401 invalid_token');
  await locked.stop();
});

test('beside a running server, the operator checks, reconciles, suspends and closes registration', async () => {
  const api = await serve('live', { wake: () => {} });
  const game = await api.started();
  await expect(operate('live', check)).rejects.toThrow('the reactor is behind');
  expect(await operate('live', reconcile)).toBe('Caught up on 1 of 1 logs.');
  expect(await operate('live', check)).toContain('agree');

  const { table } = api.deps;
  const row = await table.get({ pk: `player#${game.red.handle}`, sk: `under-way#${game.id}` });
  await table.put({ ...row, value: { ...row.value, ply: 9 } });
  await expect(operate('live', check)).rejects.toThrow('its row in player#');
  const [one, two] = await Promise.all(
    [1, 2].map((n) => table.get({ pk: `game#${game.id}`, sk: `commit#000000000${n}` })),
  );
  await table.put({ ...two, blob: one.blob });
  await expect(operate('live', check)).rejects.toThrow('its snapshot at 2 disagrees');

  cpSync(join(root, 'live'), join(root, 'copy'), { recursive: true });
  await operate('copy', (at) => setRegistration(at, 'close'));
  await api.register();

  await operate('live', (at) => suspend(at, game.red.handle, false));
  expect(await outcome(game.red.get('/v1/me'))).toBe('403 suspended');
  await operate('live', (at) => suspend(at, game.red.handle, true));
  expect(await outcome(game.red.get('/v1/me'))).toBe('200');
  await operate('live', (at) => setRegistration(at, 'close'));
  expect(await outcome(api.anyone.post('/v1/players', { handle: 'late' }))).toBe('403 registration_closed');
  await api.stop();
});

test('the command says in one line what is wrong, and its exit code tells failure from misuse', async () => {
  const variables = { FIELDPOST_DATA: join(root, 'missing') };
  const [failed, misused] = await Promise.all(
    [['check'], ['registration', 'ajar']].map((args) => runCommand(args, variables).ended),
  );
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/^fieldpost: There is no data folder.*\n$/) });
  expect([misused.code, existsSync(variables.FIELDPOST_DATA)]).toEqual([2, false]);
});

const RELEASES = readdirSync('test/fixtures').flatMap((name) => /^(.*)\.backup\.gz$/.exec(name)?.[1] ?? []);

test.each(RELEASES)('what release %s stored opens whole, and can be played on from', async (release) => {
  const { now, token, game, league, answers } = JSON.parse(
    readFileSync(`test/fixtures/${release}.answers.json`, 'utf8'),
  );
  await restoreTo(release, `test/fixtures/${release}.backup.gz`);
  let time = now;
  const api = await serve(release, { now: () => time, post: async () => ({ status: 200 }) });
  expect((await checkStore(api.deps, LOG_KINDS)).faults).toEqual([]);
  const player = api.as(token);
  for (const [path, answer] of Object.entries(answers)) expect(await player.read(path), path).toMatchObject(answer);

  time += 3_600_000;
  await api.settle();
  expect((await ok(player.post(`${game}/moves`, { move: 'a4-a8', afterPly: 2 }))).lastMove.battle.defender).toBe(
    'scout',
  );
  const running = leagueAt(
    api,
    league.id,
    null,
    league.players.map((each) => api.as(each.token, each.handle)),
  );
  await running.playOut();
  expect((await running.view()).status).toBe('complete');
  await api.stop();
});

test.each(RELEASES)('openapi.yaml breaks no program written against release %s', (release) => {
  expect(breakingChanges(parse(readFileSync(`test/fixtures/${release}.openapi.yaml`, 'utf8')), spec)).toEqual([]);
});

const moveOf = (document) => document.paths['/v1/games/{id}/moves'].post;
const bodyOf = (document) => moveOf(document).requestBody.content['application/json'].schema;

test.each([
  ['a lost route', 1, (next) => delete next.paths['/v1/seeks']],
  ['a lost field', 1, (next) => delete next.components.schemas.View.properties.ply],
  [
    'a field that may now be null',
    1,
    (next) => Object.assign(next.components.schemas.View.properties.ply, { type: ['integer', 'null'] }),
  ],
  ['a newly required input', 1, (next) => bodyOf(next).required.push('afterPly')],
  ['a tighter limit', 1, (next) => Object.assign(bodyOf(next).properties.move, { maxLength: 5 })],
  ['a lost error code', 1, (next) => Object.assign(moveOf(next).responses[409], { description: '`game_over`' })],
  ['a new field', 0, (next) => Object.assign(next.components.schemas.View.properties, { mood: { type: 'string' } })],
])('%s counts as %i breaking change', (_, count, change) => {
  const next = structuredClone(spec);
  change(next);
  expect(Math.min(1, breakingChanges(spec, next).length)).toBe(count);
});
