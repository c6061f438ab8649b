import { applyRuling, type GameRuling } from '../../../shared/game/commands/ruling.ts';
import { noSuchGame } from '../../../shared/game/decide.ts';
import type { LeagueEvent } from '../../../shared/league/events.ts';
import { nextCall } from '../../../shared/league/progress.ts';
import {
  gameIdOf,
  gamesOf,
  type League,
  type LeagueGame,
  plays,
  untalliedGames,
} from '../../../shared/league/state.ts';
import type { Logged } from '../../../shared/time/instant.ts';
import type { Item } from '../../adapters/table/item.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { ensureGame } from '../lobby/creating.ts';
import { post } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { derivedId } from '../platform/ids.ts';
import type { News } from '../platform/logs/log.ts';
import { transact } from '../platform/logs/transact.ts';
import { queueIfDue } from '../platform/timers.ts';
import { uploadedContacts } from './contacts.ts';
import { leagueKey } from './league-log.ts';
import { listLeague } from './lists.ts';
import { tellLeagueNews } from './notices.ts';
import { stepLeague } from './results.ts';

export const LEAGUE_TIMER = 'end-date';

function createGames(deps: Deps, league: League, seq: number): Promise<void> {
  const games = gamesOf(league).filter((game) => game.seq === seq);
  const last = games.at(-1)?.number ?? 0;
  return forAll(games, ({ number, round, red, blue }) =>
    ensureGame(deps, {
      id: gameIdOf(league, number),
      terms: league.settings.game,
      seats: { red, blue },
      league: { id: league.id, round, number, last },
    }),
  );
}

/** What an event of the league means for one of its running games. */
function rulingOn(league: League, game: LeagueGame, event: LeagueEvent): GameRuling | null {
  const forfeitBy = (player: string): GameRuling | null =>
    plays(game, player) ? { type: 'adjudicate', winner: game.red === player ? 'blue' : 'red', forfeit: true } : null;
  const { unfinished } = league.settings;
  if (event.type === 'left') return forfeitBy(event.player);
  // What an organizer does to all games passes their own by.
  const isOwn = 'by' in event && event.by !== undefined && plays(game, event.by);
  if (event.type === 'time_called')
    return unfinished === 'organizer' || isOwn ? null : { type: 'call_time', policy: unfinished };
  if (event.type !== 'ruled') return null;
  const { ruling } = event;
  const isNamed = 'game' in ruling && ruling.game === gameIdOf(league, game.number);
  switch (ruling.type) {
    case 'withdraw':
    case 'disqualify':
      return forfeitBy(ruling.player);
    case 'adjudicate':
      return isNamed ? { ...ruling, type: 'adjudicate' } : null;
    case 'add_time':
      return isNamed || (!ruling.game && !isOwn) ? ruling : null;
    case 'pause':
    case 'resume':
      return isOwn && ruling.type === 'pause' ? null : { type: ruling.type };
    default:
      return null;
  }
}

function ruleOnGames(deps: Deps, league: League, event: Logged<LeagueEvent>): Promise<void> {
  return forAll(
    untalliedGames(league).filter(({ seq }) => seq < event.seq),
    async (game) => {
      const ruling = rulingOn(league, game, event);
      if (!ruling) return;
      await transact(deps, GAME_LOG, gameIdOf(league, game.number), (state, now) =>
        state ? applyRuling(state, ruling, event.seq, now) : noSuchGame(),
      );
    },
  );
}

/** Each row with an address and no known handle gets one mail, however often it is uploaded. */
async function mailInvitations(
  deps: Deps,
  league: League,
  { by, upload, invitations }: Extract<LeagueEvent, { type: 'invited' }>,
): Promise<void> {
  const byLink = new Set(invitations.filter(({ player }) => !player).map(({ ref }) => ref));
  await forAll(upload ? await uploadedContacts(deps, league.id, upload) : [], async ({ ref, email: address }) => {
    if (address && byLink.has(ref))
      await post(deps, derivedId(league.secret, address), {
        kind: 'invitation',
        by,
        address,
        to: { league: league.id, ref },
      });
  });
}

function playersNamed(event: LeagueEvent): readonly (string | undefined)[] {
  if (event.type === 'created') return event.organizers;
  if (event.type === 'invited') return event.invitations.map(({ player }) => player);
  if (event.type === 'tallied') return event.withdrawn;
  const subject = event.type === 'ruled' ? event.ruling : event;
  return 'player' in subject ? [subject.player] : [];
}

export async function reactToLeague(deps: Deps, { state: league, events }: News<League, LeagueEvent>): Promise<void> {
  await listLeague(deps, league, new Set(events.flatMap(playersNamed).filter((player) => player !== undefined)));
  for (const event of events)
    await (event.type === 'paired' ? createGames(deps, league, event.seq) : ruleOnGames(deps, league, event));
  for (const event of events) if (event.type === 'invited') await mailInvitations(deps, league, event);
  await tellLeagueNews(deps, league, events);
  if (league.status === 'open') return;
  const timer = {
    pk: leagueKey(league.id),
    sk: LEAGUE_TIMER,
    value: league.id,
    version: league.seq,
    dueAt: nextCall(league),
  };
  if (await deps.table.advance(timer)) await queueIfDue(deps, timer);
  await stepLeague(deps, league.id);
}

export async function runLeagueTimer(deps: Deps, timer: Item<string>): Promise<void> {
  const league = await stepLeague(deps, timer.value);
  await deps.table.replace({ ...timer, dueAt: league ? nextCall(league) : undefined }, timer.version ?? 0);
}
