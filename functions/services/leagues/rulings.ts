import { adjudicated } from '../../../shared/game/commands/ruling.ts';
import type { Verdict } from '../../../shared/game/events.ts';
import type { Game } from '../../../shared/game/state.ts';
import { checkOrganizer, type Decision, wrongMoment } from '../../../shared/league/entry.ts';
import type { Ruled, Ruling } from '../../../shared/league/events.ts';
import { rule } from '../../../shared/league/rulings.ts';
import { gameIdOf, gameWithId, type League, plays, untalliedGames } from '../../../shared/league/state.ts';
import { type LeagueView, leagueView } from '../../../shared/league/view.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { type Account, findAccount, unknownPlayer } from '../accounts/account.ts';
import { checkUnblocked } from '../accounts/blocking.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { LEAGUE_LOG } from '../games/league-news.ts';
import { fetchGame } from '../games/reading.ts';
import { keepTime, transactInTime } from '../games/timekeeping.ts';
import type { Deps } from '../platform/deps.ts';
import { type Idempotency, keyReused } from '../platform/idempotency.ts';
import { derivedId } from '../platform/ids.ts';
import { newestEvents } from '../platform/logs/log.ts';
import { giving, transact } from '../platform/logs/transact.ts';
import { first, where } from '../platform/paging.ts';
import { commandFor } from './deciding.ts';
import { upToDate } from './pending-results.ts';
import { viewLeague } from './reading.ts';

type Adjudication = Extract<Ruling, { readonly winner: unknown }>;

/** The ruling with every handle in its owner's own letter case. */
async function spelled(deps: Deps, league: League, by: Account, ruling: Ruling): Promise<Ruling | Refused> {
  const known = new Map(
    [...league.organizers, ...league.entrants.map(({ player }) => player)].map((one) => [one.toLowerCase(), one]),
  );
  const spell = (typed: string): string => known.get(typed.toLowerCase()) ?? typed;
  if (ruling.type === 'pair')
    return {
      ...ruling,
      fixtures: ruling.fixtures.map(({ red, blue }) => ({ red: spell(red), blue: blue && spell(blue) })),
    };
  if (!('player' in ruling)) return ruling;
  if (ruling.type !== 'invite' && ruling.type !== 'add_organizer') return { ...ruling, player: spell(ruling.player) };
  const account = await findAccount(deps, ruling.player);
  return account
    ? (checkUnblocked(by, account) ?? { ...ruling, player: account.handle })
    : unknownPlayer(ruling.player);
}

function hasEnded(): Refused {
  return wrongMoment('That game has ended; correct its result instead.');
}

/** The game's own log knows first. One that has not been created yet is about to run. */
async function isRunning(deps: Deps, id: string): Promise<boolean> {
  return !(await keepTime(deps, id))?.finished;
}

/** A removal fixes the outcome of the player's games that are running at this moment. */
async function withForfeits(deps: Deps, league: League, ruled: Ruled, player: string): Promise<Ruled> {
  const games = untalliedGames(league).filter((game) => plays(game, player) && !game.outcome);
  const running = await Promise.all(games.map(({ number }) => isRunning(deps, gameIdOf(league, number))));
  return { ...ruled, settles: games.filter((_, place) => running[place]).map(({ number }) => number) };
}

async function decideRuling(deps: Deps, stored: League, ruled: Ruled, now: Instant): Promise<Decision> {
  const [league, { ruling }] = [await upToDate(deps, stored), ruled];
  const decision = rule(league, ruled, now);
  if (isRefused(decision)) return decision;
  if (ruling.type === 'withdraw' || ruling.type === 'disqualify')
    return [await withForfeits(deps, league, ruled, ruling.player)];
  return ruling.type === 'add_time' && ruling.game && !(await isRunning(deps, ruling.game)) ? hasEnded() : decision;
}

/** Enters an adjudication in the league's log, unless it is there. The game's reactor does so too, in case the request is cut off. */
export async function recordVerdict(deps: Deps, { id, league, finished }: Game): Promise<void> {
  if (!league || finished?.result.reason !== 'adjudication') return;
  const ending = await first(where(newestEvents(deps.table, GAME_LOG, id), ({ type }) => type === 'finished'));
  if (ending?.type !== 'finished' || !ending.verdict) return;
  const { winner, forfeit = false } = ending.result;
  const ruled: Ruled = {
    type: 'ruled',
    ...ending.verdict,
    ruling: { type: 'adjudicate', game: id, winner, forfeit },
    settles: [league.number],
  };
  await transact(deps, LEAGUE_LOG, league.id, (state) => (state && !gameWithId(state, id)?.adjudicated ? [ruled] : []));
}

/** A game can end only once, so its log decides between an adjudication and whatever races it. */
async function adjudicate(
  deps: Deps,
  { game: id, winner, forfeit }: Adjudication,
  verdict: Verdict,
): Promise<Refused | null> {
  const head = await transactInTime(deps, await fetchGame(deps, id), ({ finished }) => {
    if (!finished) return [adjudicated(winner, forfeit, verdict)];
    const { result } = finished;
    const isSame =
      result.reason === 'adjudication' && result.winner === winner && (result.forfeit ?? false) === forfeit;
    return isSame ? [] : hasEnded();
  });
  if (isRefused(head)) return head;
  await recordVerdict(deps, head.state);
  return null;
}

export async function makeRuling(
  deps: Deps,
  id: string,
  account: Account,
  typed: Ruling,
  reason: string,
  idempotency?: Idempotency,
): Promise<LeagueView | Refused> {
  const by = account.handle;
  const repeat = idempotency && { key: derivedId(by, idempotency.key), request: idempotency.request };
  const done = await commandFor<Adjudication | null>(deps, id, async (league, now) => {
    const earlier = league.recentRulings.find(({ key }) => key === repeat?.key);
    if (earlier) return earlier.request === repeat?.request ? giving(null, []) : keyReused();
    const ruling = checkOrganizer(league, by) ?? (await spelled(deps, league, account, typed));
    if (isRefused(ruling)) return ruling;
    const decision = await decideRuling(deps, league, { type: 'ruled', by, reason, ruling, repeat }, now);
    return ruling.type === 'adjudicate' && !isRefused(decision) ? giving(ruling, []) : giving(null, decision);
  });
  if (isRefused(done)) return done;
  if (!done.value) return leagueView(done.league, by);
  return (await adjudicate(deps, done.value, { by, reason, repeat })) ?? viewLeague(deps, id, by);
}
