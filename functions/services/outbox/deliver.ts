import { createHmac } from 'node:crypto';
import { MAX_ATTEMPTS, nextAttempt } from '../../../shared/notifications/retries.ts';
import { webhookBody } from '../../../shared/notifications/webhook-body.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { SECOND } from '../../../shared/time/duration.ts';
import { formatInstant, type Instant } from '../../../shared/time/instant.ts';
import type { Say } from '../../../shared/words/say.ts';
import type { Outgoing } from '../../adapters/outbound/post.ts';
import { revise } from '../../adapters/table/documents.ts';
import type { Item } from '../../adapters/table/item.ts';
import { type Endpoint, findAccount, liveEndpoints, sayToPlayer, updateAccount } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { first, where } from '../platform/paging.ts';
import { type Attempt, type Delivery, deliveryKey } from './deliveries.ts';
import { endpointOf, withEndpoint } from './endpoints.ts';
import { notify } from './notify.ts';

/** Longer than an attempt can take. */
const CLAIMED_FOR = 20 * SECOND;

/** The request as Standard Webhooks specifies it, with one signature for each secret in use. */
function signed(endpoint: Endpoint, { id, notification }: Delivery, say: Say, now: Instant): Outgoing {
  const body = webhookBody(endpoint, notification, say);
  const timestamp = String(Math.floor(now / 1000));
  const { secret, previous } = endpoint;
  const signatures = [secret, ...(previous && previous.until > now ? [previous.secret] : [])].map((each) => {
    const key = Buffer.from(each.replace('whsec_', ''), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Fieldpost',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.join(' '),
  };
  return { url: new URL(endpoint.url), headers, body };
}

async function announceDisabled(deps: Deps, player: string, { id, disabled }: Endpoint): Promise<void> {
  if (!disabled || disabled.reason === 'paused') return;
  const details = { webhook: id, reason: disabled.reason };
  await notify(deps, player, { type: 'webhook.disabled', cause: id, at: disabled.at, details });
}

async function disable(deps: Deps, player: string, id: string, reason: 'gone' | 'failing'): Promise<void> {
  const updated = await updateAccount(deps, player, (account) => {
    const endpoint = endpointOf(account, id);
    if (isRefused(endpoint) || endpoint.disabled) return account;
    return withEndpoint(account, { ...endpoint, disabled: { at: deps.now(), reason } });
  });
  const endpoint = endpointOf(updated, id);
  if (!isRefused(endpoint)) await announceDisabled(deps, player, endpoint);
}

/** Discord and Slack answer for a webhook that has been deleted as others do for a passing fault. */
function isGone({ format }: Endpoint, status: number): boolean {
  return status === 410 || (format !== 'standard' && [401, 403, 404].includes(status));
}

/** One message that an endpoint chokes on is no lasting failure, if it has taken a later one. */
async function tookAnyLater(deps: Deps, { pk, sk, value }: Item<Delivery>): Promise<boolean> {
  const { sk: prefix } = deliveryKey(value.notification.data.player, value.endpoint);
  const later = deps.table.query<Delivery>(pk, { prefix, after: sk, pageSize: 20 });
  return (await first(where(later, (other) => other.value.state === 'delivered'))) !== undefined;
}

/** Makes one attempt at a delivery. Its timer is moved last, so a crash at any point leads to another attempt. */
async function attemptDelivery(deps: Deps, item: Item<Delivery>): Promise<void> {
  const delivery = item.value;
  const { player } = delivery.notification.data;
  const store = async (changes: Partial<Delivery>, dueAt?: Instant): Promise<void> => {
    await revise(deps.table, item, { value: { ...delivery, ...changes, claimedUntil: undefined }, dueAt });
  };

  const account = await findAccount(deps, player);
  const endpoint = account && liveEndpoints(account, deps.now()).find(({ id }) => id === delivery.endpoint);
  if (!account || !endpoint) return deps.table.delete(item, item.version ?? 0);
  if (endpoint.disabled) {
    await announceDisabled(deps, player, endpoint);
    return store({ state: 'failed' });
  }

  const sentAt = deps.now();
  const outcome = await deps.post(signed(endpoint, delivery, sayToPlayer(deps, account), sentAt));
  const answer = 'status' in outcome ? outcome : undefined;
  const attempt: Attempt = {
    at: formatInstant(sentAt),
    status: answer?.status ?? null,
    failure: 'failure' in outcome ? outcome.failure : null,
  };
  const attempts = [...delivery.attempts, attempt].slice(-MAX_ATTEMPTS);
  if (answer && answer.status >= 200 && answer.status < 300) return store({ state: 'delivered', attempts });

  const failures = delivery.failures + 1;
  if (answer && isGone(endpoint, answer.status)) await disable(deps, player, endpoint.id, 'gone');
  else if (delivery.notification.type !== 'webhook.ping') {
    const retryAt = nextAttempt(failures, answer?.retryAfter, deps.now(), Math.random);
    if (retryAt !== null) return store({ failures, attempts }, retryAt);
    if (!(await tookAnyLater(deps, item))) await disable(deps, player, endpoint.id, 'failing');
  }
  return store({ state: 'failed', failures, attempts });
}

/** The queue may hand one delivery to two workers at once, and a chat service would show both. So it is claimed first. */
export async function deliver(deps: Deps, item: Item<Delivery>): Promise<void> {
  if ((item.value.claimedUntil ?? 0) > deps.now()) return;
  const value = { ...item.value, claimedUntil: deps.now() + CLAIMED_FOR };
  if (await revise(deps.table, item, { value }))
    await attemptDelivery(deps, { ...item, version: (item.version ?? 0) + 1 });
}
