import type { ShownMove, ShownPiece, View } from '../game/shown.ts';
import {
  bySeat,
  countInArmy,
  distance,
  isMovable,
  isSameSeat,
  moveNamed,
  RANKS,
  type Rank,
  rowOf,
  type Seat,
  seatName,
  squareNamed,
  WIDTH,
} from '../rules/index.ts';

/** How likely each rank is for one piece. */
export type Odds = readonly (readonly [Rank, number])[];

/** The view with the ranks filled in that its history has shown, which a tabletop game turns back. */
export function remembered(view: View, moves: readonly ShownMove[]): View {
  const seen = new Map<string, Rank>();
  for (const { side, move, battle } of moves) {
    const [from = '', to = ''] = move.split('-');
    const { from: start, to: end } = moveNamed(move);
    const mover = distance(start, end) > 1 ? 'scout' : seen.get(from);
    const rank = battle ? battle.winner && (battle.winner === side ? battle.attacker : battle.defender) : mover;
    seen.delete(from);
    if (rank) seen.set(to, rank);
    else seen.delete(to);
  }
  return {
    ...view,
    pieces: view.pieces.map((piece) => ({ ...piece, rank: piece.rank ?? seen.get(piece.square) ?? null })),
  };
}

/** Flags and bombs are likelier towards the back. */
function depthOf({ square, side }: ShownPiece): number {
  const row = rowOf(squareNamed(square) ?? 0);
  return [1.6, 1.2, 0.8][side === 'red' ? row : WIDTH - 1 - row] ?? 0.4;
}

/** For each enemy piece, the odds that follow from what has fallen, what has been shown and what has moved. */
export function beliefs(view: View): (piece: ShownPiece) => Odds {
  const odds = bySeat(view.seats, (seat) => beliefsAbout(view, seat));
  return (piece) => odds[seatName(piece)]?.(piece) ?? [];
}

function beliefsAbout(view: View, seat: Seat): (piece: ShownPiece) => Odds {
  const enemies = view.pieces.filter((piece) => isSameSeat(piece, seat));
  const accounted = [...enemies, ...view.fallen.filter((piece) => isSameSeat(piece, seat))];
  const unseen = RANKS.map(
    (rank) => [rank, countInArmy(view, rank) - accounted.filter((piece) => piece.rank === rank).length] as const,
  ).filter(([, count]) => count > 0);
  const total = (movable: boolean): number =>
    unseen.reduce((sum, [rank, count]) => sum + (isMovable(rank) === movable ? count : 0), 0);
  const [movers, fixed] = [total(true), total(false)];
  const unmoved = enemies.filter(({ rank, moved }) => !rank && !moved);
  const depths = unmoved.reduce((sum, piece) => sum + depthOf(piece), 0);
  return (piece) => {
    if (piece.rank) return [[piece.rank, 1]];
    const isFixed = piece.moved ? 0 : fixed >= unmoved.length ? 1 : Math.min(0.95, (fixed * depthOf(piece)) / depths);
    return unseen.map(([rank, count]) => [
      rank,
      isMovable(rank) ? ((1 - isFixed) * count) / movers : (isFixed * count) / fixed,
    ]);
  };
}
