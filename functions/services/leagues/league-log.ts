import { checkOrganizer, type Decision } from '../../../shared/league/entry.ts';
import type { LeagueEvent } from '../../../shared/league/events.ts';
import { evolveLeague } from '../../../shared/league/evolve.ts';
import { LEAGUE_LIMITS } from '../../../shared/league/settings.ts';
import type { League } from '../../../shared/league/state.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import type { Deps } from '../platform/deps.ts';
import { ID_PATTERN } from '../platform/ids.ts';
import { jsonLog } from '../platform/logs/json-log.ts';
import { loadHead, logKey } from '../platform/logs/log.ts';
import { type Decided, giving, transactFor } from '../platform/logs/transact.ts';

/** A league's state is too large to repeat in every commit, so only every 16th event brings a snapshot. */
export const LEAGUE_LOG = jsonLog<League, LeagueEvent>('league', 1, evolveLeague, 16);

export function leagueKey(id: string): string {
  return logKey(LEAGUE_LOG, id);
}

function noSuchLeague(): Refused {
  return refuse('not_found', 'There is no such league.');
}

export async function findLeague(deps: Deps, typedId: string): Promise<League | Refused> {
  const id = typedId.toLowerCase();
  return (ID_PATTERN.test(id) ? (await loadHead(deps.table, LEAGUE_LOG, id))?.state : null) ?? noSuchLeague();
}

export async function organizedLeague(deps: Deps, id: string, player: string): Promise<League | Refused> {
  const league = await findLeague(deps, id);
  return isRefused(league) ? league : (checkOrganizer(league, player) ?? league);
}

/** Carries out what a person asks of a league that exists, and gives the league with the decision's value. */
export async function commandFor<Value>(
  deps: Deps,
  typedId: string,
  decide: (league: League, now: Instant) => Promise<Decided<LeagueEvent, Value> | Refused>,
): Promise<{ league: League; value: Value } | Refused> {
  const id = typedId.toLowerCase();
  if (!ID_PATTERN.test(id)) return noSuchLeague();
  const done = await transactFor(deps, LEAGUE_LOG, id, async (league, now) => {
    if (!league) return noSuchLeague();
    const decided = await decide(league, now);
    // The organizers keep a margin that comings and goings cannot use up.
    const isEntry = !isRefused(decided) && decided.events.some(({ type }) => type === 'joined');
    if (league.seq < LEAGUE_LIMITS.events / (isEntry ? 2 : 1)) return decided;
    return refuse('limit_reached', "This season's log is full.");
  });
  return isRefused(done) ? done : { league: done.head.state, value: done.value };
}

export async function command(
  deps: Deps,
  typedId: string,
  decide: (league: League, now: Instant) => Decision | Promise<Decision>,
): Promise<League | Refused> {
  const done = await commandFor(deps, typedId, async (league, now) => giving(null, await decide(league, now)));
  return isRefused(done) ? done : done.league;
}
