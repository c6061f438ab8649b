import type { Invitation } from './events.ts';
import { winnersOf } from './pairing/knockout.ts';
import { type Standing, standingsOf } from './standings.ts';
import { divisionNumbers, type Entrant, entrantsIn, isActive, type League, plays } from './state.ts';

export interface TableRow extends Standing {
  readonly place: number;
  readonly division: number;
  readonly team: string | null;
  readonly status: Entrant['status'];
}

export interface TeamRow {
  readonly place: number;
  readonly team: string;
  readonly points: number;
  readonly players: readonly string[];
}

/** In a knockout, how far a player has got comes before points. */
function stageOf(league: League, division: number): (player: string) => number {
  if (league.settings.format !== 'knockout') return () => 0;
  const pairings = league.pairings.filter((pairing) => pairing.division === division);
  const last = pairings.at(-1)?.round ?? 0;
  const active = entrantsIn(league, division)
    .filter(isActive)
    .map(({ player }) => player);
  const through = winnersOf(
    pairings.filter(({ round }) => round === last),
    active,
  );
  return (player) =>
    through.includes(player) ? last + 1 : (pairings.findLast((pairing) => plays(pairing, player))?.round ?? 0);
}

/** Every division's table, from the top. The disqualified come last in theirs, and seed decides a complete tie. */
export function tableOf(league: League): TableRow[] {
  return divisionNumbers(league).flatMap((division) => {
    const entrants = new Map(entrantsIn(league, division).map((entrant) => [entrant.player, entrant]));
    const stage = stageOf(league, division);
    return standingsOf([...entrants.keys()], league.pairings, league.settings)
      .map((standing) => {
        const { team = null, status = 'active' } = entrants.get(standing.player) ?? {};
        return {
          row: { ...standing, division, team, status },
          stage: status === 'disqualified' ? -1 : stage(standing.player),
        };
      })
      .sort((a, b) => b.stage - a.stage)
      .map(({ row }, place) => ({ place: place + 1, ...row }));
  });
}

export function teamsOf(table: readonly TableRow[]): TeamRow[] {
  const teams = new Map<string, { team: string; points: number; players: string[] }>();
  for (const { team, player, points, status } of table) {
    if (team === null || status === 'disqualified') continue;
    const total = teams.get(team.toLowerCase()) ?? { team, points: 0, players: [] };
    teams.set(team.toLowerCase(), { ...total, points: total.points + points, players: [...total.players, player] });
  }
  return [...teams.values()]
    .sort((a, b) => b.points - a.points)
    .map((total, _, all) => ({ place: all.findIndex(({ points }) => points === total.points) + 1, ...total }));
}

/** Invitations to the next season for all who finished this one, with the top of each division moved up and the bottom down. */
export function nextSeasonInvitations(league: League): Invitation[] {
  const table = tableOf(league);
  const sizes = divisionNumbers(league).map((number) => table.filter(({ division }) => division === number).length);
  const swapped = (upper: number): number =>
    Math.min(league.settings.promote, ...[upper - 1, upper].map((at) => Math.floor((sizes[at] ?? 0) / 2)));
  return table
    .filter(({ status }) => status === 'active')
    .map(({ player, team, place, division }, seed) => {
      const above = table.filter((row) => row.division === division && row.place < place && row.status === 'active');
      const goesUp = above.length < swapped(division - 1);
      const goesDown = !goesUp && place > (sizes[division - 1] ?? 0) - swapped(division);
      return {
        ref: `@${player}`,
        player,
        team: team ?? undefined,
        seed: seed + 1,
        division: division - Number(goesUp) + Number(goesDown),
      };
    });
}
