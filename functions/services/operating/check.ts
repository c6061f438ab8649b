import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { SHARDS } from '../../adapters/table/schema.ts';
import { findAccount } from '../accounts/account.ts';
import { logKindNamed } from '../background/reactor.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { rowsOf } from '../games/lists.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { cursorOf } from '../platform/logs/cursor.ts';
import { loadHead, logList, replayChecked } from '../platform/logs/log.ts';
import type { Progress } from './backup.ts';

const SECOND_LOOK_MS = 2000;

export async function* allLogs({ table }: Deps): AsyncGenerator<string> {
  for (const shard of SHARDS) for await (const { pk } of table.list(logList(shard))) yield pk;
}

/** As they would be stored, where a field that is undefined is no field. */
function areAlike(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one ?? null)), JSON.parse(JSON.stringify(other ?? null)));
}

async function rowFaults(deps: Deps, id: string): Promise<string[]> {
  const game = (await loadHead(deps.table, GAME_LOG, id))?.state;
  const faults: string[] = [];
  for (const row of game ? rowsOf(game, []) : []) {
    const stored = await deps.table.get(row);
    const isErased =
      !stored && row.pk.startsWith('player#') && !(await findAccount(deps, row.pk.replace('player#', '')));
    if (!isErased && !areAlike([stored?.value, stored?.listing], [row.value, row.listing]))
      faults.push(`its row in ${row.pk} disagrees with it at event ${row.version}`);
  }
  return faults;
}

async function faultsOf(deps: Deps, log: string): Promise<string[]> {
  const [name = '', id = ''] = log.split('#');
  const kind = logKindNamed(name);
  if (!kind) return ['it is of an unknown kind'];
  try {
    const length = await replayChecked(deps.table, kind, id, areAlike);
    const cursor = await cursorOf(deps, log);
    if (cursor < length) return [`the reactor is behind on it, at event ${cursor}; run \`fieldpost reconcile\``];
    return name === GAME_LOG.name ? await rowFaults(deps, id) : [];
  } catch (error) {
    if (error instanceof RangeError) return [error.message];
    throw error;
  }
}

/** Replays every log, and compares each snapshot and each row of a game list with it. */
export async function checkStore(
  deps: Deps,
  progress: Progress = () => {},
): Promise<{ logs: number; faults: string[] }> {
  const suspects = new Map<string, string[]>();
  let logs = 0;
  await forAll(allLogs(deps), async (log) => {
    const faults = await faultsOf(deps, log);
    if (faults.length > 0) suspects.set(log, faults);
    progress(++logs);
  });
  // While games go on the reactor is always a moment behind, so only what is still the same a little later counts.
  if (suspects.size > 0) await sleep(SECOND_LOOK_MS);
  const faults: string[] = [];
  await forAll(suspects, async ([log, before]) => {
    const lasting = (await faultsOf(deps, log)).filter((fault) => before.includes(fault));
    faults.push(...lasting.map((fault) => `${log}: ${fault}`));
  });
  return { logs, faults };
}
