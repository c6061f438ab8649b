import { type Refused, refuse } from '../../refusals/index.ts';
import { SIDES, type Side } from '../../rules/index.ts';
import { phrase } from '../../words/phrase.ts';
import type { GameEvent } from '../events.ts';
import type { AbortCause } from '../result.ts';
import type { Game } from '../state.ts';

/** What a command comes to. No events means that it has already taken effect. */
export type Decision = readonly GameEvent[] | Refused;

export function gameOver(): Refused {
  return refuse('game_over', phrase('game.over'));
}

/** The refusal for what can only be done between the first move and the end. */
export function notInPlay(game: { readonly finished?: unknown }): Refused {
  return game.finished ? gameOver() : refuse('not_started', phrase('game.not_started'));
}

export function abort(game: Game, cause: AbortCause, by: readonly Side[]): GameEvent {
  const absent = SIDES.filter((side) => !game.seats[side].setup);
  return { type: 'finished', result: { winner: null, reason: 'aborted', absent, cause, by } };
}
