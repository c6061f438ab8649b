import { legalMoves } from './legality.ts';
import { moveName, moveNamed } from './move.ts';
import type { Rules } from './options.ts';
import type { Piece, Position } from './position.ts';
import type { Rank } from './rank.ts';
import { isSameSeat, type Seat, seatOf } from './seat.ts';
import type { Side } from './side.ts';
import { SQUARES, squareNamed } from './square.ts';

/** The part of a game's view that tells which turns are legal. */
export interface TurnView {
  readonly pieces: readonly (Seat & { readonly square: string; readonly rank: Rank | null })[];
  readonly rules: Rules;
  readonly ply: number;
  readonly turn: Side | null;
  readonly toMove?: Seat | null;
  readonly legalMoves: readonly string[];
  readonly barredMoves?: readonly string[];
}

export function moverIn({ toMove, turn }: Pick<TurnView, 'toMove' | 'turn'>): Seat | null {
  return toMove ?? (turn && { side: turn });
}

export function isMoveOf(game: Pick<TurnView, 'toMove' | 'turn'>, seat: Seat): boolean {
  const mover = moverIn(game);
  return mover !== null && isSameSeat(mover, seat);
}

/** Every piece but the mover's stands in as a bomb, since its rank has no bearing on what is legal. */
function positionIn(view: TurnView): Position {
  const board: (Piece | null)[] = SQUARES.map(() => null);
  for (const piece of view.pieces) {
    const square = squareNamed(piece.square) ?? 0;
    board[square] = {
      ...seatOf(piece),
      rank: (isMoveOf(view, piece) && piece.rank) || 'bomb',
      home: square,
      moved: false,
      known: false,
    };
  }
  return { board, fallen: [], ply: view.ply, quiet: 0, trail: [], hasWings: view.toMove?.wing && true };
}

/** The moves that the viewer could add to a turn that begins with these legal ones. */
export function movesAfter(view: TurnView, turn: readonly string[]): readonly string[] {
  if (turn.length === 0 || view.legalMoves.length === 0) return view.legalMoves;
  const moves = legalMoves(positionIn(view), view.rules, turn.map(moveNamed)).map(moveName);
  return moves.filter((move) => !view.barredMoves?.includes(move));
}
