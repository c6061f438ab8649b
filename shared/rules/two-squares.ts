import type { Move } from './move.ts';
import type { Rules } from './options.ts';
import { type Position, sideToMove } from './position.ts';
import type { Side } from './side.ts';
import { rowOf } from './square.ts';

/** How many moves the rule can look back on: five turns of each side. */
export const TWO_SQUARES_MEMORY = 10;

function isAlongRow({ from, to }: Move): boolean {
  return rowOf(from) === rowOf(to);
}

/** Whether one piece would cross the same boundary between two squares on too many of its owner's turns in a row. */
export function breaksTwoSquares(position: Position, side: Side, move: Move, rules: Rules): boolean {
  const { trail } = position;
  const latest = trail.length - (side === sideToMove(position) ? 2 : 1);
  // Moves of one piece in one direction share a line, so the boundaries that all of them cross are one stretch of it.
  let low = Math.min(move.from, move.to);
  let high = Math.max(move.from, move.to);
  let later = move;
  for (let turn = 0; turn < rules.twoSquares; turn++) {
    const earlier = trail[latest - 2 * turn];
    if (!earlier || earlier.to !== later.from || isAlongRow(earlier) !== isAlongRow(move)) return false;
    low = Math.max(low, Math.min(earlier.from, earlier.to));
    high = Math.min(high, Math.max(earlier.from, earlier.to));
    if (low >= high) return false;
    later = earlier;
  }
  return true;
}
