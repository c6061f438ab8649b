import { RANKS, type Rank } from './rank.ts';

export const VARIANTS = ['classic', 'duel', 'barrage'] as const;
export type Variant = (typeof VARIANTS)[number];

const ARMIES: Readonly<Record<Variant, Partial<Record<Rank, number>>>> = {
  classic: {
    marshal: 1,
    general: 1,
    colonel: 2,
    major: 3,
    captain: 4,
    lieutenant: 4,
    sergeant: 4,
    miner: 5,
    scout: 8,
    spy: 1,
    bomb: 6,
    flag: 1,
  },
  duel: { marshal: 1, general: 1, miner: 2, scout: 2, spy: 1, bomb: 2, flag: 1 },
  barrage: { marshal: 1, general: 1, miner: 1, scout: 2, spy: 1, bomb: 1, flag: 1 },
};

export function countInArmy(variant: Variant, rank: Rank): number {
  return ARMIES[variant][rank] ?? 0;
}

/** Every piece of one side, strongest first. */
export function armyOf(variant: Variant): Rank[] {
  return RANKS.flatMap((rank) => Array<Rank>(countInArmy(variant, rank)).fill(rank));
}
