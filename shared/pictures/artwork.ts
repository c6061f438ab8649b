import { type Rank, rankSymbol, type Side } from '../rules/index.ts';
import type { Theme } from '../themes/theme.ts';

// Every shape fills a square of 48 units. Red is a shield and Blue a disc, so that colour is never the only sign.

export const CELL = 48;

export const PIECE_SHAPES: Readonly<Record<Side, string>> = {
  red: 'M9 5h30a3 3 0 0 1 3 3v21c0 8-9 13-18 16C15 42 6 37 6 29V8a3 3 0 0 1 3-3z',
  blue: 'M24 4a20 20 0 1 0 0 40a20 20 0 1 0 0-40z',
};

export const PIECE_COLOURS: Readonly<Record<Side, { fill: string; edge: string }>> = {
  red: { fill: '#b3322b', edge: '#6d1713' },
  blue: { fill: '#23549c', edge: '#112c57' },
};

export const EMBLEMS: Readonly<Partial<Record<Rank, string>>> = {
  bomb: 'M23 17a9 9 0 1 0 0 18a9 9 0 1 0 0-18zM25 17l3-3l5 5l-3 3zM30 15l3-4l1.6 1.2l-3 4z',
  flag: 'M16 12h2.5v24H16zM19.5 12H35l-4.5 6l4.5 6H19.5z',
};

export const WAVES = 'M9 19q5-5 10 0t10 0t10 0M9 31q5-5 10 0t10 0t10 0';

export const COLOURS = {
  paper: '#f7f1e1',
  ink: '#2d2a22',
  field: ['#dde0b4', '#d2d7a4'],
  lake: '#8fc1d8',
  wave: '#e4f2f8',
  lastMove: '#f3c847',
} as const;

/** The picture that stands for a rank, unless the theme has given it a symbol of its own. */
export function emblemOf(rank: Rank, theme: Theme): string | undefined {
  return theme.ranks[rank].symbol === rankSymbol(rank) ? EMBLEMS[rank] : undefined;
}
