import type { LeagueFormat } from './format.ts';

export const manual: LeagueFormat = {
  plan: ({ rounds }, size) => ({ rounds: rounds ?? 1, games: Math.floor(size / 2) * (rounds ?? 1) }),
  pair: () => [],
  isByHand: true,
};
