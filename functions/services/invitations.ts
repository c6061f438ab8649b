import type { Summary } from '../../shared/game/shown.ts';
import { isRefused, type Refused, refuse } from '../../shared/refusals/index.ts';
import type { Deps } from './deps.ts';
import { gameOfLink, joinGame, previewGame } from './games/joining.ts';
import type { Account } from './players/account.ts';

export interface Invitation {
  readonly game?: Summary;
}

export async function previewInvitation(
  deps: Deps,
  code: string,
  viewer: string | null,
): Promise<Invitation | Refused> {
  const fetched = await gameOfLink(deps, code);
  if (!fetched) return refuse('not_found', 'This is no invitation of ours. Check that the link is whole.');
  const game = previewGame(fetched, viewer);
  return isRefused(game) ? game : { game };
}

export async function acceptInvitation(deps: Deps, code: string, account: Account): Promise<Invitation | Refused> {
  const fetched = await gameOfLink(deps, code);
  const joined = fetched && (await joinGame(deps, fetched, account, true));
  return isRefused(joined) ? joined : previewInvitation(deps, code, account.handle);
}
