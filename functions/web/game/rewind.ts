import type { Schemas } from '../../../shared/client/index.ts';
import { opposite } from '../../../shared/rules/index.ts';

type Piece = Schemas['Piece'];

function undo(pieces: readonly Piece[], { move, side, battle }: Schemas['PlayedMove']): Piece[] {
  const [from = '', to = ''] = move.split('-');
  const there = pieces.find(({ square }) => square === to);
  const others = pieces.filter((piece) => piece !== there);
  const restored = (square: string, owner: Piece['side'], rank: Piece['rank']): Piece =>
    there?.side === owner
      ? { ...there, square }
      : { square, side: owner, rank, home: square, moved: false, known: false };
  return [
    ...others,
    restored(from, side, battle?.attacker ?? null),
    ...(battle ? [restored(to, opposite(side), battle.defender)] : []),
  ];
}

/** The board as it stood after `ply` moves, with the ranks that are known now. */
export function rewind(pieces: readonly Piece[], moves: readonly Schemas['PlayedMove'][], ply: number): Piece[] {
  const reached = new Set(moves.slice(0, ply).map(({ move }) => move.split('-')[1]));
  return moves
    .slice(ply)
    .reduceRight(undo, [...pieces])
    .map((piece) => ({ ...piece, known: false, moved: piece.square !== piece.home && reached.has(piece.square) }));
}
