import { seatIn } from '../../../shared/game/state.ts';
import { summaryOf } from '../../../shared/game/view.ts';
import { nextRound } from '../../../shared/league/pairing/next-round.ts';
import { asStarted } from '../../../shared/league/progress.ts';
import { gameIdOf, gamesOf, type League, untalliedGames } from '../../../shared/league/state.ts';
import { type TableRow, type TeamRow, tableOf, teamsOf } from '../../../shared/league/table.ts';
import {
  type AuditEntry,
  auditEntry,
  type LeagueView,
  leagueView,
  type ShownPairing,
  showPairing,
} from '../../../shared/league/view.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import type { Side } from '../../../shared/rules/index.ts';
import { formatInstant } from '../../../shared/time/instant.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Say } from '../../../shared/words/say.ts';
import { type Message, messagesOf } from '../chat/chat.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { LEAGUE_LOG } from '../games/league-news.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { cursorOf } from '../platform/logs/cursor.ts';
import { loadHead, readEvents } from '../platform/logs/log.ts';
import { type Page, type PageRequest, pageOf, type Stretch } from '../platform/paging.ts';
import { findLeague, leagueKey, organizedLeague } from './league-log.ts';
import { upToDate } from './pending-results.ts';

export interface RunningGame extends ShownPairing {
  readonly status: string;
  readonly ply: number;
  readonly waitingFor: readonly Side[];
  readonly idleSince: string;
  readonly deadline: string | null;
  readonly stalling: boolean;
}

async function reading<T>(
  found: Promise<League | Refused>,
  read: (league: League) => T | Promise<T>,
): Promise<T | Refused> {
  const league = await found;
  return isRefused(league) ? league : read(league);
}

export function viewLeague(deps: Deps, id: string, viewer: string | null): Promise<LeagueView | Refused> {
  return reading(findLeague(deps, id), (league) => leagueView(league, viewer));
}

export function standings(
  deps: Deps,
  id: string,
): Promise<{ items: TableRow[]; teams: TeamRow[]; next: null } | Refused> {
  return reading(findLeague(deps, id), async (league) => {
    const items = tableOf(await upToDate(deps, league));
    return { items, teams: teamsOf(items), next: null };
  });
}

/** A game is listed once the reactor has created it, so that every id in the list can be opened. */
export function leagueGames(
  deps: Deps,
  id: string,
  filter: PageRequest & { round?: number; player?: string },
): Promise<Page<ShownPairing> | Refused> {
  return reading(findLeague(deps, id), async (stored) => {
    const [league, created] = await Promise.all([upToDate(deps, stored), cursorOf(deps, leagueKey(stored.id))]);
    const player = filter.player?.toLowerCase();
    const games = gamesOf(league).filter(
      ({ number, seq, round, red, blue }) =>
        number >= (Number(filter.cursor) || 0) &&
        (seq <= created.seq || number < league.tallied) &&
        round === (filter.round ?? round) &&
        (!player || [red, blue].some((handle) => handle.toLowerCase() === player)),
    );
    return pageOf(
      games,
      filter.limit,
      ({ number }) => String(number + 1),
      (game) => showPairing(league, game),
    );
  });
}

async function* auditEntries(deps: Deps, id: string, after: number, say: Say): AsyncGenerator<AuditEntry> {
  for await (const event of readEvents(deps.table, LEAGUE_LOG, id, { after })) {
    const entry = auditEntry(event, say);
    if (entry) yield entry;
  }
}

export function auditTrail(
  deps: Deps,
  id: string,
  { after, limit }: Stretch,
  say: Say,
): Promise<Page<AuditEntry> | Refused> {
  return reading(findLeague(deps, id), (league) =>
    pageOf(
      auditEntries(deps, league.id, after, say),
      limit,
      ({ seq }) => String(seq),
      (entry) => entry,
    ),
  );
}

/** What the next round would be if it began now. */
export function proposedPairings(deps: Deps, id: string, by: string): Promise<ShownPairing[] | Refused> {
  return reading(organizedLeague(deps, id, by), async (stored) => {
    const ready =
      stored.status === 'open' ? asStarted(stored, by, deps.now()) : { league: await upToDate(deps, stored) };
    if (isRefused(ready)) return ready;
    const pairings = ready.league.status === 'running' ? nextRound(ready.league) : null;
    return (pairings ?? []).map((pairing) => showPairing(stored, pairing));
  });
}

/** The unfinished games as a spectator would see them, longest idle first. One stalls once half its time is gone. */
export function runningGames(deps: Deps, id: string, by: string): Promise<RunningGame[] | Refused> {
  return reading(organizedLeague(deps, id, by), async (stored) => {
    const league = await upToDate(deps, stored);
    const running: RunningGame[] = [];
    await forAll(
      untalliedGames(league).filter(({ outcome }) => !outcome),
      async (pairing) => {
        const game = (await loadHead(deps.table, GAME_LOG, gameIdOf(league, pairing.number)))?.state;
        if (!game || game.finished) return;
        const { status, ply, waitingFor, deadline } = summaryOf(game, null);
        const since = Math.min(...waitingFor.map((side) => seatIn(game, { side }).clock.since ?? game.updatedAt));
        const stalling = deadline !== null && deps.now() - since >= Date.parse(deadline) - deps.now();
        running.push({
          ...showPairing(league, pairing),
          status,
          ply,
          waitingFor,
          deadline,
          idleSince: formatInstant(since),
          stalling,
        });
      },
      16,
    );
    return running.sort((a, b) => a.idleSince.localeCompare(b.idleSince) || a.red.localeCompare(b.red));
  });
}

export function disputes(
  deps: Deps,
  id: string,
  by: string,
): Promise<{ game: string; by: string; reason: string; at: string }[] | Refused> {
  return reading(organizedLeague(deps, id, by), (league) =>
    league.disputes.map((one) => ({ ...one, at: formatInstant(one.at) })),
  );
}

export function disputedChat(
  deps: Deps,
  id: string,
  by: string,
  game: string,
  stretch: Stretch,
): Promise<Page<Message> | Refused> {
  return reading(organizedLeague(deps, id, by), async (league) =>
    league.disputes.some((one) => one.game === game)
      ? messagesOf(deps, game, stretch)
      : refuse('not_found', phrase('dispute.none')),
  );
}
