import type { Fixture, Pairing } from '../events.ts';
import { cyclesOf, isRoundRobin, plannedRounds } from '../settings.ts';
import { standingsOf } from '../standings.ts';
import { divisionNumbers, entrantOf, entrantsIn, isActive, type League } from '../state.ts';
import { History } from './history.ts';
import { type Bracket, replaysOf, seededBracket, tiesOf, winnersOf } from './knockout.ts';
import { circleRound, owedFixtures } from './round-robin.ts';
import { swissRound } from './swiss.ts';

/** One division, as its pairings see it. */
interface Division {
  readonly league: League;
  readonly number: number;
  /** Who was there at the start, and who may be paired now; both in order of seed. */
  readonly starters: readonly string[];
  readonly active: readonly string[];
  readonly pairings: readonly Pairing[];
  readonly history: History;
}

function divisionsOf(league: League): Division[] {
  return divisionNumbers(league).map((number) => {
    const entrants = entrantsIn(league, number);
    const pairings = league.pairings.filter(({ division }) => division === number);
    return {
      league,
      number,
      starters: entrants.filter(({ late }) => !late).map(({ player }) => player),
      active: entrants.filter(isActive).map(({ player }) => player),
      pairings,
      history: new History(pairings),
    };
  });
}

function inRound(fixtures: readonly Fixture[], round: number, { number }: Division): Pairing[] {
  return fixtures.map((fixture) => ({ ...fixture, round, division: number }));
}

/** A fixture with a player who has left is a walkover for the other, so that everyone gains the same from them. */
function withWalkovers(pairings: readonly Pairing[], { active }: Division): Pairing[] {
  return pairings.flatMap((pairing) => {
    const [red, blue] = [active.includes(pairing.red), active.some((player) => player === pairing.blue)];
    if (red === blue || !pairing.blue) return red ? [pairing] : [];
    return [{ ...pairing, outcome: { winner: red ? 'red' : 'blue', reason: 'withdrawn', forfeit: true } }];
  });
}

function lateGames(division: Division, round: number): Pairing[] {
  const { league, active, starters, history } = division;
  const wanted = (one: string, other: string): boolean => !starters.includes(one) || !starters.includes(other);
  return inRound(owedFixtures(active, cyclesOf(league.settings), history, wanted), round, division);
}

/** What is still owed once the schedule has run out: games, and the walkovers and byes that others have had. */
function makeUps(division: Division, round: number): Pairing[] {
  const { league, active, pairings, history } = division;
  const everyone = [...new Set([...active, ...pairings.flatMap(({ red, blue }) => [red, blue ?? red])])];
  const games = owedFixtures(everyone, cyclesOf(league.settings), history, () => true);
  const most = Math.max(0, ...everyone.map((player) => history.byes(player)));
  const byes = active.flatMap((red) => Array<Fixture>(most - history.byes(red)).fill({ red, blue: null }));
  return withWalkovers(inRound([...games, ...byes], round, division), division);
}

function roundRobin(division: Division, round: number): Pairing[] {
  const { settings } = division.league;
  const planned = plannedRounds(settings, division.starters.length);
  if (round > planned) return makeUps(division, round);
  const rounds = settings.allAtOnce
    ? Array.from({ length: planned - round + 1 }, (_, later) => round + later)
    : [round];
  const scheduled = rounds
    .flatMap((number) => inRound(circleRound(division.starters, number), number, division))
    .filter(({ red, blue }) => !blue || division.history.meetings(red, blue) < cyclesOf(settings));
  return [...withWalkovers(scheduled, division), ...lateGames(division, round)];
}

function swiss(division: Division, round: number): Pairing[] | null {
  const { settings } = division.league;
  if (round > plannedRounds(settings, division.starters.length)) return [];
  if (division.active.length < 2) return null;
  const win = settings.scoring.win - settings.scoring.loss || 1;
  const points = new Map(
    standingsOf(division.active, division.pairings, { ...settings, tiebreaks: [] }).map((one) => [
      one.player,
      one.points,
    ]),
  );
  const fixtures = swissRound(
    division.active.map((player) => ({ player, score: (points.get(player) ?? 0) / win })),
    division.history,
  );
  return fixtures && inRound(fixtures, round, division);
}

function bracketOf({ league, starters, active, pairings }: Division): Bracket {
  if (league.round === 0) return seededBracket(starters);
  return winnersOf(
    pairings.filter(({ round }) => round === league.round),
    active,
  );
}

/** Who is still in a knockout, in all divisions that have a round to play. */
export function survivors(league: League): string[] {
  return divisionsOf(league).flatMap((division) => {
    const left = bracketOf(division).filter((player) => player !== null);
    return left.length > 1 ? left : [];
  });
}

function knockout(division: Division, round: number): Pairing[] {
  const bracket = bracketOf(division);
  return bracket.filter(Boolean).length < 2 ? [] : inRound(tiesOf(bracket, division.history), round, division);
}

function drafted(division: Division, draft: readonly Fixture[], round: number): Pairing[] {
  const own = draft.filter(({ red }) => (entrantOf(division.league, red)?.division ?? 0) === division.number);
  const isKnockout = division.league.settings.format === 'knockout';
  return withWalkovers(
    inRound(
      own.map((fixture, slot) => (isKnockout ? { ...fixture, slot } : fixture)),
      round,
      division,
    ),
    division,
  );
}

function pairDivision(division: Division, round: number): Pairing[] | null {
  const { settings, draft } = division.league;
  const byHand = draft ? drafted(division, draft, round) : [];
  if (byHand.length > 0 || settings.format === 'manual') return byHand;
  if (isRoundRobin(settings)) return roundRobin(division, round);
  return settings.format === 'swiss' ? swiss(division, round) : knockout(division, round);
}

/** The next round's pairings: none once the league is played out, and null if rounds remain but cannot be paired. */
export function nextRound(league: League): Pairing[] | null {
  const divisions = divisionsOf(league).map((division) => pairDivision(division, league.round + 1));
  const pairings = divisions.flatMap((paired) => paired ?? []);
  return pairings.length === 0 && divisions.includes(null) ? null : pairings;
}

/** Games that belong to the round under way, and need not wait for the organizer: replays, and a late entrant's. */
export function extraGames(league: League): Pairing[] {
  const { settings, round } = league;
  return divisionsOf(league).flatMap((division) => {
    if (isRoundRobin(settings) && settings.allAtOnce) return makeUps(division, round);
    if (settings.format !== 'knockout' || league.tallied < league.games || league.calledRound === round) return [];
    return replaysOf(
      division.pairings.filter((pairing) => pairing.round === round),
      settings.replays,
      division.active,
    );
  });
}
