import { graceOf } from '../game/clock.ts';
import { type Refused, refuse } from '../refusals/index.ts';
import { listed } from '../rules/index.ts';
import type { Instant } from '../time/instant.ts';
import { checkEntryOpen, type Decision, wrongMoment } from './entry.ts';
import type { Fixture, Placing, Ruled, Ruling } from './events.ts';
import { History } from './pairing/history.ts';
import { survivors } from './pairing/next-round.ts';
import { advance, needsFixtures } from './progress.ts';
import { isRoundRobin, LEAGUE_LIMITS } from './settings.ts';
import { entrantOf, gameWithId, isActive, type League, plays, untalliedGames } from './state.ts';

function invalid(detail: string): Refused {
  return refuse('invalid_ruling', detail);
}

function ownGame(): Refused {
  return refuse('own_ruling', 'You cannot rule on your own game. Ask another organizer.');
}

function checkPlacing(league: League, { division = 1 }: Placing): Refused | null {
  const { length } = league.settings.divisions;
  return division > length
    ? invalid(`This league has ${length === 1 ? 'one division' : `${length} divisions`}.`)
    : null;
}

function checkKnockoutFixtures(league: League, players: readonly string[]): Refused | null {
  if (league.tallied < league.games)
    return wrongMoment("A knockout's next round can be changed once this one has ended.");
  const due =
    league.status === 'open' ? league.entrants.filter(isActive).map(({ player }) => player) : survivors(league);
  const wrong = [
    ...due.filter((player) => !players.includes(player)),
    ...players.filter((player) => !due.includes(player)),
  ];
  return wrong.length > 0
    ? invalid(`List all who are still in, and only them: see ${listed(wrong.slice(0, 5))}.`)
    : null;
}

function checkSwissFixtures(league: League, fixtures: readonly Fixture[], players: readonly string[]): Refused | null {
  const history = new History(league.pairings);
  const rematch = fixtures.find(({ red, blue }) => blue && history.meetings(red, blue) > 0);
  if (rematch) return invalid(`${rematch.red} and ${rematch.blue} have met, and a Swiss has no rematch.`);
  const divisions = new Set(players.map((player) => entrantOf(league, player)?.division));
  const missing = league.entrants.find(
    (one) => isActive(one) && divisions.has(one.division) && !players.includes(one.player),
  );
  return missing ? invalid(`${missing.player} has no game. List everyone, with a handle alone for a bye.`) : null;
}

function checkFixtures(league: League, fixtures: readonly Fixture[]): Refused | null {
  const { settings } = league;
  if (league.status === 'complete') return wrongMoment('No round is left to pair.');
  if (fixtures.length === 0) return null;
  if (isRoundRobin(settings) && settings.allAtOnce)
    return invalid('With all games at once, there is no round to change.');
  const players = fixtures.flatMap(({ red, blue }) => (blue ? [red, blue] : [red]));
  const absent = players.find((player) => entrantOf(league, player)?.status !== 'active');
  if (absent) return invalid(`${absent} is not playing in this league.`);
  const twice = players.find((player, place) => players.indexOf(player) !== place);
  if (twice) return invalid(`${twice} is listed twice.`);
  const divisionOf = (player: string): number | undefined => entrantOf(league, player)?.division;
  const astray = fixtures.find(({ red, blue }) => !divisionOf(red) || divisionOf(red) !== divisionOf(blue ?? red));
  if (astray && settings.divisions.length > 1)
    return invalid(`Place ${astray.red} and their opponent in one division first.`);
  if (settings.format === 'swiss') return checkSwissFixtures(league, fixtures, players);
  return settings.format === 'knockout' ? checkKnockoutFixtures(league, players) : null;
}

function checkGameRuling(league: League, by: string, id: string, mustHaveEnded: boolean): Refused | null {
  const game = gameWithId(league, id);
  if (!game) return invalid(`The game ${id} is not one of this league's.`);
  if (plays(game, by)) return ownGame();
  if (Boolean(game.outcome) === mustHaveEnded) return null;
  return wrongMoment(
    mustHaveEnded
      ? 'That game is still running; adjudicate it instead.'
      : 'That game has ended; correct its result instead.',
  );
}

function checkRemoval(league: League, by: string, player: string, type: 'withdraw' | 'disqualify'): Refused | null {
  const status = entrantOf(league, player)?.status;
  if (!status) return invalid(`${player} has not entered this league.`);
  if (status === 'disqualified' || (status === 'withdrawn' && type === 'withdraw'))
    return invalid(`${player} is ${status} already.`);
  const meet = untalliedGames(league).some((game) => !game.outcome && plays(game, by) && plays(game, player));
  return meet && player !== by ? ownGame() : null;
}

function checkRunning(league: League): Refused | null {
  return league.status === 'running' ? null : wrongMoment('The league is not running.');
}

function checkRoundStart(league: League): Refused | null {
  if (league.tallied < league.games) return wrongMoment('This round still has games running.');
  if (league.pausedAt !== null || league.timeUp) return wrongMoment('The league is paused, or its time is up.');
  return needsFixtures(league)
    ? refuse('cannot_pair', 'Give the round its fixtures first, with a `pair` ruling.')
    : null;
}

function check(league: League, by: string, ruling: Ruling): Refused | null {
  const { organizers, status, pausedAt } = league;
  switch (ruling.type) {
    case 'add_organizer':
      if (organizers.includes(ruling.player)) return invalid(`${ruling.player} is an organizer already.`);
      return organizers.length < LEAGUE_LIMITS.organizers
        ? null
        : refuse('limit_reached', `A league has at most ${LEAGUE_LIMITS.organizers} organizers.`);
    case 'remove_organizer':
      if (!organizers.includes(ruling.player)) return invalid(`${ruling.player} is not an organizer.`);
      if (organizers.length === 1) return invalid('A league needs an organizer. Add another first.');
      return ruling.player === organizers[0] && by !== ruling.player
        ? invalid('The senior organizer can only step down.')
        : null;
    case 'invite':
      if (league.invitations.length >= LEAGUE_LIMITS.invitations)
        return refuse('limit_reached', `A league sends ${LEAGUE_LIMITS.invitations} invitations.`);
      return checkEntryOpen(league) ?? checkPlacing(league, ruling);
    case 'place':
      if (!entrantOf(league, ruling.player)) return invalid(`${ruling.player} has not entered this league.`);
      if (status !== 'open' && (ruling.division ?? ruling.seed ?? ruling.rating) !== undefined)
        return wrongMoment('After the start, only a team can be changed.');
      return checkPlacing(league, ruling);
    case 'withdraw':
    case 'disqualify':
      return checkRemoval(league, by, ruling.player, ruling.type);
    case 'pair':
      return checkFixtures(league, ruling.fixtures);
    case 'start_round':
      return checkRunning(league) ?? checkRoundStart(league);
    case 'add_time':
      return checkRunning(league) ?? (ruling.game ? checkGameRuling(league, by, ruling.game, false) : null);
    case 'adjudicate':
    case 'correct':
      return checkGameRuling(league, by, ruling.game, ruling.type === 'correct');
    case 'pause':
      return checkRunning(league) ?? (pausedAt === null ? null : wrongMoment('The league is paused already.'));
    case 'resume':
      return pausedAt === null ? wrongMoment('The league is not paused.') : null;
    case 'end_season':
      return checkRunning(league);
    case 'close':
      return status === 'running'
        ? wrongMoment('The season is still running. Wait, or rule `end_season` first.')
        : null;
    case 'announce':
      return null;
  }
}

/** An organizer's ruling, on a league with every known outcome filled in. */
export function rule(league: League, ruled: Ruled, now: Instant): Decision {
  const { by, ruling } = ruled;
  if (league.status === 'closed' && ruling.type !== 'announce') return wrongMoment('This season is closed.');
  const refusal = check(league, by, ruling);
  if (refusal) return refusal;
  if (ruling.type === 'add_organizer') return [{ ...ruled, unasked: true }];
  const { endsAt, game } = league.settings;
  if (ruling.type === 'resume' && league.status === 'running' && !league.timeUp && endsAt !== null && endsAt <= now)
    return [ruled, { type: 'postponed', season: true, until: now + graceOf(game.clock), byPause: true }];
  if (ruling.type === 'start_round') return [ruled, advance(league, now)];
  return ruling.type === 'end_season' ? [ruled, { type: 'time_called', season: true, by }] : [ruled];
}
