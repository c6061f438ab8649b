import { type Chat, SILENCE, say } from '../../../shared/chat/chat.ts';
import type { View } from '../../../shared/game/shown.ts';
import { opponentsIn } from '../../../shared/game/viewer.ts';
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
  const host = await findAccount(deps, view.host ?? opponentsIn(view, account.handle)[0] ?? '');
  if (!host?.chat || eitherBlocks(account, host)) return view;
  const message = { id: derivedId(view.id, 'declined'), from: account.handle, text: reason };
  const hasSpoken = ({ sent }: Chat): boolean => sent.some(({ player }) => player === account.handle);
  await transact(deps, CHAT_LOG, view.id, (chat) =>
    chat && hasSpoken(chat) ? [] : say(chat ?? SILENCE, message, [host.handle]),
  );
  return view;
}
