import type { MemberEvent, Membership } from '../../../shared/clubs/membership.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import type { Game } from '../../../shared/game/state.ts';
import type { LeagueEvent } from '../../../shared/league/events.ts';
import type { League } from '../../../shared/league/state.ts';
import type { ReportEvent, Reports } from '../../../shared/moderation/reports.ts';
import { LEAVE_LOG } from '../accounts/leave.ts';
import { reactToChat } from '../chat/chat.ts';
import { CHAT_LOG } from '../chat/chat-log.ts';
import { CLUB_LOG, MEMBER_LOG } from '../clubs/club-log.ts';
import { reactToClub, reactToMember } from '../clubs/reaction.ts';
import { eventRows } from '../clubs/rows.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { LEAGUE_LOG } from '../games/league-news.ts';
import { reactToOrders } from '../games/next-turn.ts';
import { ORDERS_LOG } from '../games/orders-log.ts';
import { rateGame } from '../games/rate-game.ts';
import { reactToGame, reactToLeave } from '../games/reactions.ts';
import { dismissFromLadder } from '../ladders/commands.ts';
import { reportToLadder } from '../ladders/games.ts';
import { LADDER_LOG } from '../ladders/ladder-log.ts';
import { reactToLadder } from '../ladders/reaction.ts';
import { dismissFromLeague } from '../leagues/commands.ts';
import { reactToLeague } from '../leagues/reaction.ts';
import { reportToLeague } from '../leagues/results.ts';
import { recordVerdict } from '../leagues/verdicts.ts';
import {
  announceResult,
  chatSignals,
  clubSignals,
  gameSignals,
  ladderSignals,
  leagueSignals,
  leaveSignals,
} from '../live/news-signals.ts';
import { SEEK_LOG } from '../lobby/seek-log.ts';
import { reactToSeeks } from '../lobby/seeking.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { Checklist } from '../platform/logs/checklist.ts';
import { cursorOf, moveCursor, placeBookmark } from '../platform/logs/cursor.ts';
import { type LogKind, type News, readNews } from '../platform/logs/log.ts';
import { where } from '../platform/paging.ts';
import type { Signal } from '../platform/signals.ts';
import { eraseDeletedLines, releaseLeagueEvidence } from '../privacy/evidence.ts';
import { REPORT_LOG, reactToReports } from '../reports/reports.ts';

interface Reaction {
  readonly kind: LogKind<unknown, unknown>;
  /** Does what follows from a log's events after `after`, and says how far it got; null if there were none. */
  readonly run: (deps: Deps, id: string, after: number, checklist: Checklist) => Promise<number | null>;
}

function on<State, Event>(
  kind: LogKind<State, Event>,
  work: (deps: Deps, news: NoInfer<News<State, Event>>, checklist: Checklist) => Promise<void>,
  signalsOf: (news: NoInfer<News<State, Event>>) => Signal[] = () => [],
): [string, Reaction] {
  const run: Reaction['run'] = async (deps, id, after, checklist) => {
    const news = await readNews(deps.table, kind, id, after);
    if (!news) return null;
    await deps.announce(signalsOf(news));
    await work(deps, news, checklist);
    return news.seq;
  };
  return [kind.name, { kind: kind as LogKind<unknown, unknown>, run }];
}

/** What follows a finished game, in order. The rating comes first, so that a next round or season finds it. */
const AFTER_A_GAME: readonly ((deps: Deps, game: Game) => Promise<void>)[] = [
  rateGame,
  recordVerdict,
  reportToLeague,
  reportToLadder,
  announceResult,
];

async function reactToGameAndResult(deps: Deps, news: News<Game, GameEvent>): Promise<void> {
  await reactToGame(deps, news);
  if (news.events.some(({ type }) => type === 'finished'))
    for (const step of AFTER_A_GAME) await step(deps, news.state);
}

async function reactToLeagueAndDisputes(
  deps: Deps,
  news: News<League, LeagueEvent>,
  checklist: Checklist,
): Promise<void> {
  await reactToLeague(deps, news, checklist);
  await releaseLeagueEvidence(deps, news);
}

async function reactToReportsAndEvidence(deps: Deps, news: News<Reports, ReportEvent>): Promise<void> {
  await reactToReports(deps, news);
  await eraseDeletedLines(deps, news.id);
}

/** Whoever is out of a club leaves its events for members, and whoever is banned leaves them all. */
async function reactToMemberAndEvents(deps: Deps, news: News<Membership, MemberEvent>): Promise<void> {
  await reactToMember(deps, news);
  const { club, player, status } = news.state;
  if (status === 'member' || !news.events.some((event) => event.status === 'none' || event.status === 'banned')) return;
  const going = where(eventRows(deps, club), (event) => event.status === 'open' || event.status === 'running');
  await forAll(going, ({ kind, id }) => (kind === 'league' ? dismissFromLeague : dismissFromLadder)(deps, id, player));
}

const REACTIONS: ReadonlyMap<string, Reaction> = new Map([
  on(GAME_LOG, reactToGameAndResult, gameSignals),
  on(LEAGUE_LOG, reactToLeagueAndDisputes, leagueSignals),
  on(CLUB_LOG, reactToClub, clubSignals),
  on(MEMBER_LOG, reactToMemberAndEvents),
  on(LADDER_LOG, reactToLadder, ladderSignals),
  on(REPORT_LOG, reactToReportsAndEvidence),
  on(ORDERS_LOG, reactToOrders),
  on(LEAVE_LOG, reactToLeave, leaveSignals),
  on(SEEK_LOG, reactToSeeks),
  on(CHAT_LOG, reactToChat, chatSignals),
]);

export const LOG_KINDS: readonly LogKind<unknown, unknown>[] = [...REACTIONS.values()].map(({ kind }) => kind);

/** Carries out what a log is owed. Every effect is safe to repeat and the cursor moves last, so a crash only delays. */
export async function react(deps: Deps, log: string): Promise<void> {
  const [name = '', id = ''] = log.split('#');
  const reaction = REACTIONS.get(name);
  if (!reaction) throw new RangeError(`${log} is no kind of log that this release knows`);
  const cursor = await cursorOf(deps, log);
  const checklist = new Checklist(cursor.bookmark, (bookmark) => placeBookmark(deps, log, { ...cursor, bookmark }));
  // Sockets are told once, and last, so that the lists which they then read have caught up.
  const signals: Signal[] = [];
  const gathering: Deps = { ...deps, announce: async (more) => void signals.push(...more) };
  try {
    const reached = await reaction.run(gathering, id, cursor.seq, checklist);
    if (reached !== null) await moveCursor(deps, log, reached);
  } catch (error) {
    await checklist.save();
    throw error;
  } finally {
    await deps.announce(signals);
  }
}
