import { checkOrganizer } from '../../../shared/league/entry.ts';
import type { League } from '../../../shared/league/state.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { organizersOfClub } from '../clubs/club-log.ts';
import { maySee } from '../clubs/gate.ts';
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

export async function withClubOrganizers(deps: Deps, league: League): Promise<League> {
  return league.settings.club
    ? { ...league, clubOrganizers: await organizersOfClub(deps, league.settings.club) }
    : league;
}

/** Whoever asks. What is shown to a caller comes from `visibleLeague`. */
export async function findLeague(deps: Deps, typedId: string): Promise<League | Refused> {
  const id = typedId.toLowerCase();
  const league = ID_PATTERN.test(id) ? (await loadHead(deps.table, LEAGUE_LOG, id))?.state : null;
  return league ? withClubOrganizers(deps, league) : noSuchLeague();
}

export async function checkVisible(deps: Deps, { settings }: League, viewer: string | null): Promise<Refused | null> {
  return (await maySee(deps, settings, viewer)) ? null : noSuchLeague();
}

export async function visibleLeague(deps: Deps, id: string, viewer: string | null): Promise<League | Refused> {
  const league = await findLeague(deps, id);
  return isRefused(league) ? league : ((await checkVisible(deps, league, viewer)) ?? league);
}

export async function organizedLeague(deps: Deps, id: string, player: string): Promise<League | Refused> {
  const league = await visibleLeague(deps, id, player);
  return isRefused(league) ? league : (checkOrganizer(league, player) ?? league);
}
