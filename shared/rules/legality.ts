import { breaksMoreSquares } from './more-squares.ts';
import type { Move } from './move.ts';
import { hindrance, someMove } from './movement.ts';
import type { Rules } from './options.ts';
import { type Position, seatDue, sideToMove } from './position.ts';
import type { Refusal } from './refusal.ts';
import { partnerOf, type Seat, turnOrder } from './seat.ts';
import type { Side } from './side.ts';
import { breaksTwoSquares } from './two-squares.ts';
import { refusal, wording } from './wording.ts';

export type MoveRefusal = Refusal<'illegal_move' | 'two_squares' | 'more_squares'>;

/** Why the seat to move may not make this move; null if it may. */
export function checkMove(position: Position, move: Move, rules: Rules): MoveRefusal | null {
  const seat = seatToMove(position, rules);
  const inTheWay = hindrance(position.board, seat, move);
  if (inTheWay) return refusal('illegal_move', inTheWay);
  if (breaksTwoSquares(position, seat, move, rules))
    return refusal('two_squares', wording('rules.two_squares', { turns: rules.twoSquares }));
  return breaksMoreSquares(position, move) ? refusal('more_squares', wording('rules.more_squares')) : null;
}

/** More-squares depends on the move just made, so it binds only the side to move. */
function repeats(position: Position, seat: Seat, move: Move, rules: Rules): boolean {
  if (breaksTwoSquares(position, seat, move, rules)) return true;
  return seat.side === sideToMove(position) && breaksMoreSquares(position, move);
}

function canMove(position: Position, seat: Seat, rules: Rules): boolean {
  return someMove(position.board, seat, (move) => !repeats(position, seat, move, rules));
}

export function hasLegalMove(position: Position, side: Side, rules: Rules): boolean {
  for (const seat of turnOrder(position.hasWings))
    if (seat.side === side && canMove(position, seat, rules)) return true;
  return false;
}

/** The seat that is due, or its partner if it is a wing with no legal move. */
export function seatToMove(position: Position, rules: Rules): Seat {
  const due = seatDue(position);
  return due.wing && !canMove(position, due, rules) ? partnerOf(due) : due;
}

/** The moves open to the seat to move, ordered by their squares. */
export function legalMoves(position: Position, rules: Rules): Move[] {
  const seat = seatToMove(position, rules);
  const moves: Move[] = [];
  someMove(position.board, seat, (move) => {
    if (!repeats(position, seat, move, rules)) moves.push(move);
    return false;
  });
  return moves.sort((a, b) => a.from - b.from || a.to - b.to);
}
