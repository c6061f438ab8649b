import type { GameEvent } from '../../../shared/game/events.ts';
import type { Game } from '../../../shared/game/state.ts';
import type { Leave, LeaveEvent } from '../../../shared/leave/leave.ts';
import { tellOrganizersOfResult } from '../leagues/notices.ts';
import { recordResult } from '../leagues/results.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import type { News } from '../platform/logs/log.ts';
import { recordSetupUse } from '../setups/reuse-warnings.ts';
import { setGameTimer } from './game-timer.ts';
import { rowsOf, unfinishedGames } from './lists.ts';
import { callToMove, playComputer } from './next-turn.ts';
import { tellNews } from './notices.ts';
import { rateGame } from './rate-game.ts';
import { keepTime } from './timekeeping.ts';

/** The rating comes first, so that a next round or season finds it. */
async function countResult(deps: Deps, game: Game): Promise<void> {
  await rateGame(deps, game);
  if (!game.league || !game.finished) return;
  await tellOrganizersOfResult(deps, game);
  await recordResult(deps, game.league, game.finished.result);
}

/** All that follows from a game's news. It is one round of work however many commits there were. */
export async function reactToGame(deps: Deps, news: News<Game, GameEvent>): Promise<void> {
  const { state: game, events } = news;
  const effects = [
    async () => {
      await tellNews(deps, game, events);
      // Orders wait while a draw is on offer, and go on once it is declined.
      if (events.some(({ type }) => ['started', 'moved', 'draw_declined'].includes(type))) await callToMove(deps, news);
    },
    () => playComputer(deps, news),
    ...rowsOf(game, events).map((row) => () => deps.table.advance(row)),
    () => setGameTimer(deps, game),
    () => recordSetupUse(deps, game, events),
    ...(events.some(({ type }) => type === 'finished') ? [() => countResult(deps, game)] : []),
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
