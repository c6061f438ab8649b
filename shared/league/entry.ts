import { isRefused, type Refused, refuse } from '../refusals/index.ts';
import type { Instant } from '../time/instant.ts';
import type { LeagueEvent } from './events.ts';
import { advance, asStarted, needsFixtures } from './progress.ts';
import { cyclesOf, isRoundRobin, LEAGUE_LIMITS } from './settings.ts';
import { departuresOf, entrantOf, entrantsIn, type League } from './state.ts';

export type Decision = readonly LeagueEvent[] | Refused;

export function wrongMoment(detail: string): Refused {
  return refuse('wrong_moment', detail);
}

export function checkOrganizer(league: League, player: string): Refused | null {
  return league.organizers.includes(player)
    ? null
    : refuse('not_an_organizer', "Only the league's organizers may do this.");
}

/** Why nobody new can enter now; null if they can. */
export function checkEntryOpen({ status, settings, timeUp }: League): Refused | null {
  if (status === 'open') return null;
  if (status !== 'running' || timeUp) return wrongMoment('This season is over.');
  return settings.format === 'knockout' ? wrongMoment('A knockout takes no entries once it has started.') : null;
}

function checkRoom(league: League, division: number): Refused | null {
  const lateGames =
    league.status === 'running' && isRoundRobin(league.settings) ? entrantsIn(league, division).length : 0;
  const isFull =
    league.entrants.length >= LEAGUE_LIMITS.entrants ||
    lateGames * cyclesOf(league.settings) > 2 * LEAGUE_LIMITS.rounds;
  return isFull ? refuse('limit_reached', 'This league is full.') : null;
}

export interface Applicant {
  readonly player: string;
  readonly rating: number;
  readonly team?: string;
  /** The invitation whose link they came with. */
  readonly ref?: string;
}

export function join(league: League, { player, rating, team, ref }: Applicant): Decision {
  const entrant = entrantOf(league, player);
  const invitation = league.invitations.find((other) =>
    ref ? other.ref === ref : (other.holder ?? other.player) === player,
  );
  if (ref && (!invitation || (invitation.holder ?? invitation.player ?? player) !== player))
    return refuse('not_invited', "This invitation is someone else's.");
  if (entrant?.status === 'disqualified') return refuse('not_invited', 'You have been disqualified from this season.');
  if (entrant?.status === 'active' && (!ref || invitation?.holder)) return [];
  if (departuresOf(league, player) >= LEAGUE_LIMITS.departuresOfPlayer)
    return refuse(
      'limit_reached',
      `You have withdrawn ${LEAGUE_LIMITS.departuresOfPlayer} times, and cannot enter this season again.`,
    );
  const closed =
    checkEntryOpen(league) ??
    (entrant ? null : checkRoom(league, invitation?.division ?? league.settings.divisions.length));
  if (closed) return closed;
  if (!entrant && !invitation) {
    if (league.settings.entry === 'invitation')
      return refuse('not_invited', 'This league is by invitation. Ask its organizer.');
    if (league.status !== 'open') return wrongMoment('This league has started. Its organizer can still invite you.');
  }
  return [{ type: 'joined', player, rating, team, ref: invitation?.ref }];
}

export function withdraw(league: League, player: string): Decision {
  if (entrantOf(league, player)?.status !== 'active') return [];
  return league.status === 'open' || league.status === 'running'
    ? [{ type: 'left', player, departure: departuresOf(league, player) + 1 }]
    : wrongMoment('This season is over.');
}

export function start(league: League, by: string, now: Instant): Decision {
  if (league.status !== 'open')
    return league.startedAt === null ? wrongMoment('This league was closed before it started.') : [];
  if ((league.settings.endsAt ?? Number.POSITIVE_INFINITY) <= now)
    return wrongMoment("This season's end date has passed.");
  if (needsFixtures(league)) return refuse('cannot_pair', 'Give the first round its fixtures, with a `pair` ruling.');
  const started = asStarted(league, by, now);
  return isRefused(started) ? started : [started.event, advance(started.league, now)];
}

export function dispute(league: League, by: string, game: string, reason: string): Decision {
  if (league.disputes.some((other) => other.game === game && other.by === by)) return [];
  if (league.status === 'closed') return wrongMoment('This season is closed.');
  if (league.disputes.length >= LEAGUE_LIMITS.disputes)
    return refuse('limit_reached', `A season takes ${LEAGUE_LIMITS.disputes} disputes.`);
  if (league.disputes.filter((other) => other.by === by).length >= LEAGUE_LIMITS.disputesOfPlayer)
    return refuse('limit_reached', `A player may raise ${LEAGUE_LIMITS.disputesOfPlayer} disputes in a season.`);
  return [{ type: 'disputed', by, game, reason }];
}

/** Only an organizer's own acts count against the log's limit, and a season whose log is full can still be ended. */
export function checkLogRoom(league: League, events: readonly LeagueEvent[]): Refused | null {
  const comingsAndGoings = 2 * (league.departures ?? []).reduce((sum, { count }) => sum + count, 0);
  const isLimited = events.some(
    (event) =>
      event.type === 'invited' ||
      (event.type === 'ruled' && !['resume', 'end_season', 'close'].includes(event.ruling.type)),
  );
  return isLimited && league.seq - comingsAndGoings >= LEAGUE_LIMITS.events
    ? refuse('limit_reached', "This season's log is full.")
    : null;
}
