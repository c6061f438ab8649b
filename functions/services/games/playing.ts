import { type Command, decide } from '../../../shared/game/decide.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import type { View } from '../../../shared/game/shown.ts';
import { type Game, sideOf } from '../../../shared/game/state.ts';
import type { Reveal } from '../../../shared/game/terms.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { moveName, parseMove, type Side, sideToMove } from '../../../shared/rules/index.ts';
import { type Account, translatorOf } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { keyReused } from '../platform/idempotency.ts';
import { randomSecret } from '../platform/ids.ts';
import { readEvents } from '../platform/logs/log.ts';
import { ratingOf } from '../ratings/ratings.ts';
import { type FetchedGame, GAME_LOG, visibleGame } from './game-log.ts';
import { transactInTime } from './timekeeping.ts';

async function wasPlayed(deps: Deps, game: Game, ply: number, move: string): Promise<boolean> {
  if (ply === game.position?.ply) return game.lastMove?.move === move;
  // A move's event is never numbered below its ply, and seldom far above.
  for await (const event of readEvents(deps.table, GAME_LOG, game.id, { after: ply, pageSize: 16 })) {
    if (event.type === 'moved' && event.ply === ply) return event.move === move;
  }
  return false;
}

async function isRepeatedMove(deps: Deps, game: Game, player: string, command: Command): Promise<boolean> {
  if (command.type !== 'move' || command.afterPly >= (game.position?.ply ?? 0)) return false;
  if (sideOf(game, player) !== sideToMove({ ply: command.afterPly })) return false;
  return wasPlayed(deps, game, command.afterPly + 1, moveName(command.move));
}

/** What a gift of time comes to if its key has been used among the last hundred events; null if it has not. */
async function repeatedGift(deps: Deps, game: Game, command: Command): Promise<[] | Refused | null> {
  if (command.type !== 'give_time' || !command.key) return null;
  for await (const event of readEvents(deps.table, GAME_LOG, game.id, { after: Math.max(0, game.seq - 100) })) {
    if (event.type === 'time_added' && event.key === command.key)
      return event.amount === command.amount ? [] : keyReused();
  }
  return null;
}

/** A rated game records both ratings as play begins, so that neither player's new rating depends on the other's. */
async function withRatings(deps: Deps, { seats, terms }: Game, event: GameEvent): Promise<GameEvent> {
  if (event.type !== 'started') return event;
  const of = (side: Side): ReturnType<typeof ratingOf> => ratingOf(deps, seats[side].player ?? '', terms.variant);
  const [red, blue] = await Promise.all([of('red'), of('blue')]);
  return { ...event, ratings: { red, blue } };
}

/** Carries out a player's command. The view that it returns is of what has been stored. */
export async function act(deps: Deps, fetched: FetchedGame, player: string, command: Command): Promise<View | Refused> {
  const head = await transactInTime(deps, fetched, async (game, now) => {
    const decision = (await isRepeatedMove(deps, game, player, command))
      ? []
      : ((await repeatedGift(deps, game, command)) ?? decide(game, player, command, now));
    return isRefused(decision) || !game.terms.rated
      ? decision
      : Promise.all(decision.map((event) => withRatings(deps, game, event)));
  });
  return isRefused(head) ? head : viewOf(head.state, player);
}

export function submitSetup(
  deps: Deps,
  fetched: FetchedGame,
  account: Account,
  { rows, reveal = account.reveal }: { rows: string | readonly string[]; reveal?: Reveal },
): Promise<View | Refused> {
  return act(deps, fetched, account.handle, {
    type: 'set_up',
    rows: translatorOf(deps, account)(rows),
    reveal,
    seed: randomSecret(),
  });
}

/** Without `afterPly` the move is for the ply that was first read, so that a lost race cannot play it on a later turn. */
export async function makeMove(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  request: { move: string; afterPly?: number },
): Promise<View | Refused> {
  const game = visibleGame(fetched, player);
  if (isRefused(game)) return game;
  const move = parseMove(request.move);
  if (isRefused(move)) return move;
  return act(deps, fetched, player, { type: 'move', move, afterPly: request.afterPly ?? game.position?.ply ?? 0 });
}
