import { type Said, SILENCE, say } from '../../../shared/chat/chat.ts';
import { opponentIn, type View } from '../../../shared/game/shown.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { type Account, findAccount } from '../accounts/account.ts';
import { eitherBlocks } from '../accounts/blocking.ts';
import type { FetchedGame } from '../games/game-log.ts';
import { act } from '../games/playing.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import { transact } from '../platform/logs/transact.ts';
import { CHAT_LOG } from './chat-log.ts';

export const MAX_DECLINE_REASON = 200;

/** Declines an invitation. Its reason is a line of the game's chat, which keeps it private and lets it be erased. */
export async function declineGame(
  deps: Deps,
  fetched: FetchedGame,
  account: Account,
  reason: string | undefined,
): Promise<View | Refused> {
  const view = await act(deps, fetched, account.handle, { type: 'decline' });
  if (isRefused(view) || !reason) return view;
  const host = await findAccount(deps, opponentIn(view, account.handle) ?? '');
  if (!host?.chat || eitherBlocks(account, host)) return view;
  const said: Said = {
    type: 'said',
    id: derivedId(view.id, 'declined'),
    from: account.handle,
    to: host.handle,
    text: reason,
  };
  await transact(deps, CHAT_LOG, view.id, (chat) => (chat?.sent.length ? [] : say(chat ?? SILENCE, said)));
  return view;
}
