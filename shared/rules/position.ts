import type { Move } from './move.ts';
import type { Rank } from './rank.ts';
import { type Setup, standing } from './setup.ts';
import { type BySide, SIDES, type Side } from './side.ts';
import { SQUARES, type Square } from './square.ts';

export interface Piece {
  readonly side: Side;
  readonly rank: Rank;
  /** Where it was set up. This tells pieces apart without telling anything about their ranks. */
  readonly home: Square;
  readonly moved: boolean;
  /** Whether both players know its rank: it has fought, or it has run like a scout. */
  readonly known: boolean;
}

export type Board = readonly (Piece | null)[];

export interface Position {
  readonly board: Board;
  readonly fallen: readonly Piece[];
  /** The number of moves played. */
  readonly ply: number;
  /** The number of moves since the last battle. */
  readonly quiet: number;
  /** The latest moves, oldest first: as many as the repetition rules look back on. */
  readonly trail: readonly Move[];
}

export function sideToMove(position: Pick<Position, 'ply'>): Side {
  return position.ply % 2 === 0 ? 'red' : 'blue';
}

export function startingPosition(setups: BySide<Setup>): Position {
  const board: (Piece | null)[] = SQUARES.map(() => null);
  for (const side of SIDES) {
    for (const { square, rank } of standing(setups[side], side)) {
      board[square] = { side, rank, home: square, moved: false, known: false };
    }
  }
  return { board, fallen: [], ply: 0, quiet: 0, trail: [] };
}
