import type { Schemas } from '../../../shared/client/index.ts';
import { all, api, at, call } from '../state/api.ts';
import { type Loading, useData } from '../state/cache.ts';
import type { Words } from '../state/words.ts';

export interface LeagueProps {
  league: Schemas['League'];
}

export function useLeague(id: string, changes: 'live' | 'quiet'): Loading<Schemas['League']> {
  return useData(['league', id, 'view'], () => call(api.GET('/v1/leagues/{id}', at(id))), { changes });
}

export function useLeagueGames(id: string): Loading<Schemas['Pairing'][]> {
  return useData(
    ['league', id, 'games'],
    () =>
      all((cursor) => api.GET('/v1/leagues/{id}/games', { params: { path: { id }, query: { limit: 200, cursor } } })),
    { changes: 'live' },
  );
}

export function useMyLeagues(enabled = true): Loading<Schemas['LeagueSummary'][]> {
  return useData(
    ['leagues', 'mine'],
    () => all((cursor) => api.GET('/v1/me/leagues', { params: { query: { limit: 200, cursor } } })),
    { changes: 'live', enabled },
  );
}

export function formatName({ t }: Words, format: string): string {
  return t('org.format_name', { format });
}

export function unfinishedPolicy({ t }: Words, policy: string): string {
  return t('org.policy', { policy });
}

export function tiebreakName({ t }: Words, tiebreak: string): string {
  return t('org.tiebreak', { tiebreak });
}
