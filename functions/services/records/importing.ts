import type { Imported } from '../../../shared/game/events.ts';
import type { View } from '../../../shared/game/shown.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { packMoves } from '../../../shared/records/imported.ts';
import { verifyRecord } from '../../../shared/records/verify.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { DAY } from '../../../shared/time/duration.ts';
import type { Account } from '../accounts/account.ts';
import { GAME_LOG } from '../games/game-log.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import { transact } from '../platform/logs/transact.ts';
import { type Quota, spend } from '../platform/quota.ts';
import { readRecordFile } from './record-file.ts';

export const IMPORTS: Quota = {
  name: 'import',
  count: 100,
  per: DAY,
  detail: 'You have imported as many games as one day allows.',
};

/** Stores a finished game for its importer alone, with no players, since a file could name anyone. The same game gets the same id. */
export async function importGame(deps: Deps, account: Account, file: Uint8Array): Promise<View | Refused> {
  const record = await readRecordFile(file);
  if (isRefused(record)) return record;
  const verified = verifyRecord(record);
  if (isRefused(verified)) return verified;
  const { variant, rules, setups, result } = record;
  if (setups.length === 0)
    return refuse('invalid_record', 'This game never began, so there is nothing to step through.');
  const moves = packMoves(record.moves);
  const id = derivedId(
    account.secret,
    'import',
    moves,
    JSON.stringify([result, setups.map(({ squares }) => squares.map(({ rank }) => rank))]),
  );
  const terms = {
    variant,
    rules,
    clock: { perMove: 3 * DAY },
    timeout: 'automatic',
    allowLeave: false,
    pauseWeekends: false,
    visibility: 'private',
    rated: false,
  } as const;
  const imported: Imported = { type: 'imported', id, by: account.handle, terms, setups, moves, result };
  const head = await transact(deps, GAME_LOG, id, async (game) =>
    game ? [] : ((await spend(deps, IMPORTS, account.handle)) ?? [imported]),
  );
  return isRefused(head) ? head : viewOf(head.state, account.handle);
}
