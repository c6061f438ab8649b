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
import { oweLetter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import type { Checklist } from '../platform/logs/checklist.ts';
import type { News } from '../platform/logs/log.ts';
import { transact } from '../platform/logs/transact.ts';
import { queueIfDue } from '../platform/timers.ts';
import { uploadedContacts } from './contacts.ts';
import { leagueKey } from './league-log.ts';
import { listLeague, listMembership } from './lists.ts';
import { tellLeagueNews } from './notices.ts';
import { stepLeague } from './results.ts';

export const LEAGUE_TIMER = 'end-date';

function withIds(league: League, games: readonly LeagueGame[]): (LeagueGame & { readonly id: string })[] {
  return games.map((game) => ({ ...game, id: gameIdOf(league, game.number) }));
}

function createGames(deps: Deps, league: League, seq: number, checklist: Checklist): Promise<void> {
  const games = gamesOf(league).filter((game) => game.seq === seq);
  const last = games.at(-1)?.number ?? 0;
  return checklist.each(seq, 'create', withIds(league, games), ({ id, number, round, red, blue }) =>
    ensureGame(deps, {
      id,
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

function ruleOnGames(deps: Deps, league: League, event: Logged<LeagueEvent>, checklist: Checklist): Promise<void> {
  const ruled = untalliedGames(league).flatMap((game) => {
    const ruling = game.seq < event.seq && rulingOn(league, game, event);
    return ruling ? [{ id: gameIdOf(league, game.number), ruling }] : [];
  });
  return checklist.each(event.seq, 'rule', ruled, ({ id, ruling }) =>
    transact(deps, GAME_LOG, id, (game, now) => (game ? applyRuling(game, ruling, event.seq, now) : noSuchGame())),
  );
}

/** Each row with an address and no known handle gets one mail, however often it is uploaded. */
async function mailInvitations(
  deps: Deps,
  league: League,
  { seq, by, upload, invitations }: Logged<Extract<LeagueEvent, { type: 'invited' }>>,
  checklist: Checklist,
): Promise<void> {
  const byLink = new Set(invitations.filter(({ player }) => !player).map(({ ref }) => ref));
  const contacts = upload ? await uploadedContacts(deps, league.id, upload) : [];
  const invited = contacts.flatMap(({ ref, email }) => (email && byLink.has(ref) ? [{ id: ref, address: email }] : []));
  await checklist.each(seq, 'mail', invited, ({ id: ref, address }) =>
    oweLetter(deps, derivedId(league.secret, address), {
      kind: 'invitation',
      by,
      address,
      to: { league: league.id, ref },
    }),
  );
}

function playersNamed(event: LeagueEvent): readonly string[] {
  if (event.type === 'created') return event.organizers;
  if (event.type === 'invited') return event.invitations.flatMap(({ player }) => player ?? []);
  if (event.type === 'tallied') return event.withdrawn;
  const subject = event.type === 'ruled' ? event.ruling : event;
  return 'player' in subject ? [subject.player] : [];
}

export async function reactToLeague(
  deps: Deps,
  { state: league, events }: News<League, LeagueEvent>,
  checklist: Checklist,
): Promise<void> {
  await listLeague(deps, league);
  for (const event of events) {
    await checklist.each(event.seq, 'list', playersNamed(event), (player) => listMembership(deps, league, player));
    if (event.type === 'paired') await createGames(deps, league, event.seq, checklist);
    else if (event.type === 'invited') await mailInvitations(deps, league, event, checklist);
    else await ruleOnGames(deps, league, event, checklist);
    await tellLeagueNews(deps, league, event, checklist);
  }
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
