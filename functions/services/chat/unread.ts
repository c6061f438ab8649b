import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { DAY } from '../../../shared/time/duration.ts';
import type { Key } from '../../adapters/table/item.ts';
import { playerKey } from '../accounts/account.ts';
import type { FetchedGame } from '../games/game-log.ts';
import { seatedView } from '../games/reading.ts';
import type { Deps } from '../platform/deps.ts';
import { loadHead } from '../platform/logs/log.ts';
import { collect } from '../platform/paging.ts';
import { privateTo } from '../platform/signals.ts';
import { CHAT_LOG } from './chat-log.ts';

const PREFIX = 'unread#';
const KEPT_FOR = 30 * DAY;

export interface Unread {
  readonly game: string;
  readonly seq: number;
}

function markKey(player: string, game: string): Key {
  return { pk: playerKey(player), sk: PREFIX + game };
}

/** Having read a message outranks being sent it, and the next outranks both, in whichever order they are stored. */
async function mark(deps: Deps, player: string, { game, seq }: Unread, isRead: boolean): Promise<void> {
  const value = isRead ? null : { game, seq };
  await deps.table.advance({
    ...markKey(player, game),
    value,
    version: 2 * seq + Number(isRead),
    expiresAt: deps.now() + KEPT_FOR,
  });
}

export function markUnread(deps: Deps, player: string, unread: Unread): Promise<void> {
  return mark(deps, player, unread, false);
}

export async function markRead(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  upTo: number,
): Promise<Refused | null> {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  const chat = await loadHead(deps.table, CHAT_LOG, view.id);
  if (!chat) return null;
  await mark(deps, player, { game: view.id, seq: Math.min(upTo, chat.seq) }, true);
  await deps.announce([privateTo([player], 'chat', view.id)]);
  return null;
}

export async function unreadChats(deps: Deps, player: string): Promise<Unread[]> {
  const marks = await collect(deps.table.query<Unread | null>(playerKey(player), { prefix: PREFIX }));
  return marks.flatMap(({ value, expiresAt = 0 }) => (value && expiresAt > deps.now() ? [value] : []));
}
