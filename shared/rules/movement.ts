import type { Move } from './move.ts';
import type { Board } from './position.ts';
import { isMovable } from './rank.ts';
import type { Side } from './side.ts';
import { columnOf, distance, isLake, linesFrom, rowOf, type Square, squareName, WIDTH } from './square.ts';

/** Whether `test` holds for some move that a side's pieces could make, were there no repetition rules. */
export function someMove(board: Board, side: Side, test: (move: Move) => boolean): boolean {
  for (let step = 0; step < board.length; step++) {
    // From the enemy's end, where the pieces with room to move are.
    const from = side === 'red' ? board.length - 1 - step : step;
    const piece = board[from];
    if (!piece || piece.side !== side || !isMovable(piece.rank)) continue;
    for (const line of linesFrom(from)) {
      for (const to of line) {
        const other = board[to];
        if (other?.side !== side && test({ from, to })) return true;
        if (other || piece.rank !== 'scout') break;
      }
    }
  }
  return false;
}

/** Why the piece cannot go there, in words that depend on no enemy rank; null if it can. */
export function obstacle(board: Board, side: Side, { from, to }: Move): string | null {
  const piece = board[from];
  if (!piece) return `You have no piece on ${squareName(from)}.`;
  if (piece.side !== side) return "That piece is your opponent's; move one of your own.";
  if (!isMovable(piece.rank)) return `Your ${piece.rank} on ${squareName(from)} cannot move.`;
  if (from === to) return 'A piece must leave its square; there is no passing.';
  if (columnOf(from) !== columnOf(to) && rowOf(from) !== rowOf(to)) {
    return 'Pieces move along a row or a column, never diagonally.';
  }
  const step = Math.sign(to - from) * (rowOf(from) === rowOf(to) ? 1 : WIDTH);
  for (let square: Square = from + step; square !== to + step; square += step) {
    if (isLake(square)) return `You cannot go there: a lake is in the way at ${squareName(square)}.`;
  }
  if (piece.rank !== 'scout' && distance(from, to) > 1) {
    return `Your ${piece.rank} moves one square at a time; only a scout goes further.`;
  }
  for (let square: Square = from + step; square !== to; square += step) {
    if (board[square]) return `You cannot go there: a piece is in the way at ${squareName(square)}.`;
  }
  return board[to]?.side === side ? `Your own piece stands on ${squareName(to)}.` : null;
}
