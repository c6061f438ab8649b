interface Placed {
  readonly division: number;
  readonly round: number;
  readonly games: readonly { readonly id?: string | null }[];
}

/**
 * How many ties a knockout has in a round, which makes it a final or a semi-final. Without a division, it is 0 unless
 * all that play the round have as many.
 */
export function tiesInRound(ties: readonly Placed[], round: number, division?: number): number {
  const played = ties.filter((tie) => tie.round === round && tie.division === (division ?? tie.division));
  const [count = 0, other] = new Set(played.map((one) => played.filter((tie) => tie.division === one.division).length));
  return other ? 0 : count;
}

export function divisionOfGame(ties: readonly Placed[], game: string): number | undefined {
  return ties.find(({ games }) => games.some(({ id }) => id === game))?.division;
}
