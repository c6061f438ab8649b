import { type Chance, pick, seeded } from '../chance/chance.ts';
import {
  armyOf,
  checkSetup,
  type Draft,
  distance,
  type Rank,
  Refusal,
  rowOf,
  type Setup,
  type SetupTerms,
  SQUARES,
  type Square,
  setupRows,
  squareAt,
  WIDTH,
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

function deal({ variant, rules }: SetupTerms, chance: Chance): Draft {
  const front = rules.setupRows - 1;
  const placed = new Map<Square, Rank>();
  const isBeside = (square: Square, rank: Rank): boolean =>
    [...placed].some(([other, there]) => there === rank && distance(square, other) === 1);

  for (const rank of armyOf(variant).sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b))) {
    const free = SQUARES.slice(0, rules.setupRows * WIDTH).filter((square) => !placed.has(square));
    const weight = (square: Square): number => {
      const [inFront, between, atBack] = LIKING[rank];
      const guards = (rank === 'bomb' && isBeside(square, 'flag')) || (rank === 'spy' && isBeside(square, 'general'));
      return (rowOf(square) === front ? inFront : rowOf(square) === 0 ? atBack : between) * (guards ? 25 : 1);
    };
    placed.set(pick(free, chance, weight), rank);
  }
  return Array.from({ length: rules.setupRows }, (_, row) =>
    Array.from({ length: WIDTH }, (_, column) => placed.get(squareAt(column, front - row)) ?? null),
  );
}

/** A random setup that draws no advice. */
export function sensibleSetup(terms: SetupTerms, chance: Chance): Setup {
  for (;;) {
    const setup = checkSetup(deal(terms, chance), terms);
    if (!(setup instanceof Refusal) && adviceOn(setup).length === 0) return setup;
  }
}

/** A sensible setup as a player would send it. The same seed gives the same one. */
export function sensibleRows(terms: SetupTerms, seed: string): string[] {
  return setupRows(sensibleSetup(terms, seeded(seed)));
}
