import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { sortable } from '#adapters/table/item.ts';
import { openDatabase } from '#adapters/table/sqlite/database.ts';
import { SqliteTable } from '#adapters/table/sqlite/sqlite-table.ts';
import { collect } from '#services/platform/paging.ts';
import { useDataFolder } from '../../support/use-service.ts';

const data = useDataFolder();
let file;
let table;
beforeEach(() => {
  file = join(data.folder, 'test.sqlite');
  table = new SqliteTable(file);
});
afterEach(() => table.close());

const itemOf = (n, value = null) => ({ pk: 'items', sk: sortable(n), value });

test('every commit waits for the disk', () => {
  const database = openDatabase(file);
  expect(database.prepare('SELECT * FROM pragma_journal_mode, pragma_synchronous').get()).toEqual({
    journal_mode: 'wal',
    synchronous: 2,
  });
  database.close();
});

test('no read shows a write before its commit, and writes made together share one', async () => {
  const logSize = () => statSync(`${file}-wal`).size;
  const growthBy = async (items) => {
    const before = logSize();
    const writes = Promise.all(items.map((item) => table.put(item)));
    expect(await table.get(items[0])).toBeNull();
    await writes;
    expect(await table.get(items[0])).toEqual(items[0]);
    return logSize() - before;
  };
  expect(await growthBy([1, 2, 3, 4, 5, 6, 7, 8].map((n) => itemOf(n)))).toBe(await growthBy([itemOf(9)]));
});

test('a scan is of one instant, whatever another process writes meanwhile', async () => {
  const numbers = Array.from({ length: 2500 }, (_, n) => n);
  await Promise.all(numbers.map((n) => table.put(itemOf(n, 'before'))));
  const [other, scan] = [new SqliteTable(file), table.scan()];
  await scan.next();
  await Promise.all([other.put(itemOf(2400, 'after')), other.delete(itemOf(2401)), other.put(itemOf(9000, 'after'))]);
  expect((await collect(scan)).map(({ value }) => value)).toEqual(Array(2499).fill('before'));
  await other.close();
});

test('a database of a later release is not opened', () => {
  const database = openDatabase(file);
  database.exec('PRAGMA user_version = 1000');
  database.close();
  expect(() => new SqliteTable(file)).toThrow('a later release');
});
