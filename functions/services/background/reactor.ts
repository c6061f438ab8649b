import { LEAVE_LOG } from '../accounts/leave.ts';
import { CHAT_LOG, reactToChat } from '../chat/chat.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { reactToOrders } from '../games/next-turn.ts';
import { ORDERS_LOG } from '../games/orders-log.ts';
import { reactToGame, reactToLeave } from '../games/reactions.ts';
import { LEAGUE_LOG } from '../leagues/league-log.ts';
import { reactToLeague } from '../leagues/reaction.ts';
import { reactToSeeks, SEEK_LOG } from '../lobby/seeking.ts';
import type { Deps } from '../platform/deps.ts';
import { cursorOf, moveCursor } from '../platform/logs/cursor.ts';
import { type LogKind, type News, readNews } from '../platform/logs/log.ts';

interface Reaction {
  readonly kind: LogKind<unknown, unknown>;
  /** Does what follows from a log's events after `after`, and says how far it got; null if there were none. */
  readonly run: (deps: Deps, id: string, after: number) => Promise<number | null>;
}

function on<State, Event>(
  kind: LogKind<State, Event>,
  work: (deps: Deps, news: NoInfer<News<State, Event>>) => Promise<void>,
): [string, Reaction] {
  const run: Reaction['run'] = async (deps, id, after) => {
    const news = await readNews(deps.table, kind, id, after);
    if (news) await work(deps, news);
    return news?.seq ?? null;
  };
  return [kind.name, { kind: kind as LogKind<unknown, unknown>, run }];
}

const REACTIONS: ReadonlyMap<string, Reaction> = new Map([
  on(GAME_LOG, reactToGame),
  on(LEAGUE_LOG, reactToLeague),
  on(ORDERS_LOG, reactToOrders),
  on(LEAVE_LOG, reactToLeave),
  on(SEEK_LOG, reactToSeeks),
  on(CHAT_LOG, reactToChat),
]);

export function logKindNamed(name: string): LogKind<unknown, unknown> | undefined {
  return REACTIONS.get(name)?.kind;
}

/** Carries out what a log is owed. Every effect is safe to repeat and the cursor moves last, so a crash only delays. */
export async function react(deps: Deps, log: string): Promise<void> {
  const [name = '', id = ''] = log.split('#');
  const reaction = REACTIONS.get(name);
  if (!reaction) throw new RangeError(`${log} is no kind of log that this release knows`);
  const reached = await reaction.run(deps, id, await cursorOf(deps, log));
  if (reached !== null) await moveCursor(deps, log, reached);
}
