import {
  type Details,
  type Notification,
  type NotificationType,
  passes,
} from '../../../shared/notifications/notification.ts';
import { DAY } from '../../../shared/time/duration.ts';
import { formatInstant, type Instant } from '../../../shared/time/instant.ts';
import { LOST_RACE, untilWon } from '../../adapters/table/contention.ts';
import { sortable } from '../../adapters/table/item.ts';
import { type Account, findAccount, playerKey } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { type Page, pageOf, type Stretch, where } from '../platform/paging.ts';
import { KEPT_FOR, messageId, owe } from './deliveries.ts';
import { mailNotice } from './letters.ts';

const PREFIX = 'notification#';
/** Far more than a player can be sent while one notification is kept. */
const SEQ_STRIDE = 100_000_000;

export interface Notice {
  readonly type: NotificationType;
  /** With `type` and `at`, it names the notification: however often it is given, it is sent once. */
  readonly cause: string;
  readonly at: Instant;
  readonly details: Details;
}

export type Numbered = Notification & { readonly id: string; readonly seq: number };

interface Entry {
  readonly notification: Numbered;
  /** The latest time of this and all earlier entries, which bounds the search for a repeat. */
  readonly latest: Instant;
}

function entryKey(seq: number): string {
  return PREFIX + sortable(seq, 16);
}

/** An inbox whose entries have all expired must not use their numbers again, or a poller would skip what follows. */
function firstSeq(account: Account, now: Instant): number {
  return Math.max(0, Math.floor((now - account.createdAt) / KEPT_FOR)) * SEQ_STRIDE + 1;
}

/** Adds a notification at the end of an inbox, unless it is there already. Gives it as it was first stored. */
function file(deps: Deps, account: Account, id: string, notification: Notification): Promise<Numbered> {
  const pk = playerKey(account.handle);
  const at = Date.parse(notification.timestamp);
  return untilWon(async () => {
    let last: Entry | undefined;
    for await (const { value } of deps.table.query<Entry>(pk, { prefix: PREFIX, descending: true, pageSize: 2 })) {
      last ??= value;
      if (value.notification.id === id) return value.notification;
      if (value.latest < at) break;
    }
    const seq = last ? last.notification.seq + 1 : firstSeq(account, deps.now());
    const value: Entry = { notification: { id, seq, ...notification }, latest: Math.max(at, last?.latest ?? at) };
    const stored = await deps.table.create({ pk, sk: entryKey(seq), value, expiresAt: deps.now() + KEPT_FOR + DAY });
    return stored ? value.notification : LOST_RACE;
  });
}

/** Puts a notification in a player's inbox and on its way to their webhooks and mailbox. It is safe to repeat. */
export async function notify(deps: Deps, player: string, { type, cause, at, details }: Notice): Promise<void> {
  const account = await findAccount(deps, player);
  if (!account) return;
  const id = messageId(at, player, type, cause);
  const filed = await file(deps, account, id, {
    type,
    timestamp: formatInstant(at),
    data: { player, ...details },
  });
  const notification = { type, timestamp: filed.timestamp, data: filed.data };
  const endpoints = account.endpoints.filter(({ disabled, events }) => !disabled && passes(events, type));
  await forAll(endpoints, (endpoint) => owe(deps, endpoint, id, notification));
  await mailNotice(deps, account, filed);
}

export function listNotifications(deps: Deps, player: string, { after, limit }: Stretch): Promise<Page<Numbered>> {
  const entries = deps.table.query<Entry>(playerKey(player), {
    prefix: PREFIX,
    after: entryKey(after),
    pageSize: limit + 1,
  });
  return pageOf(
    where(entries, ({ value }) => Date.parse(value.notification.timestamp) > deps.now() - KEPT_FOR),
    limit,
    ({ value }) => String(value.notification.seq),
    ({ value }) => value.notification,
  );
}
