import type { Move } from './move.ts';
import type { Board } from './position.ts';
import { isMovable } from './rank.ts';
import type { Seat } from './seat.ts';
import type { Side } from './side.ts';
import { columnOf, distance, isLake, linesFrom, rowOf, type Square, squareName, WIDTH } from './square.ts';
import { plainEnglish, type Wording, wording } from './wording.ts';

/** Whether `test` holds for some move that a seat's pieces could make, were there no repetition rules. */
export function someMove(board: Board, { side, wing }: Seat, test: (move: Move) => boolean): boolean {
  for (let step = 0; step < board.length; step++) {
    // From the enemy's end, where the pieces with room to move are.
    const from = side === 'red' ? board.length - 1 - step : step;
    const piece = board[from];
    if (!piece || piece.side !== side || piece.wing !== wing || !isMovable(piece.rank)) continue;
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
export function hindrance(board: Board, { side, wing }: Seat, { from, to }: Move): Wording | null {
  const piece = board[from];
  if (!piece) return wording('rules.no_piece', { square: squareName(from) });
  if (piece.side !== side) return wording('rules.enemy_piece');
  if (wing && piece.wing !== wing) return wording('rules.other_wing', { square: squareName(from) });
  if (!isMovable(piece.rank))
    return wording(piece.rank === 'bomb' ? 'rules.bomb_stays' : 'rules.flag_stays', { square: squareName(from) });
  if (from === to) return wording('rules.no_passing');
  if (columnOf(from) !== columnOf(to) && rowOf(from) !== rowOf(to)) return wording('rules.diagonal');
  const step = Math.sign(to - from) * (rowOf(from) === rowOf(to) ? 1 : WIDTH);
  for (let square: Square = from + step; square !== to + step; square += step) {
    if (isLake(square)) return wording('rules.lake_in_way', { square: squareName(square) });
  }
  if (piece.rank !== 'scout' && distance(from, to) > 1)
    return wording('rules.one_square', { piece: { rank: piece.rank } });
  for (let square: Square = from + step; square !== to; square += step) {
    if (board[square]) return wording('rules.piece_in_way', { square: squareName(square) });
  }
  if (board[to]?.side !== side) return null;
  return wording(wing && board[to].wing !== wing ? 'rules.piece_in_way' : 'rules.own_piece', {
    square: squareName(to),
  });
}

/** The same, in English. */
export function obstacle(board: Board, side: Side, move: Move): string | null {
  const reason = hindrance(board, { side }, move);
  return reason && plainEnglish(reason);
}
