import { useState } from 'preact/hooks';
import type { ShownPiece } from '#shared/game/shown.ts';
import { legalPartOf } from '#shared/game/turns.ts';
import { squaresOf } from '#shared/orders/orders.ts';
import { movesAfter } from '#shared/rules/seen-turn.ts';
import { useKept } from '../state/access.ts';
import { type Preview, previewOf } from './preview.ts';
import type { View } from './view.ts';

export interface Picking {
  readonly piece: ShownPiece | undefined;
  /** The moves that the player has asked for, and has yet to send. */
  readonly turn: readonly string[];
  readonly preview: Preview;
  readonly targets: readonly string[];
  /** A turn was waiting to be sent when the game went on. */
  readonly isOvertaken: boolean;
  pick(square: string): void;
  unpick(): void;
  /** The later moves that needed this one go with it. */
  takeBack(move: string): void;
  clear(): void;
}

interface Picked {
  readonly ply: number;
  readonly moves: readonly string[];
}

/** What is picked belongs to one ply, so it can never be sent for another. */
export function usePicking(view: View, mayMove: boolean): Picking {
  const { id, ply } = view;
  const isSingle = view.rules.movesPerTurn === 1;
  const [selected, select] = useState<{ ply: number; square?: string }>({ ply });
  const held = useState<Picked | undefined>(undefined);
  const kept = useKept<Picked>(`turn ${id}`);
  // A single move is only a question, which any other tap or a reload withdraws.
  const [picked, setPicked] = isSingle ? held : kept;
  const turn = mayMove && picked?.ply === ply ? legalPartOf(view, picked.moves) : [];
  const preview = previewOf(view.pieces, isSingle ? [] : turn);
  const from = selected.ply === ply ? selected.square : undefined;
  const open = mayMove ? movesAfter(view, turn) : [];
  const targets = open.map(squaresOf).flatMap((move) => (move.from === from ? move.to : []));
  const isOvertaken = picked !== undefined && picked.ply < ply;

  function setTurn(moves: readonly string[]): void {
    setPicked(moves.length > 0 ? { ply, moves } : undefined);
    select({ ply });
  }

  return {
    piece: preview.pieces.find(({ square }) => square === from),
    turn,
    preview,
    targets,
    isOvertaken,
    pick(square) {
      if (targets.includes(square)) setTurn([...turn, `${from}-${square}`]);
      else {
        if (isSingle || isOvertaken) setPicked(undefined);
        select({ ply, square: square === from ? undefined : square });
      }
    },
    unpick: () => select({ ply }),
    takeBack: (move) =>
      setTurn(
        legalPartOf(
          view,
          turn.filter((other) => other !== move),
        ),
      ),
    clear: () => setTurn([]),
  };
}
