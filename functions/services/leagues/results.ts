import type { Result } from '../../../shared/game/result.ts';
import type { Game } from '../../../shared/game/state.ts';
import type { Outcome } from '../../../shared/league/events.ts';
import { nextStep } from '../../../shared/league/progress.ts';
import { type League, type Pending, withPending } from '../../../shared/league/state.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { SIDES } from '../../../shared/rules/index.ts';
import { sortable } from '../../adapters/table/item.ts';
import type { Deps } from '../platform/deps.ts';
import { transact } from '../platform/logs/transact.ts';
import { collect } from '../platform/paging.ts';
import { LEAGUE_LOG, leagueKey } from './league-log.ts';
import { tellOrganizersOfResult } from './notices.ts';

// A result is an item keyed by its game's number, so that hundreds can arrive at once without racing for the log.

const RESULT = 'result#';

interface Stored {
  readonly number: number;
  readonly outcome: Outcome;
}

function resultsFrom(deps: Deps, league: string, number: number, pageSize?: number): AsyncGenerator<{ value: Stored }> {
  const after = number > 0 ? RESULT + sortable(number - 1) : undefined;
  return deps.table.query<Stored>(leagueKey(league), { prefix: RESULT, after, pageSize });
}

async function pendingOf(deps: Deps, league: League): Promise<Pending> {
  const stored = league.tallied < league.games ? await collect(resultsFrom(deps, league.id, league.tallied)) : [];
  return new Map(stored.map(({ value }) => [value.number, value.outcome]));
}

/** The league with the results that have come in since its last tally. */
export async function upToDate(deps: Deps, league: League): Promise<League> {
  return withPending(league, await pendingOf(deps, league));
}

/** Takes the step that a league is due to take by itself, if any. Its commit wakes the reactor for the next. */
export async function stepLeague(deps: Deps, id: string): Promise<League | null> {
  const head = await transact(deps, LEAGUE_LOG, id, async (league, now) =>
    league ? nextStep(league, await pendingOf(deps, league), now) : [],
  );
  return isRefused(head) ? null : head.state;
}

function outcomeOf({ winner, reason, by = [], forfeit = false }: Result): Outcome {
  if (reason !== 'aborted') return { winner, reason, forfeit };
  return { winner: SIDES.find((side) => !by.includes(side)) ?? null, reason, forfeit: true };
}

/**
 * Stores a result, and closes the round if it was the last. A marker remembers the first game still without one,
 * so each result is passed over once and its cost does not grow with the league.
 */
async function recordResult(
  deps: Deps,
  { id, number, last }: { id: string; number: number; last: number },
  result: Result,
): Promise<void> {
  const marker = { pk: leagueKey(id), sk: 'first-unfinished' };
  await deps.table.put({
    pk: marker.pk,
    sk: RESULT + sortable(number),
    value: { number, outcome: outcomeOf(result) } satisfies Stored,
  });
  const from = (await deps.table.get(marker))?.version ?? 0;
  let next = from;
  for await (const { value } of resultsFrom(deps, id, from, 1)) {
    if (value.number !== next) break;
    next++;
  }
  if (next > from) await deps.table.advance({ ...marker, value: null, version: next });
  if (next > last) await stepLeague(deps, id);
}

export async function reportToLeague(deps: Deps, game: Game): Promise<void> {
  if (!game.league || !game.finished) return;
  await tellOrganizersOfResult(deps, game);
  await recordResult(deps, game.league, game.finished.result);
}
