import { checkOrganizer } from '../../../shared/league/entry.ts';
import type { League } from '../../../shared/league/state.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { LEAGUE_LOG } from '../games/league-news.ts';
import type { Deps } from '../platform/deps.ts';
import { ID_PATTERN } from '../platform/ids.ts';
import { loadHead, logKey } from '../platform/logs/log.ts';

export function leagueKey(id: string): string {
  return logKey(LEAGUE_LOG, id);
}

export function noSuchLeague(): Refused {
  return refuse('not_found', phrase('league.not_found'));
}

export async function findLeague(deps: Deps, typedId: string): Promise<League | Refused> {
  const id = typedId.toLowerCase();
  return (ID_PATTERN.test(id) ? (await loadHead(deps.table, LEAGUE_LOG, id))?.state : null) ?? noSuchLeague();
}

export async function organizedLeague(deps: Deps, id: string, player: string): Promise<League | Refused> {
  const league = await findLeague(deps, id);
  return isRefused(league) ? league : (checkOrganizer(league, player) ?? league);
}
