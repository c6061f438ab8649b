import type { LeagueEvent } from '../../../shared/league/events.ts';
import { evolveLeague } from '../../../shared/league/evolve.ts';
import type { LeagueNews } from '../../../shared/league/game-rulings.ts';
import { callTime, isCallDue } from '../../../shared/league/progress.ts';
import type { League } from '../../../shared/league/state.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import type { Deps } from '../platform/deps.ts';
import { cursorOf } from '../platform/logs/cursor.ts';
import { jsonLog } from '../platform/logs/json-log.ts';
import { logKey, readNews } from '../platform/logs/log.ts';
import { transact } from '../platform/logs/transact.ts';
import { outagesUpTo } from '../platform/outages.ts';

// A league's log is defined here, below the leagues, because its games must read it to keep time.

/** A league's state is too large to repeat in every commit, so only every 16th event brings a snapshot. */
export const LEAGUE_LOG = jsonLog<League, LeagueEvent>('league', 2, evolveLeague, 16);

/**
 * What a game's league has decided that the reactor may not have brought to it yet; null if nothing. That is two small
 * reads. With `mayBeTime` the league is loaded whole, and time is called if it has come.
 */
export async function leagueNews(deps: Deps, id: string, mayBeTime: boolean): Promise<LeagueNews | null> {
  const { seq } = await cursorOf(deps, logKey(LEAGUE_LOG, id));
  const called = mayBeTime
    ? await transact(deps, LEAGUE_LOG, id, (league, now) => (league ? timeOwed(deps, league, now) : []))
    : null;
  const news = await readNews(deps.table, LEAGUE_LOG, id, seq);
  return news ?? (called && !isRefused(called) ? { state: called.state, events: [] } : null);
}

/** The game that asks is still running, so the round cannot be tallied, and its results need not be read. */
async function timeOwed(deps: Deps, league: League, now: Instant): Promise<LeagueEvent[]> {
  return isCallDue(league, now) ? callTime(league, new Map(), await outagesUpTo(deps, now), now) : [];
}
