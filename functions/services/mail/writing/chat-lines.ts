import type { Key } from '../../../adapters/table/item.ts';
import { playerKey } from '../../accounts/account.ts';
import { type Message, messagesTo } from '../../chat/chat.ts';
import type { Deps } from '../../platform/deps.ts';

const LINES_IN_A_MAIL = 50;

/** How far a game's chat has been mailed to a player. */
export interface ChatMark {
  readonly game: string;
  readonly seq: number;
}

function markKey(player: string, game: string): Key {
  return { pk: playerKey(player), sk: `chat-mailed#${game}` };
}

/** What the opponent has said that no mail has brought yet. */
export async function unmailedChat(deps: Deps, player: string, game: string): Promise<readonly Message[]> {
  const after = (await deps.table.get(markKey(player, game)))?.version ?? 0;
  return (await messagesTo(deps, game, player, { after, limit: LINES_IN_A_MAIL })).items;
}

export async function noteChatMailed(deps: Deps, player: string, { game, seq }: ChatMark): Promise<void> {
  await deps.table.advance({ ...markKey(player, game), value: null, version: seq });
}
