import { isRefused, refuse } from '../../refusals/index.ts';
import { type Move, moveName, play, type Side, sideToMove } from '../../rules/index.ts';
import { phrase } from '../../words/phrase.ts';
import type { Moved } from '../events.ts';
import type { Game } from '../state.ts';
import { type Decision, notInPlay } from './decision.ts';

export function move(game: Game, side: Side, wanted: Move, afterPly: number): Decision {
  const { position } = game;
  if (position && afterPly < position.ply) {
    return refuse('stale_ply', phrase('move.stale', { ply: position.ply }));
  }
  if (!position || game.finished) return notInPlay(game);
  if (afterPly > position.ply) {
    return refuse('stale_ply', phrase('move.early', { ply: position.ply }));
  }
  if (sideToMove(position) !== side) return refuse('not_your_turn', phrase('move.not_your_turn'));

  const played = play(position, wanted, game.terms.rules);
  if (isRefused(played)) return played;
  const moved: Moved = { type: 'moved', ply: played.position.ply, side, move: moveName(wanted), battle: played.battle };
  return played.ending ? [moved, { type: 'finished', result: played.ending }] : [moved];
}
