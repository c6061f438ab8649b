import { checkOrganizer, dispute, join, start, withdraw, wrongMoment } from '../../../shared/league/entry.ts';
import type { LeagueEvent } from '../../../shared/league/events.ts';
import type { LeagueSettings } from '../../../shared/league/settings.ts';
import type { League } from '../../../shared/league/state.ts';
import { nextSeasonInvitations } from '../../../shared/league/table.ts';
import { type LeagueView, leagueView } from '../../../shared/league/view.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { DAY } from '../../../shared/time/duration.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Account } from '../accounts/account.ts';
import { LEAGUE_LOG } from '../games/league-news.ts';
import { type FetchedGame, seatedView } from '../games/reading.ts';
import { checkNamed, chooseTermsForTwo, type Naming, type WantedTerms } from '../lobby/terms.ts';
import type { Deps } from '../platform/deps.ts';
import { type Idempotency, idFor, keyReused } from '../platform/idempotency.ts';
import { derivedId, randomSecret } from '../platform/ids.ts';
import { transact } from '../platform/logs/transact.ts';
import { type Quota, spend } from '../platform/quota.ts';
import { ratingOf } from '../ratings/ratings.ts';
import { noteDeclined } from './contacts.ts';
import { command } from './deciding.ts';
import { findLeague, organizedLeague } from './league-log.ts';

export const SEASONS: Quota = {
  name: 'season',
  count: 25,
  per: DAY,
  reason: phrase('quota.seasons'),
};

type Answer = Promise<LeagueView | Refused>;

async function viewFor(player: string, outcome: Promise<League | Refused>): Answer {
  const league = await outcome;
  return isRefused(league) ? league : leagueView(league, player);
}

function checkEnd(endsAt: Instant | null, now: Instant): Refused | null {
  return endsAt !== null && endsAt <= now ? refuse('invalid_request', phrase('season.end_in_past')) : null;
}

export async function createLeague(
  deps: Deps,
  account: Account,
  wanted: Omit<LeagueSettings, 'game'> & { readonly game: WantedTerms },
  idempotency?: Idempotency,
): Answer {
  const game = chooseTermsForTwo(wanted.game);
  if (isRefused(game)) return game;
  const id = idFor(account, 'league', idempotency);
  const request = idempotency?.request;
  const head = await transact(deps, LEAGUE_LOG, id, async (league, now) => {
    if (league) return league.request === request ? [] : keyReused();
    const created = {
      id,
      secret: randomSecret(),
      settings: { ...wanted, game },
      organizers: [account.handle],
      season: 1,
      request,
    };
    return (
      checkEnd(wanted.endsAt, now) ?? (await spend(deps, SEASONS, account.handle)) ?? [{ type: 'created', ...created }]
    );
  });
  return isRefused(head) ? head : leagueView(head.state, account.handle);
}

export function joinLeague(
  deps: Deps,
  id: string,
  player: string,
  { variant, ...details }: { team?: string; ref?: string; variant?: Naming },
): Answer {
  const joining = command(deps, id, async (league) => {
    const { rating } = await ratingOf(deps, player, league.settings.game.variant);
    return (
      checkNamed(league.settings.game, variant) ?? join(league, { player, rating: Math.round(rating), ...details })
    );
  });
  return viewFor(player, joining);
}

/** Declines the invitation that a player has by their handle. */
export async function declineLeague(deps: Deps, id: string, player: string): Promise<Refused | null> {
  const league = await findLeague(deps, id);
  if (isRefused(league)) return league;
  const invitation = league.invitations.find((each) => each.player === player);
  if (invitation) await noteDeclined(deps, league.id, invitation.ref);
  return null;
}

export function withdrawFromLeague(deps: Deps, id: string, player: string): Answer {
  return viewFor(
    player,
    command(deps, id, (league) => withdraw(league, player)),
  );
}

export function startLeague(deps: Deps, id: string, by: string): Answer {
  return viewFor(
    by,
    command(deps, id, (league, now) => checkOrganizer(league, by) ?? start(league, by, now)),
  );
}

/** Opens the next season, with everyone invited to the division that they have earned. Its id derives from this one's. */
export async function nextSeason(deps: Deps, id: string, by: string, { endsAt }: { endsAt: Instant | null }): Answer {
  const league = await organizedLeague(deps, id, by);
  if (isRefused(league)) return league;
  if (league.status !== 'closed') return wrongMoment(phrase('season.close_first'));
  const next = derivedId(league.secret, 'next season');
  const { organizers, settings, season } = league;
  const invitations = nextSeasonInvitations(league);
  const opening: LeagueEvent[] = [
    {
      type: 'created',
      id: next,
      secret: randomSecret(),
      settings: { ...settings, endsAt, expectedEntrants: Math.max(2, invitations.length) },
      organizers,
      unasked: league.unasked,
      season: season + 1,
      previous: league.id,
    },
    { type: 'invited', by, invitations },
  ];
  const head = await transact(deps, LEAGUE_LOG, next, async (existing, now) =>
    existing ? [] : (checkEnd(endsAt, now) ?? (await spend(deps, SEASONS, by)) ?? opening),
  );
  if (isRefused(head)) return head;
  await command(deps, league.id, (old) => (old.next ? [] : [{ type: 'continued', by, next }]));
  return leagueView(head.state, by);
}

/** Calls the organizers to a game, which lets them read its chat. */
export async function callOrganizer(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  reason: string,
): Promise<Refused | null> {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  if (!view.league) return wrongMoment(phrase('league.none_for_game'));
  const league = await command(deps, view.league.id, (state) => dispute(state, player, view.id, reason));
  return isRefused(league) ? league : null;
}
