import { type Account, findAccount } from '#services/accounts/account.ts';
import { block, eitherBlocks } from '#services/accounts/blocking.ts';
import { CHAT_LOG } from '#services/logs/chat-log.ts';
import type { FetchedGame } from '#services/logs/game-log.ts';
import { transact } from '#services/logs/transact.ts';
import type { Deps } from '#services/platform/deps.ts';
import { type Chat, SILENCE, say } from '#shared/chat/chat.ts';
import type { View } from '#shared/game/shown.ts';
import { inviterOf } from '#shared/game/viewer.ts';
import { isRefused, type Refused } from '#shared/refusals/index.ts';
import { unfinishedGames } from '../games/lists.ts';
import { act } from '../games/playing.ts';
import { fetchGame } from '../games/reading.ts';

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
  const host = await findAccount(deps, inviterOf(view) ?? '');
  if (!host?.chat || eitherBlocks(account, host)) return view;
  const message = { from: account.handle, text: reason };
  const hasSpoken = ({ sent }: Chat): boolean => sent.some(({ player }) => player === account.handle);
  await transact(deps, CHAT_LOG, view.id, (chat) =>
    chat && hasSpoken(chat) ? [] : say(chat ?? SILENCE, message, [host.handle]),
  );
  return view;
}

/** Blocks a player, and declines their invitations, which could no longer be accepted. It is safe to repeat. */
export async function blockAndDecline(deps: Deps, account: Account, typed: string): Promise<Refused | null> {
  const other = await block(deps, account, typed);
  if (isRefused(other)) return other;
  for (const game of await unfinishedGames(deps, account.handle)) {
    const isTheirs = !game.you && inviterOf(game) === other.handle;
    // It is refused only if the invitation has ended meanwhile.
    if (isTheirs) await declineGame(deps, await fetchGame(deps, game.id), account, undefined);
  }
  return null;
}
