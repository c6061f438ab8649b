import type { ClassicLevel } from 'classic-level';
import internals, { type StoredTable } from 'dynalite/db/index.js';
import { DUE_INDEX, LIST_INDEX } from '../../functions/adapters/table/schema.ts';

const BATCH = 1000;

function within(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix}\uffff` };
}

/**
 * dynalite writes an item and its index rows one after another, so a kill can leave either without the other. Its API
 * offers no safe way to mend that, so this works on its files, and package.json pins the version whose layout it knows.
 */
export async function rebuildIndexes(database: ClassicLevel): Promise<void> {
  for await (const [key, json] of database.iterator(within('table~'))) {
    const table: StoredTable = JSON.parse(json);
    // A kill during the very first start leaves the table for ever being created.
    await database.put(key, JSON.stringify({ ...table, TableStatus: 'ACTIVE' }));
    const rows = `index-global~${table.TableName}~`;
    await database.clear(within(rows));
    const batch: { type: 'put'; key: string; value: string }[] = [];
    for await (const item of database.values(within(`item-${table.TableName}~`))) {
      if (!item.includes(`"${LIST_INDEX.partitionKey}":`) && !item.includes(`"${DUE_INDEX.partitionKey}":`)) continue;
      for (const row of internals.getIndexActions(table.GlobalSecondaryIndexes, null, JSON.parse(item), table).puts) {
        batch.push({ type: 'put', key: `${rows}${row.index}~${row.key}`, value: JSON.stringify(row.item) });
      }
      if (batch.length >= BATCH) await database.batch(batch.splice(0));
    }
    await database.batch(batch);
  }
}
