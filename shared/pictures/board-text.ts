import { movePhrase, statusPhrase } from '../game/phrases.ts';
import type { View } from '../game/shown.ts';
import { opposite, rowOf, type Side } from '../rules/index.ts';
import { DEFAULT_THEME, type Theme } from '../themes/theme.ts';
import type { Language } from '../words/languages.ts';
import { sayTo } from '../words/languages.ts';
import { type Phrase, phrase } from '../words/phrase.ts';
import { type Cell, fallenLabel, rowsSeenFrom, seatLabel } from './layout.ts';

function cellText({ lake, piece }: Cell, theme: Theme): string {
  if (!piece) return lake ? '~~' : '.';
  const unknown = piece.moved ? '*' : '?';
  return `${piece.side.charAt(0)}${piece.rank ? theme.ranks[piece.rank].symbol : unknown}`;
}

function line(label: string, cells: readonly string[]): string {
  return `${label.padStart(2)}  ${cells.map((cell) => cell.padStart(2).padEnd(4)).join('')}`.trimEnd();
}

function seatLine(view: View, side: Side, theme: Theme): Phrase {
  const [seat, ranks] = [seatLabel(view, side), fallenLabel(view, side, theme)];
  return ranks ? phrase('board.seat_and_fallen', { seat, ranks }) : seat;
}

/** A view for a terminal, from the viewer's side of the board. */
export function boardText(view: View, theme: Theme = DEFAULT_THEME, language?: Language): string {
  const say = sayTo({ language, theme });
  const near = view.you ?? 'red';
  const rows = rowsSeenFrom(near, view.pieces);
  const columns = line('', rows[0]?.map(({ name }) => name.charAt(0)) ?? []);
  return [
    say(seatLine(view, opposite(near), theme)),
    columns,
    ...rows.map((cells) =>
      line(
        String(rowOf(cells[0]?.square ?? 0) + 1),
        cells.map((cell) => cellText(cell, theme)),
      ),
    ),
    columns,
    say(seatLine(view, near, theme)),
    '',
    say(phrase('board.legend')),
    ...(view.lastMove ? [say(movePhrase(view.lastMove, view.you))] : []),
    say(statusPhrase(view)),
    '',
  ].join('\n');
}
