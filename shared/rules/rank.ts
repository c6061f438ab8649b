/** Strongest first; the last two never move. Stored snapshots depend on this order. */
export const RANKS = [
  'marshal',
  'general',
  'colonel',
  'major',
  'captain',
  'lieutenant',
  'sergeant',
  'miner',
  'scout',
  'spy',
  'bomb',
  'flag',
] as const;
export type Rank = (typeof RANKS)[number];

/** From 10 for the marshal down to 1 for the spy; 0 for what never moves. */
export function strength(rank: Rank): number {
  return Math.max(0, 10 - RANKS.indexOf(rank));
}

export function isMovable(rank: Rank): boolean {
  return rank !== 'bomb' && rank !== 'flag';
}

/** The rank as a board shows it: `10` down to `2`, then `S`, `B` and `F`. */
export function rankSymbol(rank: Rank): string {
  return strength(rank) > 1 ? String(strength(rank)) : rank.charAt(0).toUpperCase();
}

export function rankWithSymbol(symbol: string): Rank | null {
  return RANKS.find((rank) => rankSymbol(rank) === symbol) ?? null;
}

/** "1 spy", "2 spies". */
export function countOfRank(count: number, rank: Rank): string {
  if (count === 1) return `1 ${rank}`;
  return `${count} ${rank === 'spy' ? 'spies' : `${rank}s`}`;
}
