import type { GameEvent } from '../../../shared/game/events.ts';
import type { Game } from '../../../shared/game/state.ts';
import type { Leave, LeaveEvent } from '../../../shared/leave/leave.ts';
import type { Deps } from '../deps.ts';
import type { News } from '../logs/log.ts';
import { recordSetupUse } from '../setups/use.ts';
import { forAll } from '../together.ts';
import { setGameTimer } from './game-timer.ts';
import { rowsOf, unfinishedGames } from './lists.ts';
import { tellNews } from './notices.ts';
import { keepTime } from './timekeeping.ts';

/** All that follows from a game's news. It is one round of work however many commits there were. */
export async function reactToGame(deps: Deps, news: News<Game, GameEvent>): Promise<void> {
  const { state: game, events } = news;
  const effects = [
    () => tellNews(deps, game, events),
    ...rowsOf(game, events).map((row) => () => deps.table.advance(row)),
    () => setGameTimer(deps, game),
    () => recordSetupUse(deps, game, events),
  ];
  await forAll(effects, (effect) => effect());
  // After the rows: leave booked from now on finds the game in its player's list, and earlier leave is read here.
  const isNewlySeated = !game.invitation && events.some(({ type }) => type === 'created' || type === 'joined');
  if (isNewlySeated) await keepTime(deps, game.id, news);
}

export async function reactToLeave(deps: Deps, { id: player, events }: News<Leave, LeaveEvent>): Promise<void> {
  if (events.every(({ type }) => type === 'fenced')) return;
  const games = (await unfinishedGames(deps, player)).filter(({ allowLeave }) => allowLeave);
  await forAll(games, ({ id }) => keepTime(deps, id));
}
