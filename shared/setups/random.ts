import { type Chance, pick, seeded } from '../chance/chance.ts';
import {
  armyOf,
  checkSetup,
  columnOf,
  type Draft,
  distance,
  hasWings,
  inRows,
  isMovable,
  type Rank,
  Refusal,
  rowOf,
  type Setup,
  type SetupTerms,
  SQUARES,
  type Square,
  setupFrom,
  setupRows,
  setupWidth,
  squareAt,
  WIDTH,
  WINGS,
} from '../rules/index.ts';
import { adviceOn } from './advice.ts';

/** How much each rank likes the front row, the middle and the back row. */
const LIKING: Readonly<Record<Rank, readonly [number, number, number]>> = {
  flag: [0, 0.05, 1],
  bomb: [0.3, 1, 1],
  marshal: [1, 1, 0.02],
  general: [1, 1, 0.02],
  spy: [0.02, 1, 0.2],
  colonel: [1, 1, 0.05],
  scout: [5, 1, 0.7],
  miner: [0.15, 1, 2],
  major: [0.7, 1, 0.2],
  captain: [2, 1, 0.3],
  lieutenant: [1, 1, 0.5],
  sergeant: [0.5, 1, 2],
};

/** Pieces with the strongest wishes choose first. */
const ORDER = Object.keys(LIKING);

function deal(terms: SetupTerms, chance: Chance): Draft {
  const [{ rules }, width] = [terms, setupWidth(terms)];
  const front = rules.setupRows - 1;
  const placed = new Map<Square, Rank>();
  const isBeside = (square: Square, rank: Rank): boolean =>
    [...placed].some(([other, there]) => there === rank && distance(square, other) === 1);

  for (const rank of armyOf(terms).sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b))) {
    const free = SQUARES.slice(0, rules.setupRows * WIDTH).filter(
      (square) => columnOf(square) < width && !placed.has(square),
    );
    const weight = (square: Square): number => {
      const [inFront, between, atBack] = LIKING[rank];
      const guards = (rank === 'bomb' && isBeside(square, 'flag')) || (rank === 'spy' && isBeside(square, 'general'));
      return (rowOf(square) === front ? inFront : rowOf(square) === 0 ? atBack : between) * (guards ? 25 : 1);
    };
    placed.set(pick(free, chance, weight), rank);
  }
  return Array.from({ length: rules.setupRows }, (_, row) =>
    Array.from({ length: width }, (_, column) => placed.get(squareAt(column, front - row)) ?? null),
  );
}

/** Some armies draw advice however they stand. */
const MOST_DEALS = 200;

/** Puts a piece that moves in the front corner, which faces no lake from either wing or either end. */
function withWayOut(draft: Draft, terms: SetupTerms): Draft {
  const cells = draft.flat();
  const mover = cells.findIndex((rank) => rank && isMovable(rank));
  const wings = hasWings(terms) ? WINGS : [undefined];
  if (wings.every((wing) => !(checkSetup(draft, { ...terms, wing }) instanceof Refusal))) return draft;
  return inRows(cells.with(0, cells[mover] ?? null).with(mover, cells[0] ?? null), setupWidth(terms));
}

/** A random setup that draws no advice, or as little as its army allows. One for a wing may be used on either. */
export function sensibleSetup(terms: SetupTerms, chance: Chance): Setup {
  const wing = hasWings(terms) ? (terms.wing ?? 'left') : undefined;
  let best = { draft: [] as Draft, faults: Number.POSITIVE_INFINITY };
  for (let deals = 0; deals < MOST_DEALS && best.faults > 0; deals++) {
    const draft = withWayOut(deal(terms, chance), terms);
    const faults = adviceOn(draft, wing).length;
    if (faults < best.faults) best = { draft, faults };
  }
  return setupFrom(setupRows(best.draft), terms);
}

/** A sensible setup as a player would send it. The same seed gives the same one. */
export function sensibleRows(terms: SetupTerms, seed: string): string[] {
  return setupRows(sensibleSetup(terms, seeded(seed)));
}
