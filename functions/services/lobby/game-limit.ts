import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { updateDocument } from '../../adapters/table/documents.ts';
import { playerKey } from '../accounts/account.ts';
import { unfinishedGames } from '../games/lists.ts';
import type { Deps } from '../platform/deps.ts';

const MAX_UNFINISHED_GAMES = 1000;

/**
 * Why a player may not take on another game; null if they may. Counting their games is dear, so the room that a count
 * finds is stored and used up before they are counted again. Invitations that they have not taken do not count.
 */
export async function checkGameLimit(deps: Deps, player: string): Promise<Refused | null> {
  const key = { pk: playerKey(player), sk: 'room' };
  const full = refuse('limit_reached', phrase('game.limit', { most: MAX_UNFINISHED_GAMES }));
  const taken = await updateDocument<number>(deps.table, key, (room) =>
    room === 0 ? full : (room ?? MAX_UNFINISHED_GAMES) - 1,
  );
  if (!isRefused(taken)) return null;
  const room = MAX_UNFINISHED_GAMES - (await unfinishedGames(deps, player)).filter(({ you }) => you).length;
  if (room <= 0) return full;
  await updateDocument<number>(deps.table, key, () => room - 1);
  return null;
}
