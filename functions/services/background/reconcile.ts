import type { Item } from '../../adapters/table/item.ts';
import { SHARDS } from '../../adapters/table/schema.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { cursorOf } from '../platform/logs/cursor.ts';
import { lengthOf, logList } from '../platform/logs/log.ts';
import { pageOf } from '../platform/paging.ts';
import { react } from './reactor.ts';

export const RECONCILE = 'reconcile';
const LOGS_AT_A_TIME = 500;

interface Progress {
  readonly shard: number;
  readonly after?: string;
}

/**
 * Starts a search of every log for news that the reactor missed. The search is a timer for each shard, so it goes on
 * across crashes and time limits. One that is under way is left to finish, unless `again`.
 */
export async function startReconciling(deps: Deps, again = false): Promise<void> {
  await forAll(SHARDS, (shard) => {
    const value: Progress = { shard };
    const timer = { pk: `${RECONCILE}#${shard}`, sk: RECONCILE, value, version: deps.now(), dueAt: deps.now() };
    return again ? deps.table.put(timer) : deps.table.create(timer);
  });
}

/** Whether the log had news that the reactor had missed. */
export async function catchUp(deps: Deps, log: string): Promise<boolean> {
  const [cursor, length] = await Promise.all([cursorOf(deps, log), lengthOf(deps.table, log)]);
  if (cursor < length) await react(deps, log);
  return cursor < length;
}

export async function runReconcile(deps: Deps, timer: Item<Progress>): Promise<void> {
  const { shard, after } = timer.value;
  const firstCommits = deps.table.list(logList(shard), { after, pageSize: LOGS_AT_A_TIME + 1 });
  const logOf = ({ pk }: Item): string => pk;
  const { items, next } = await pageOf(firstCommits, LOGS_AT_A_TIME, logOf, logOf);
  await forAll(items, (log) =>
    // One log that always fails must not keep the search from the others.
    catchUp(deps, log).catch((error: unknown) => {
      deps.logger.error('A log could not be reconciled', { log, error });
      deps.wake(log);
    }),
  );
  if (next) await deps.table.revise(timer, { value: { shard, after: next }, dueAt: deps.now() });
  else await deps.table.delete(timer, timer.version ?? 0);
}
