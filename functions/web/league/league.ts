import type { Schemas } from '#shared/client/index.ts';
import { tiesInRound } from '#shared/league/round-size.ts';
import type { Side } from '#shared/rules/index.ts';
import { useAll, useAnswer, useItems } from '../state/answers.ts';
import type { Answer } from '../state/api.ts';
import type { Loading } from '../state/cache.ts';
import type { Words } from '../state/words.ts';
import { namingBy } from '../ui/layout.tsx';

export interface LeagueProps {
  league: Schemas['League'];
}

export function useLeague(id: string, changes: 'live' | 'quiet'): Loading<Schemas['League']> {
  return useAnswer('/v1/leagues/{id}', { id }, { changes });
}

export function useLeagueGames(id: string): Loading<Schemas['Pairing'][]> {
  return useAll('/v1/leagues/{id}/games', { id, limit: 200 }, { changes: 'live' });
}

export type LeagueTable = Answer<'get', '/v1/leagues/{id}/standings'>;

export function useStandings(id: string): Loading<LeagueTable> {
  return useAnswer('/v1/leagues/{id}/standings', { id }, { changes: 'live' });
}

export function useTies(id: string, enabled = true): Loading<Schemas['Tie'][]> {
  return useItems('/v1/leagues/{id}/bracket', { id }, { changes: 'live', enabled });
}

/** Such as "Semi-final". */
export function roundName({ t }: Words, ties: readonly Schemas['Tie'][], round: number, division?: number): string {
  return t('org.knockout_round', { round, ties: tiesInRound(ties, round, division) });
}

export function useNaming(id: string): (handle: string) => string {
  return namingBy(useStandings(id).data?.items);
}

export function winnersLine(
  { t }: Words,
  winners: readonly Schemas['Winner'][] = [],
  named: (handle: string) => string = String,
): string | false {
  const names = winners.map(({ division, player = '', team }) =>
    winners.length > 1 && division ? t('org.winner_in', { winner: named(player), division }) : (team ?? named(player)),
  );
  return names.length > 0 && t('org.won_by', { winners: names });
}

export function isInvitation({ you, status }: Schemas['LeagueSummary']): boolean {
  return you?.entry === 'invited' && (status === 'open' || status === 'running');
}

export function outcomeOf(
  { t }: Words,
  { winner, forfeit }: { winner: Side | null; forfeit: boolean },
  players: Record<Side, string | null>,
): string {
  if (winner) return t(forfeit ? 'result.forfeit' : 'org.won', { winner: players[winner] ?? '' });
  return t(forfeit ? 'org.both_forfeited' : 'org.drawn');
}
