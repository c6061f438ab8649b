import type { ShownPiece } from '../../../shared/game/shown.ts';
import type { Moves, Reply } from '../../../shared/orders/orders.ts';
import { squaresOf } from '../../../shared/orders/orders.ts';
import { useKept } from '../state/access.ts';
import type { Stored } from '../state/storage.ts';

/** Orders that are being drawn. They are for the game as it stood after `afterPly` moves, and for no other. */
export interface OrdersDraft extends Moves {
  readonly afterPly: number;
  readonly cautious: boolean;
  readonly delay: string;
}

export function useOrdersDraft(id: string): Stored<OrdersDraft> {
  return useKept(`orders.${id}`);
}

/** A tree of replies as its lines of play, each from the root to a leaf. */
export function linesOf(replies: readonly Reply[] = []): Reply[][] {
  return replies.flatMap(({ replies: later, ...reply }) =>
    later?.length ? linesOf(later).map((line) => [reply, ...line]) : [[reply]],
  );
}

/** Adds a line. Another answer to one of its enemy moves gives way to it. */
export function withLine(tree: readonly Reply[], [reply, ...rest]: readonly Reply[]): Reply[] {
  if (!reply) return [...tree];
  const rival = tree.find((other) => other.if === reply.if && other.shows === reply.shows);
  const later = rival?.play === reply.play ? (rival.replies ?? []) : [];
  return [...tree.filter((other) => other !== rival), { ...reply, replies: withLine(later, rest) }];
}

export function withoutLine(tree: readonly Reply[], place: number): Reply[] {
  return linesOf(tree).toSpliced(place, 1).reduce(withLine, []);
}

/** The board after some moves, as if each attacker won. */
export function projected(pieces: readonly ShownPiece[], moves: readonly string[]): readonly ShownPiece[] {
  return moves
    .map(squaresOf)
    .reduce(
      (board, { from, to }) =>
        board.flatMap((piece) => (piece.square === to ? [] : piece.square === from ? { ...piece, square: to } : piece)),
      pieces,
    );
}
