import { type Details, type NotificationType, passes } from '../../../shared/notifications/notification.ts';
import { formatInstant, type Instant } from '../../../shared/time/instant.ts';
import { findAccount } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { messageId, oweDelivery } from './deliveries.ts';
import { fileNotification } from './inbox.ts';
import { mailNotice } from './letters.ts';

export interface Notice {
  readonly type: NotificationType;
  /** With `type` and `at`, it names the notification: however often it is given, it is sent once. */
  readonly cause: string;
  readonly at: Instant;
  readonly details: Details;
}

/** Puts a notification in a player's inbox and on its way to their webhooks and mailbox. It is safe to repeat. */
export async function notify(deps: Deps, player: string, { type, cause, at, details }: Notice): Promise<void> {
  const account = await findAccount(deps, player);
  if (!account) return;
  const id = messageId(at, player, type, cause);
  const filed = await fileNotification(deps, account, id, {
    type,
    timestamp: formatInstant(at),
    data: { player, ...details },
  });
  const notification = { type, timestamp: filed.timestamp, data: filed.data };
  const endpoints = account.endpoints.filter(({ disabled, events }) => !disabled && passes(events, type));
  await forAll(endpoints, (endpoint) => oweDelivery(deps, endpoint, id, notification));
  await mailNotice(deps, account, filed);
}
