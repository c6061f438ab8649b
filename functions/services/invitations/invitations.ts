import type { Summary } from '../../../shared/game/shown.ts';
import type { LeagueView } from '../../../shared/league/view.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { isSameSeat, type Seat, seatName } from '../../../shared/rules/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Account } from '../accounts/account.ts';
import type { FetchedGame } from '../games/reading.ts';
import { joinLeague } from '../leagues/commands.ts';
import { invitationOfLink } from '../leagues/contacts.ts';
import { viewLeague } from '../leagues/reading.ts';
import { gameOfLink, joinGame, previewGame } from '../lobby/joining.ts';
import type { Naming } from '../lobby/terms.ts';
import type { Deps } from '../platform/deps.ts';

export interface Invitation {
  readonly game?: Summary;
  /** The wing that it is for, if it is for one. */
  readonly seat?: Seat;
  readonly league?: LeagueView;
}

export function gameInvitation(fetched: FetchedGame, viewer: string | null, seat?: Seat): Invitation | Refused {
  const game = previewGame(fetched, viewer);
  return isRefused(game) ? game : { game, seat };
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
  const linked = await gameOfLink(deps, code);
  if (!linked) return refuse('not_found', phrase('invitation.unknown'));
  return gameInvitation(linked.fetched, viewer, linked.seat);
}

export async function acceptInvitation(
  deps: Deps,
  code: string,
  account: Account,
  variant: Naming,
): Promise<Invitation | Refused> {
  const [entry, linked] = await Promise.all([invitationOfLink(deps, code), gameOfLink(deps, code)]);
  const joined = entry
    ? await joinLeague(deps, entry.league, account.handle, { ref: entry.ref, variant })
    : linked &&
      (await joinGame(deps, linked.fetched, account, {
        variant,
        link: { seat: linked.seat && seatName(linked.seat) },
      }));
  return isRefused(joined) ? joined : previewInvitation(deps, code, account.handle);
}

export function hasOpenSeat({ game, seat }: Invitation): boolean {
  return game?.status === 'open' && game.seats.some((each) => !each.player && isSameSeat(each, seat ?? each));
}
