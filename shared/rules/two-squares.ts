import type { Move } from './move.ts';
import type { Rules } from './options.ts';
import { type Position, sideToMove } from './position.ts';
import { isSameSeat, type Seat, seatOf } from './seat.ts';
import { rowOf } from './square.ts';

/** How many moves of each seat the rule can look back on. */
const TURNS_KEPT = 5;

/** The trail after one more move. More-squares looks back on the `quiet` moves as well. */
export function extendedTrail({ trail }: Position, move: Move, mover: Seat, quiet: number): Position['trail'] {
  if (!mover.wing) {
    const kept = trail.slice(-Math.max(quiet, 2 * TURNS_KEPT - 1));
    kept.push(move);
    return kept;
  }
  const forgotten = movesOfWing(trail, mover).at(-TURNS_KEPT);
  return [...trail.filter((each) => each !== forgotten), { from: move.from, to: move.to, by: seatOf(mover) }];
}

function movesOfWing(trail: Position['trail'], wing: Seat): Move[] {
  return trail.filter(({ by }) => by && isSameSeat(by, wing));
}

/** A seat's last move, or with `back` one before that. */
function earlierMove(position: Position, seat: Seat, back: number): Move | undefined {
  const { trail } = position;
  if (seat.wing) return movesOfWing(trail, seat).at(-1 - back);
  return trail[trail.length - (seat.side === sideToMove(position) ? 2 : 1) - 2 * back];
}

function isAlongRow({ from, to }: Move): boolean {
  return rowOf(from) === rowOf(to);
}

/** Whether one piece would cross the same boundary between two squares on too many of its owner's turns in a row. */
export function breaksTwoSquares(position: Position, seat: Seat, move: Move, rules: Rules): boolean {
  // Moves of one piece in one direction share a line, so the boundaries that all of them cross are one stretch of it.
  let low = Math.min(move.from, move.to);
  let high = Math.max(move.from, move.to);
  let later = move;
  for (let turn = 0; turn < rules.twoSquares; turn++) {
    const earlier = earlierMove(position, seat, turn);
    if (!earlier || earlier.to !== later.from || isAlongRow(earlier) !== isAlongRow(move)) return false;
    low = Math.max(low, Math.min(earlier.from, earlier.to));
    high = Math.min(high, Math.max(earlier.from, earlier.to));
    if (low >= high) return false;
    later = earlier;
  }
  return true;
}
