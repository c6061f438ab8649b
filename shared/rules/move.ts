import type { Refusal } from './refusal.ts';
import { type Square, squareName, squareNamed } from './square.ts';
import { plainText, quoted } from './typed-text.ts';
import { refusal, wording } from './wording.ts';

export interface Move {
  readonly from: Square;
  readonly to: Square;
}

export function moveName(move: Move): string {
  return `${squareName(move.from)}-${squareName(move.to)}`;
}

export function isSameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to;
}

const TYPED_MOVE =
  /^["'`“”‘’([]*(?:move)?(?:from)?([a-z])0?(\d{1,2})(?:[-=>→⇒➔➡:,;/_.]+|[-,]?[x×*]-?|to|takes|attacks)?([a-z])0?(\d{1,2})["'`“”‘’)\].,;!]*$/u;

/** Reads a move as people type it: `a4-a5`, `A4 A5`, `a4a5`, `a4xa5`, `a4 to a5`. */
export function parseMove(typed: string): Move | Refusal<'unreadable_move'> {
  const text = plainText(typed);
  // Spaces mean nothing, except between digits: "a1 0" is no square.
  const parts = /\d\s+\d/.test(text) ? null : TYPED_MOVE.exec(text.replace(/\s/g, ''));
  if (!parts) {
    return refusal('unreadable_move', wording('rules.not_a_move', { typed: quoted(typed) }));
  }
  const names = [`${parts[1]}${parts[2]}`, `${parts[3]}${parts[4]}`] as const;
  const [from, to] = names.map(squareNamed);
  if (from === undefined || to === undefined) {
    return refusal('unreadable_move', wording('rules.no_square', { square: from === undefined ? names[0] : names[1] }));
  }
  return { from, to };
}

/** For a move that a program wrote, where anything unreadable is a fault and not a mistake. */
export function moveNamed(name: string): Move {
  const [from, to] = name.split('-').map(squareNamed);
  if (from === undefined || to === undefined) throw new RangeError(`${quoted(name)} is not the name of a move`);
  return { from, to };
}
