import type { Decision } from '../../../shared/game/commands/decision.ts';
import { move } from '../../../shared/game/commands/moving.ts';
import { expire, recordLeave } from '../../../shared/game/commands/timing.ts';
import { noSuchGame } from '../../../shared/game/decide.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import { deadlineFor, type Game, lateSides, playerOn } from '../../../shared/game/state.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { moveOf } from '../../../shared/orders/orders.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { moveNamed, SIDES } from '../../../shared/rules/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { leaveOf, leaveSettledUpTo } from '../accounts/leave.ts';
import type { Deps } from '../platform/deps.ts';
import type { Head } from '../platform/logs/log.ts';
import { type Decided, giving, transactFor } from '../platform/logs/transact.ts';
import { type FetchedGame, GAME_LOG, HEAD } from './game-log.ts';
import { standingOrders } from './orders-log.ts';

type Step = (game: Game, now: Instant) => Decision | Promise<Decision>;

/** What a deadline that has passed calls for: first any leave that was booked before it, then orders, and only then the end. */
async function overdue(deps: Deps, game: Game, now: Instant): Promise<readonly GameEvent[]> {
  for (const side of game.terms.allowLeave ? lateSides(game, now) : []) {
    const leave = await leaveSettledUpTo(deps, playerOn(game, side), deadlineFor(game, side) ?? now);
    const recorded = recordLeave(game, side, leave);
    if (recorded.length > 0) return recorded;
  }
  return (await dueOrder(deps, game, now)) ?? expire(game, now);
}

/** The move that the late side's orders should have made, had the reactor kept up. */
async function dueOrder(deps: Deps, game: Game, now: Instant): Promise<readonly GameEvent[] | null> {
  const [side] = lateSides(game, now);
  const { position } = game;
  const standing =
    side && position && (await standingOrders(deps, game.id, side, () => viewOf(game, game.seats[side].player)));
  if (
    !side ||
    !position ||
    !standing?.next ||
    'stop' in standing.next ||
    standing.filed.filedAt >= (deadlineFor(game, side) ?? now)
  )
    return null;
  const decision = move(game, side, moveNamed(moveOf(standing.next.play)), position.ply);
  return isRefused(decision) ? null : decision;
}

async function unrecordedLeave(deps: Deps, game: Game): Promise<readonly GameEvent[]> {
  if (!game.terms.allowLeave || game.finished) return [];
  const recorded = SIDES.map(async (side) => {
    const { player } = game.seats[side];
    return player ? recordLeave(game, side, await leaveOf(deps, player)) : [];
  });
  return (await Promise.all(recorded)).flat();
}

/** Commits what `before` asks for until it asks for nothing, and then `step`, at that same instant. */
async function transactAfter(
  deps: Deps,
  id: string,
  loaded: Head<Game> | null | undefined,
  before: (game: Game, now: Instant) => Promise<readonly GameEvent[]>,
  step: Step,
): Promise<Head<Game> | Refused> {
  const decide = async (game: Game | null, now: Instant): Promise<Decided<GameEvent, 'owed' | 'stepped'> | Refused> => {
    if (!game) return noSuchGame();
    const owed = await before(game, now);
    return owed.length > 0 ? giving('owed', owed) : giving('stepped', await step(game, now));
  };
  const done = await transactFor(deps, GAME_LOG, id, decide, loaded);
  if (isRefused(done)) return done;
  return done.value === 'stepped' ? done.head : transactAfter(deps, id, done.head, before, step);
}

/** Takes a step in a game whose deadline, if it has passed, has been judged. So a late timer gives nobody more time. */
export function transactInTime(deps: Deps, fetched: FetchedGame, step: Step): Promise<Head<Game> | Refused> {
  return transactAfter(deps, fetched.id, fetched[HEAD], (game, now) => overdue(deps, game, now), step);
}

/** Brings a game up to date with its players' leave and with the time. */
export async function keepTime(deps: Deps, id: string, loaded?: Head<Game>): Promise<Game | null> {
  const owed = async (game: Game, now: Instant): Promise<readonly GameEvent[]> => {
    const leave = await unrecordedLeave(deps, game);
    return leave.length > 0 ? leave : overdue(deps, game, now);
  };
  const head = await transactAfter(deps, id, loaded, owed, () => []);
  return isRefused(head) ? null : head.state;
}
