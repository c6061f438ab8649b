import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { closeDatabase, openDatabase } from '#adapters/table/sqlite/database.ts';
import { SqliteTable } from '#adapters/table/sqlite/sqlite-table.ts';
import { healthOf } from '#services/operating/status.ts';
import { noteUptime } from '#services/platform/outages.ts';
import { collect, where } from '#services/platform/paging.ts';
import { DAY } from '#shared/time/duration.ts';
import { backUp, check, reconcile } from '../../infra/cli/operations.ts';
import { replaceKeys, restoreOrGiveKeys } from '../../infra/cli/recovery.ts';
import { outcome } from '../support/api.ts';
import { useClubs } from '../support/clubs.ts';
import { serveProcess } from '../support/process.ts';
import { startService } from '../support/service.ts';

const { root, operate, serve } = useClubs();
const at = (...names) => join(root, ...names);
const restore = (name, file) => restoreOrGiveKeys({ FIELDPOST_DATA: at(name) }, file);
const daysIn = (folder) =>
  readdirSync(folder).flatMap((name) => /^fieldpost-(.{10})T.*daily.*gz$/.exec(name)?.[1] ?? []);
const statusOf = async ({ deps }) => (await healthOf(deps)).find(({ topic }) => topic === 'backup');
let said;
beforeAll(() => {
  said = vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterAll(() => said.mockRestore());

async function serveDaily(name, folder = at(`${name}-backups`)) {
  const api = await startService({ FIELDPOST_DATA: at(name), FIELDPOST_BACKUP_DIR: folder });
  await noteUptime(api.deps.table, api.clock.now);
  const look = async (after = 0) => api.pass(after).then(() => api.backups.look());
  return { ...api, look, days: () => daysIn(folder) };
}

test('a server makes a backup as it starts, from which its players play on', async () => {
  const before = await serve('start');
  const player = await before.register();
  await before.stop();
  const server = await serveProcess({ FIELDPOST_DATA: at('start'), FIELDPOST_BACKUP_DIR: at('first') });
  await vi.waitUntil(() => existsSync(at('first')) && daysIn(at('first')).length, 20_000).finally(() => server.kill());
  await restore('started', at('first', readdirSync(at('first'))[0]));
  const after = await serve('started');
  expect(await outcome(after.as(player.token).get('/v1/me'))).toBe('200');
  await after.stop();
});

test('backups are thinned to days, weeks and months, but not by a wrong clock or another club', async () => {
  const api = await serveDaily('thin');
  await api.look();
  const [own] = readdirSync(at('thin-backups'));
  const dated = (time) => own.replace('2027-01-04', new Date(time).toISOString().slice(0, 10));
  for (let ago = 1; ago < 300; ago++) writeFileSync(at('thin-backups', dated(api.clock.now - ago * DAY)), '');
  const others = ['fieldpost-2020-01-01.gz', `${dated(0)}.keep`, 'notes.txt'];
  for (const name of [...others, `${own}.part`]) writeFileSync(at('thin-backups', name), '');

  const other = await serveDaily('other', at('thin-backups'));
  await other.look();
  await other.stop();
  expect(api.days()).toHaveLength(301);

  await api.look('P1D');
  const kept = [
    ...['08-31', '09-30', '10-31', '11-30', '12-20', '12-27', '12-30', '12-31'].map((day) => `2026-${day}`),
    ...['01', '02', '03', '04', '04', '05'].map((day) => `2027-01-${day}`),
  ];
  expect(api.days()).toEqual(kept);
  expect(
    readdirSync(at('thin-backups'))
      .filter((name) => !/daily-\w+\.gz$/.test(name))
      .sort(),
  ).toEqual(others.sort());

  api.clock.pass(300 * DAY);
  await api.backups.look();
  expect(api.days()).toEqual(kept);
  await api.look('PT11M');
  expect(api.days()).toHaveLength(kept.length - 2);
  await api.stop();
});

test('a failure is told and tried again, a damaged backup does not count, and the setting can be dropped', async () => {
  writeFileSync(at('ill-backups'), '');
  const api = await serveDaily('ill');
  expect(await api.look()).toBe(false);
  expect(await statusOf(api)).toMatchObject({ isBad: true, text: expect.stringContaining('ill-backups') });
  rmSync(at('ill-backups'));
  await api.look();
  await api.look('PT1H');
  expect([(await statusOf(api)).isBad, api.days()]).toEqual([false, ['2027-01-04']]);
  await api.stop();

  for (const [damage, count] of [
    [false, 1],
    [true, 2],
  ]) {
    if (damage) writeFileSync(at('ill-backups', readdirSync(at('ill-backups'))[0]), 'x');
    const again = await serveDaily('ill');
    await again.look('PT2H');
    expect(again.days()).toHaveLength(count);
    await again.stop();
  }

  const without = await serve('ill');
  await without.pass('P3D');
  expect((await statusOf(without)).isBad).toBe(true);
  await without.backups.look();
  expect((await statusOf(without)).isBad).toBe(false);
  await without.stop();
});

function formatOf(name) {
  const database = openDatabase(at(name, 'fieldpost.sqlite'));
  const { user_version } = database.prepare('PRAGMA user_version').get();
  closeDatabase(database);
  return user_version;
}

test('a backup comes before a migration, stays for 30 days of running, and without it nothing is migrated', async () => {
  const { now } = JSON.parse(readFileSync('test/fixtures/0.2.0.folder.json', 'utf8'));
  for (const name of ['old', 'reconciled']) cpSync('test/fixtures/0.2.0.folder', at(name), { recursive: true });
  await expect(serveDaily('old', at('old', 'keys.json'))).rejects.toThrow('The data was not upgraded');
  // Release 0.2.0 opens format 1, and no higher.
  expect(formatOf('old')).toBe(1);
  let time = now;
  await (await serve('old', { now: () => time })).stop();
  expect(formatOf('old')).toBe(2);
  const api = await serve('old', { now: () => time });
  const made = () => readdirSync(at('old', 'backups'));
  expect(made()).toEqual([expect.stringMatching(/before-upgrade\.gz$/)]);
  expect(String(gunzipSync(readFileSync(at('old', 'backups', made()[0]))))).not.toContain('"migrating"');
  await noteUptime(api.deps.table, time);
  for (const [days, isUp, count] of [
    [300, false, 1],
    [29, true, 1],
    [2, true, 0],
  ]) {
    time += days * DAY;
    if (isUp) await api.pass(0);
    await api.backups.look();
    expect(made()).toHaveLength(count);
  }
  await api.stop();

  await operate('reconciled', reconcile);
  expect(readdirSync(at('reconciled', 'backups'))).toHaveLength(1);
  await (await serve('fresh')).stop();
  expect(existsSync(at('fresh', 'backups'))).toBe(false);
  expect([formatOf('reconciled'), formatOf('fresh')]).toEqual([2, 2]);
});

test('the backup from before a conversion has all that the old database had', async () => {
  cpSync('test/fixtures/0.1.0.stopped', at('level'), { recursive: true });
  const itemsOf = (name) =>
    operate(name, ({ deps }) => collect(where(deps.table.scan(), ({ pk }) => pk !== 'service')));
  const converted = await itemsOf('level');
  expect(converted.length).toBeGreaterThan(100);
  await restore('from-level', at('level', 'backups', readdirSync(at('level', 'backups'))[0]));
  expect(await itemsOf('from-level')).toEqual(converted);
});

const WHOLE = readFileSync('test/fixtures/0.2.0.backup.gz');
const flipped = (bytes, place) => bytes.map((byte, each) => (each === place ? byte ^ 1 : byte));
const stored = gzipSync(gunzipSync(WHOLE), { level: 0 });

test.each(
  Object.entries({
    'cut in half': WHOLE.subarray(0, WHOLE.length / 2),
    'cut in its checksum': WHOLE.subarray(0, -4),
    'flipped in the middle': flipped(WHOLE, WHOLE.length >> 1),
    'flipped in its checksum': flipped(WHOLE, WHOLE.length - 6),
    'flipped into other good JSON': flipped(stored, stored.indexOf('game#') + 1),
    'not gzip': gunzipSync(WHOLE),
    'two in one': Buffer.concat([WHOLE, WHOLE]),
    'without keys': gzipSync('{"format":"fieldpost-backup","version":1,"keys":""}\n{"items":0}\n'),
    empty: '',
    'a folder': null,
  }),
)('a backup that is %s is refused in a sentence, and changes nothing', async (name, bytes) => {
  if (bytes === null) mkdirSync(at(name));
  else writeFileSync(at(name), bytes);
  await expect(restore('untouched', at(name))).rejects.toThrow(/ is (not a whole backup|a folder)[^.\n]+\.$/);
  expect(existsSync(at('untouched'))).toBe(false);
});

async function club(name) {
  const api = await serve(name);
  const early = await api.register();
  await operate(name, (installation) => backUp(installation, at(`${name}.gz`)));
  const late = await api.register();
  await api.stop();
  return async () => {
    const again = await serve(name);
    const answers = await Promise.all([early, late].map(({ token }) => outcome(again.as(token).get('/v1/me'))));
    await again.stop();
    return answers.map((answer) => answer === '200');
  };
}

async function expectRefused(name, words) {
  await expect(serve(name)).rejects.toThrow(words);
  await expect(operate(name, check)).rejects.toThrow(words);
  await expect(restore(name, at(name))).rejects.toThrow('is a folder');
  await expect(serve(name)).rejects.toThrow(words);
}

test('a database without its keys is refused, until it gets them from a backup or gets new ones', async () => {
  const signedIn = await club('keyless');
  rmSync(at('keyless', 'keys.json'));
  await expectRefused('keyless', 'keys.json is missing');
  await restore('keyless', at('keyless.gz'));
  expect(await signedIn()).toEqual([true, true]);
  rmSync(at('keyless', 'keys.json'));
  await replaceKeys({ FIELDPOST_DATA: at('keyless') });
  expect(await signedIn()).toEqual([false, false]);
});

test.each(
  Object.entries({
    missing: () => {},
    truncated: (file) => writeFileSync(file, ''),
    blank: (file) => new SqliteTable(file).close(),
  }),
)('keys beside a %s database are refused, until a restore', async (name, leave) => {
  const signedIn = await club(name);
  for (const ending of ['', '-wal', '-shm']) rmSync(at(name, `fieldpost.sqlite${ending}`), { force: true });
  await leave(at(name, 'fieldpost.sqlite'));
  await expectRefused(name, 'is missing or empty');
  await restore(name, at(`${name}.gz`));
  expect(await signedIn()).toEqual([true, false]);
});

test('a first start that is cut off, before it has keys or just after, can be made again', async () => {
  mkdirSync(at('half', 'keys.json.new'), { recursive: true });
  await expect(serve('half')).rejects.toThrow('EISDIR');
  rmSync(at('half', 'keys.json.new'), { recursive: true });
  const other = await startService();
  await expect(startService({ FIELDPOST_DATA: at('half'), PORT: new URL(other.url).port })).rejects.toThrow('in use');
  await other.stop();
  const api = await serve('half');
  await api.register();
  await api.stop();
});
