import type { View } from '../game/shown.ts';
import { opposite, rowOf, type Side } from '../rules/index.ts';
import { DEFAULT_THEME, type Theme } from '../themes/theme.ts';
import { type Cell, fallenLabel, rowsSeenFrom, seatLabel } from './layout.ts';
import { moveInWords, statusInWords } from './wording.ts';

const LEGEND = 'r Red, b Blue, ? unknown, * unknown and has moved, ~~ lake';

function cellText({ lake, piece }: Cell, theme: Theme): string {
  if (!piece) return lake ? '~~' : '.';
  const unknown = piece.moved ? '*' : '?';
  return `${piece.side.charAt(0)}${piece.rank ? theme.ranks[piece.rank].symbol : unknown}`;
}

function line(label: string, cells: readonly string[]): string {
  return `${label.padStart(2)}  ${cells.map((cell) => cell.padStart(2).padEnd(4)).join('')}`.trimEnd();
}

function seatLine(view: View, side: Side, theme: Theme): string {
  const fallen = fallenLabel(view, side, theme);
  return fallen ? `${seatLabel(view, side)} (fallen: ${fallen})` : seatLabel(view, side);
}

/** A view for a terminal, from the viewer's side of the board. */
export function boardText(view: View, theme: Theme = DEFAULT_THEME): string {
  const near = view.you ?? 'red';
  const rows = rowsSeenFrom(near, view.pieces);
  const columns = line('', rows[0]?.map(({ name }) => name.charAt(0)) ?? []);
  return [
    seatLine(view, opposite(near), theme),
    columns,
    ...rows.map((cells) =>
      line(
        String(rowOf(cells[0]?.square ?? 0) + 1),
        cells.map((cell) => cellText(cell, theme)),
      ),
    ),
    columns,
    seatLine(view, near, theme),
    '',
    LEGEND,
    ...(view.lastMove ? [moveInWords(view.lastMove, view.you, theme)] : []),
    statusInWords(view),
    '',
  ].join('\n');
}
