import { type Rank, rankSymbol, type Side } from '../rules/index.ts';
import type { Theme } from '../themes/theme.ts';

// Every shape fills a square of 48 units. Red is a shield and Blue a disc, and a right wing is light
// with a heavy edge, so that colour is never the only sign.

export const CELL = 48;
/** How many pixels of a PNG each unit makes. */
export const PNG_SCALE = 1.5;

export const PIECE_SHAPES: Readonly<Record<Side, string>> = {
  red: 'M7 3h34a3 3 0 0 1 3 3v25c0 8-10 12.5-20 15.5C14 43.5 4 39 4 31V6a3 3 0 0 1 3-3z',
  blue: 'M24 2.5a21.5 21.5 0 1 0 0 43a21.5 21.5 0 1 0 0-43z',
};

export const PIECE_COLOURS: Readonly<Record<Side, { fill: string; edge: string; light: string }>> = {
  red: { fill: '#b3322b', edge: '#6d1713', light: '#fff1ec' },
  blue: { fill: '#23549c', edge: '#112c57', light: '#eef5ff' },
};

/** They fill the piece, since nothing needs a number to know a bomb or a flag. */
export const EMBLEMS: Readonly<Partial<Record<Rank, string>>> = {
  bomb: 'M22 15a11 11 0 1 0 0 22a11 11 0 1 0 0-22zM26 15l3-3l6 6l-3 3zM32 13l3-4l2 1.5l-3 4z',
  flag: 'M14 10h3v28h-3zM18.5 10H37l-5.5 7.5L37 25H18.5z',
};

/** Each stands above its rank's number. */
const INSIGNIA: Readonly<Record<Rank, string>> = {
  marshal: 'M15 20l-2-11l6.5 5L24 6l4.5 8L35 9l-2 11z',
  general: 'M24 5.5l2.3 5.2l5.6.5l-4.2 3.8l1.2 5.5l-4.9-2.9l-4.9 2.9l1.2-5.5l-4.2-3.8l5.6-.5z',
  colonel: 'M15 9.5l4.3 5l-4.3 5l-4.3-5zM24 9.5l4.3 5l-4.3 5l-4.3-5zM33 9.5l4.3 5l-4.3 5l-4.3-5z',
  major: 'M18 8l5.5 6l-5.5 6l-5.5-6zM30 8l5.5 6l-5.5 6l-5.5-6z',
  captain: 'M15 9h18v4H15zM15 15.5h18v4H15z',
  lieutenant: 'M14 12h20v5.5H14z',
  sergeant: 'M14 15l10-7.5L34 15v5.5L24 13l-10 7.5z',
  miner: 'M12 16q12-17 24 0q-6-4.5-10.5-4.5V21h-3v-9.5Q18 11.5 12 16z',
  scout: 'M15 8l9.5 6l-9.5 6zM25 8l9.5 6l-9.5 6z',
  spy: 'M11.5 14.5q12.5-12 25 0q-12.5 12-25 0zM24 11a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7z',
  bomb: 'M23 9a6 6 0 1 0 0 12a6 6 0 1 0 0-12zM27 9l3-3l2 2l-3 3z',
  flag: 'M18 6h2v15h-2zM21 6h11l-3 4.5l3 4.5H21z',
};

/** Where a rank's number stands, and how large it is. */
export const NUMBER = { x: 24, y: 38.5, size: 20 } as const;

/** The badges of a piece that has moved, and of one whose rank both players know. */
export const BADGES = { moved: 'M7 3.5a4 4 0 1 0 0 8a4 4 0 1 0 0-8z', known: 'M41 1.5l6 6l-6 6l-6-6z' } as const;

export const WAVES = 'M9 19q5-5 10 0t10 0t10 0M9 31q5-5 10 0t10 0t10 0';

export const COLOURS = {
  paper: '#f7f1e1',
  banner: '#2f4a34',
  ink: '#2d2a22',
  field: ['#dde0b4', '#d2d7a4'],
  lake: '#8fc1d8',
  wave: '#e4f2f8',
  lastMove: '#f3c847',
} as const;

/** What a piece shows. A theme that gives the bomb or the flag a symbol of its own has that shown too. */
export function faceOf(rank: Rank, theme: Theme): { insignia: string; symbol?: string } {
  const { symbol } = theme.ranks[rank];
  const emblem = symbol === rankSymbol(rank) ? EMBLEMS[rank] : undefined;
  return emblem ? { insignia: emblem } : { insignia: INSIGNIA[rank], symbol };
}
