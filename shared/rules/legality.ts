import { breaksMoreSquares } from './more-squares.ts';
import type { Move } from './move.ts';
import { hindrance, someMove } from './movement.ts';
import type { Rules } from './options.ts';
import { type Position, sideToMove } from './position.ts';
import type { Refusal } from './refusal.ts';
import type { Side } from './side.ts';
import { breaksTwoSquares } from './two-squares.ts';
import { refusal, wording } from './wording.ts';

export type MoveRefusal = Refusal<'illegal_move' | 'two_squares' | 'more_squares'>;

/** Why the side to move may not make this move; null if it may. */
export function checkMove(position: Position, move: Move, rules: Rules): MoveRefusal | null {
  const side = sideToMove(position);
  const inTheWay = hindrance(position.board, side, move);
  if (inTheWay) return refusal('illegal_move', inTheWay);
  if (breaksTwoSquares(position, side, move, rules))
    return refusal('two_squares', wording('rules.two_squares', { turns: rules.twoSquares }));
  return breaksMoreSquares(position, move) ? refusal('more_squares', wording('rules.more_squares')) : null;
}

/** More-squares depends on the move just made, so it binds only the side to move. */
function repeats(position: Position, side: Side, move: Move, rules: Rules): boolean {
  if (breaksTwoSquares(position, side, move, rules)) return true;
  return side === sideToMove(position) && breaksMoreSquares(position, move);
}

export function hasLegalMove(position: Position, side: Side, rules: Rules): boolean {
  return someMove(position.board, side, (move) => !repeats(position, side, move, rules));
}

/** The moves open to the side to move, ordered by their squares. */
export function legalMoves(position: Position, rules: Rules): Move[] {
  const side = sideToMove(position);
  const moves: Move[] = [];
  someMove(position.board, side, (move) => {
    if (!repeats(position, side, move, rules)) moves.push(move);
    return false;
  });
  return moves.sort((a, b) => a.from - b.from || a.to - b.to);
}
