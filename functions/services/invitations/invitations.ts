import type { Summary } from '../../../shared/game/shown.ts';
import type { LeagueView } from '../../../shared/league/view.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Account } from '../accounts/account.ts';
import type { FetchedGame } from '../games/reading.ts';
import { joinLeague } from '../leagues/commands.ts';
import { invitationOfLink } from '../leagues/contacts.ts';
import { viewLeague } from '../leagues/reading.ts';
import { gameOfLink, joinGame, previewGame } from '../lobby/joining.ts';
import type { Deps } from '../platform/deps.ts';

export interface Invitation {
  readonly game?: Summary;
  readonly league?: LeagueView;
}

export function gameInvitation(fetched: FetchedGame, viewer: string | null): Invitation | Refused {
  const game = previewGame(fetched, viewer);
  return isRefused(game) ? game : { game };
}

export async function leagueInvitation(deps: Deps, id: string, viewer: string | null): Promise<Invitation | Refused> {
  const league = await viewLeague(deps, id, viewer);
  return isRefused(league) ? league : { league };
}

export async function previewInvitation(
  deps: Deps,
  code: string,
  viewer: string | null,
): Promise<Invitation | Refused> {
  const entry = await invitationOfLink(deps, code);
  if (entry) return leagueInvitation(deps, entry.league, viewer);
  const fetched = await gameOfLink(deps, code);
  if (!fetched) return refuse('not_found', phrase('invitation.unknown'));
  return gameInvitation(fetched, viewer);
}

export async function acceptInvitation(deps: Deps, code: string, account: Account): Promise<Invitation | Refused> {
  const [entry, fetched] = await Promise.all([invitationOfLink(deps, code), gameOfLink(deps, code)]);
  const joined = entry
    ? await joinLeague(deps, entry.league, account.handle, { ref: entry.ref })
    : fetched && (await joinGame(deps, fetched, account, true));
  return isRefused(joined) ? joined : previewInvitation(deps, code, account.handle);
}
