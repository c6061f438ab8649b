import { RANKS, type Rank } from './rank.ts';
import { WIDTH } from './square.ts';

/** The variants for two with a fixed army. Each has its own ratings. */
export const VARIANTS = ['classic', 'duel', 'barrage'] as const;
export type Variant = (typeof VARIANTS)[number];

export const ALL_VARIANTS = [...VARIANTS, 'allies', 'custom'] as const;
export type AnyVariant = (typeof ALL_VARIANTS)[number];

/** How many of each rank one seat has. */
export type Army = Readonly<Partial<Record<Rank, number>>>;

export interface ArmyTerms {
  readonly variant: AnyVariant;
  /** Of a custom game. */
  readonly army?: Army;
}

const ARMIES: Readonly<Record<Exclude<AnyVariant, 'custom'>, Army>> = {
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
  allies: {
    marshal: 1,
    general: 1,
    colonel: 1,
    major: 1,
    captain: 2,
    lieutenant: 2,
    sergeant: 1,
    miner: 2,
    scout: 4,
    spy: 1,
    bomb: 3,
    flag: 1,
  },
};

export function isStandard(variant: string): variant is Variant {
  return VARIANTS.some((each) => each === variant);
}

export function hasWings({ variant }: ArmyTerms): boolean {
  return variant === 'allies';
}

export function countInArmy(of: AnyVariant | ArmyTerms, rank: Rank): number {
  const { variant, army }: ArmyTerms = typeof of === 'string' ? { variant: of } : of;
  return (variant === 'custom' ? army : ARMIES[variant])?.[rank] ?? 0;
}

/** Every piece of one seat, strongest first. */
export function armyOf(of: AnyVariant | ArmyTerms): Rank[] {
  return RANKS.flatMap((rank) => Array<Rank>(countInArmy(of, rank)).fill(rank));
}

/** How many squares a row of one seat's setup has. */
export function setupWidth(terms: ArmyTerms): number {
  return hasWings(terms) ? WIDTH / 2 : WIDTH;
}
