import type { Summary } from '../../../shared/game/shown.ts';
import { LOST_RACE, untilWon } from '../../adapters/table/contention.ts';
import type { Item } from '../../adapters/table/item.ts';
import type { Deps } from '../deps.ts';
import { CHAT_LOG } from '../games/chat.ts';
import { ORDERS_LOG, seatId } from '../games/orders-log.ts';
import { act } from '../games/playing.ts';
import { fetchGame } from '../games/reading.ts';
import { leaveLeague } from '../leagues/running.ts';
import { eraseLog, rewriteEvents } from '../logs/erasing.ts';
import { changeAddress, digestOf } from '../mail/addresses.ts';
import { type Account, accountKey, type Tombstone } from './account.ts';

const ITEMS_AT_A_TIME = 200;

/** One write takes away everything personal in the account, keeps its handle from being reused, and sets the timer for the rest. */
export async function deleteAccount(deps: Deps, { handle, email }: Account): Promise<null> {
  await untilWon(async () => {
    const { version = 0 } = (await deps.table.get(accountKey(handle))) ?? {};
    const value: Tombstone = { handle, deleted: true };
    return (await deps.table.replace(
      { ...accountKey(handle), value, version: version + 1, dueAt: deps.now() },
      version,
    ))
      ? null
      : LOST_RACE;
  });
  if (email?.confirmed) await changeAddress(deps, digestOf(email.address), { player: undefined });
  return null;
}

/** The game stays whole for the opponent. One that is running is resigned, so that they need not wait for its clock. */
async function leaveGame(deps: Deps, player: string, { id, you, finishedAt }: Summary): Promise<void> {
  if (!finishedAt) await act(deps, await fetchGame(deps, id), player, { type: you ? 'resign' : 'decline' });
  if (!you) return;
  await rewriteEvents(deps.table, CHAT_LOG, id, (event) =>
    event.type === 'said' && event.from === player ? { ...event, text: '' } : event,
  );
  await eraseLog(deps.table, ORDERS_LOG, seatId(id, you));
}

export async function runErasure(deps: Deps, timer: Item<Tombstone>): Promise<void> {
  const { handle } = timer.value;
  let count = 0;
  for await (const item of deps.table.query(timer.pk, { pageSize: ITEMS_AT_A_TIME })) {
    // The timer stays due, so the next sweep goes on from here.
    if (count++ > ITEMS_AT_A_TIME) return;
    if (item.sk === timer.sk) continue;
    if (item.sk.startsWith('game#')) await leaveGame(deps, handle, item.value as Summary);
    if (item.sk.startsWith('league#')) await leaveLeague(deps, item.sk.replace('league#', ''), handle);
    await deps.table.delete(item);
  }
  await deps.table.replace({ ...timer, dueAt: undefined }, timer.version ?? 0);
}
