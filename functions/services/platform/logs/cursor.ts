import type { Key } from '../../../adapters/table/item.ts';
import type { Deps } from '../deps.ts';

function cursorKey(log: string): Key {
  return { pk: log, sk: 'cursor' };
}

/** How many of a log's events have had all their effects. */
export async function cursorOf({ table }: Deps, log: string): Promise<number> {
  return (await table.get(cursorKey(log)))?.version ?? 0;
}

export async function moveCursor({ table }: Deps, log: string, seq: number): Promise<void> {
  await table.advance({ ...cursorKey(log), value: null, version: seq });
}
