import rate from 'glicko2-lite';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface RatedGame {
  readonly opponent: Pick<Rating, 'rating' | 'deviation'>;
  /** 1, 0.5 or 0. */
  readonly score: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
const TAU = 0.5;

/** One Glicko-2 rating period. */
export function afterPeriod(before: Rating, games: readonly RatedGame[]): Rating {
  const opponents = games.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = rate(before.rating, before.deviation, before.volatility, opponents, { tau: TAU });
  return { rating, deviation: rd, volatility: vol };
}
