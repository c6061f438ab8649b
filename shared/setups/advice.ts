import {
  columnOf,
  type Draft,
  distance,
  isMovable,
  neighbours,
  RANKS,
  type Rank,
  rowOf,
  SQUARES,
  type Square,
  setupArea,
  squareAt,
  standing,
  WIDTH,
  type Wing,
} from '../rules/index.ts';
import { type Phrase, phrase } from '../words/phrase.ts';

/** A setup as Red would have it; the board is the same from both ends. */
interface Camp {
  readonly frontRow: number;
  /** Those of the gaps' columns that lie before it. */
  readonly gaps: readonly number[];

  squaresOf(...ranks: Rank[]): Square[];
  isWall(square: Square): boolean;
}

/** The columns of the three gaps beside the lakes. */
const GAPS = [0, 1, 4, 5, 8, 9];

const STRONG: Rank[] = ['marshal', 'general', 'colonel'];

function hasFewExits({ gaps, frontRow, isWall }: Camp): boolean {
  return gaps.filter((column) => !isWall(squareAt(column, frontRow))).length <= gaps.length / 3;
}

/** Whether the army has such pieces, and all of them stand so. */
function allStand(squares: readonly Square[], test: (square: Square) => boolean): boolean {
  return squares.length > 0 && squares.every(test);
}

/** The squares from which a piece could leave the camp, once the pieces in its way have moved. */
function unenclosed(camp: Camp): Set<Square> {
  const reached = new Set(Array.from({ length: WIDTH }, (_, column) => squareAt(column, WIDTH - 1)));
  for (const square of reached) for (const next of neighbours(square)) if (!camp.isWall(next)) reached.add(next);
  return reached;
}

function isNear(square: Square, others: readonly Square[], steps: number): boolean {
  return others.some((other) => distance(square, other) <= steps);
}

const CHECKS = {
  miners_shut_in: (camp: Camp) => camp.squaresOf('miner').some((square) => !unenclosed(camp).has(square)),
  few_ways_out: hasFewExits,
  obvious_flag: (camp: Camp) =>
    camp.squaresOf('flag').some((square) => rowOf(square) === 0 && columnOf(square) % (WIDTH - 1) === 0),
  no_decoy_bombs: (camp: Camp) => {
    const bombs = camp.squaresOf('bomb');
    return bombs.length > 1 && bombs.every((bomb) => isNear(bomb, camp.squaresOf('flag'), bombs.length > 4 ? 3 : 2));
  },
  spy_alone: (camp: Camp) =>
    camp.squaresOf('spy').some((spy) => allStand(camp.squaresOf(...STRONG), (square) => distance(spy, square) > 2)),
  strength_at_back: (camp: Camp) => allStand(camp.squaresOf(...STRONG), (square) => rowOf(square) < camp.frontRow - 1),
  no_scouts_in_front: (camp: Camp) => allStand(camp.squaresOf('scout'), (square) => rowOf(square) < camp.frontRow),
} as const;

export const ADVICE_CODES = Object.keys(CHECKS) as (keyof typeof CHECKS)[];

export interface Advice {
  readonly code: string;
  readonly detail: Phrase;
}

function campOf(setup: Draft, wing?: Wing): Camp {
  const pieces = standing(setup, 'red', wing);
  const columns = setupArea('red', 1, wing).map(columnOf);
  const walls = new Set(pieces.filter(({ rank }) => !isMovable(rank)).map(({ square }) => square));
  return {
    frontRow: setup.length - 1,
    gaps: GAPS.filter((column) => columns.includes(column)),
    squaresOf: (...ranks) => pieces.filter(({ rank }) => ranks.includes(rank)).map(({ square }) => square),
    isWall: (square) => walls.has(square),
  };
}

/** The well-known weaknesses that a setup has. None of them is against the rules. */
export function adviceOn(setup: Draft, wing?: Wing): Advice[] {
  const camp = campOf(setup, wing);
  return ADVICE_CODES.filter((code) => CHECKS[code](camp)).map((code) => ({ code, detail: phrase(`advice.${code}`) }));
}

/** With so many bombs, an army can wall its flag in and still have a decoy. */
const BOMBS_FOR_A_WALL = 4;

/**
 * Whether the flag stands in the front row, within two moves of a scout, or without the bombs that its army could spare.
 * That is a fair bluff and draws no advice, but only for a player who has chosen it.
 */
export function risksFlag(setup: Draft, wing?: Wing): boolean {
  const { frontRow, gaps, squaresOf, isWall } = campOf(setup, wing);
  const pieces = squaresOf(...RANKS);
  const isOpenToScouts = (square: Square): boolean =>
    gaps.includes(columnOf(square)) && !pieces.some((other) => other > square && columnOf(other) === columnOf(square));
  const besides = (flag: Square): Square[] =>
    SQUARES.filter(
      (square) =>
        rowOf(square) === rowOf(flag) &&
        !pieces.some((other) => other !== flag && other >= Math.min(square, flag) && other <= Math.max(square, flag)),
    );
  const bombs = squaresOf('bomb').length;
  const lacksBombs = (flag: Square): boolean =>
    bombs >= BOMBS_FOR_A_WALL ? !neighbours(flag).every(isWall) : bombs > 1 && !neighbours(flag).some(isWall);
  return squaresOf('flag').some(
    (flag) => rowOf(flag) === frontRow || besides(flag).some(isOpenToScouts) || lacksBombs(flag),
  );
}
