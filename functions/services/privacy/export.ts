import type { Summary } from '../../../shared/game/shown.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import type { Item } from '../../adapters/table/item.ts';
import { playerKey } from '../accounts/account.ts';
import type { Caller } from '../accounts/caller.ts';
import { leaveOf } from '../accounts/leave.ts';
import { readChat } from '../chat/chat.ts';
import { UNDER_WAY } from '../games/list-rows.ts';
import { readOrders } from '../games/orders.ts';
import { fetchGame, listEvents, summarizeGame } from '../games/reading.ts';
import { seeksOf } from '../lobby/seeking.ts';
import { showEndpoint } from '../outbox/endpoints.ts';
import { FILED_LATE } from '../outbox/inbox.ts';
import type { Deps } from '../platform/deps.ts';
import type { Page } from '../platform/paging.ts';
import { showMe } from '../sign-in/preferences.ts';
import { showToken } from '../sign-in/tokens.ts';

/** A page ends once it has passed either, to stay well within what a Lambda may answer. */
const PAGE_BYTES = 1_000_000;
const PAGE_ITEMS = 100;
const ALL = { after: 0, limit: 10_000 };

/** Kinds of item that say nothing that another does not. */
const BOOKKEEPING = [UNDER_WAY, FILED_LATE];

export interface Exported {
  readonly kind: string;
  readonly id: string;
  readonly data: unknown;
}

async function dataOf(deps: Deps, caller: Caller, kind: string, { value }: Item): Promise<unknown> {
  const { handle, grants, endpoints, blocked } = caller.account;
  if (kind === 'account') {
    return {
      ...showMe(caller),
      tokens: grants.map(showToken),
      webhooks: endpoints.map(showEndpoint),
      blocked,
      seeks: await seeksOf(deps, handle),
      leave: await leaveOf(deps, handle),
    };
  }
  if (kind !== 'game') return value;
  const game = await fetchGame(deps, (value as Summary).id);
  const parts = await Promise.all([
    listEvents(deps, game, handle, ALL),
    readChat(deps, game, handle, ALL),
    readOrders(deps, game, handle),
  ]);
  const [events, chat, orders] = parts.map((part) => (isRefused(part) ? null : 'items' in part ? part.items : part));
  const summary = summarizeGame(game, handle);
  return { ...(isRefused(summary) ? (value as Summary) : summary), events, chat, orders };
}

/** Everything that is kept about a player, each game as they may see it. Secrets are left out. */
export async function exportData(deps: Deps, caller: Caller, cursor: string | undefined): Promise<Page<Exported>> {
  const items: Exported[] = [];
  let bytes = 0;
  const after = cursor ? Buffer.from(cursor, 'base64url').toString() : undefined;
  for await (const item of deps.table.query(playerKey(caller.account.handle), {
    after: after && /^[a-z]/.test(after) ? after : undefined,
    pageSize: PAGE_ITEMS,
  })) {
    const [kind = '', ...id] = item.sk.split('#');
    if (BOOKKEEPING.includes(kind)) continue;
    const data = await dataOf(deps, caller, kind, item);
    bytes += JSON.stringify(data).length;
    if (items.push({ kind, id: id.join('/'), data }) === PAGE_ITEMS || bytes > PAGE_BYTES)
      return { items, next: Buffer.from(item.sk).toString('base64url') };
  }
  return { items, next: null };
}
