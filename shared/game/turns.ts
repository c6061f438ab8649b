import { movesAfter, type TurnView } from '../rules/seen-turn.ts';

// Turns of several moves, as far as a view tells of them.

/** The moves of a turn that can be made, in order, with the others left out. */
export function legalPartOf(view: TurnView, turn: readonly string[]): string[] {
  const legal: string[] = [];
  for (const move of turn) if (movesAfter(view, legal).includes(move)) legal.push(move);
  return legal;
}

/** A game's moves, turn by turn. */
export function inTurns<Each extends { readonly ply: number }>(moves: readonly Each[]): [Each, ...Each[]][] {
  const turns: [Each, ...Each[]][] = [];
  for (const move of moves) {
    const turn = turns.at(-1);
    if (turn?.[0].ply === move.ply) turn.push(move);
    else turns.push([move]);
  }
  return turns;
}
