import type { Fixture, Pairing } from '../events.ts';
import type { History } from './history.ts';

/** A bracket's places, two for each tie; null where nobody stands. */
export type Bracket = readonly (string | null)[];

/** The top seeds meet last, and get the byes. */
export function seededBracket(players: readonly string[]): Bracket {
  let seeds = [0];
  while (seeds.length < players.length) seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds.map((seed) => players[seed] ?? null);
}

export function tiesOf(bracket: Bracket, history: History): (Fixture & { slot: number })[] {
  return Array.from({ length: Math.ceil(bracket.length / 2) }, (_, slot) => {
    const [one, other] = bracket.slice(2 * slot, 2 * slot + 2).filter((player) => player !== null);
    if (!one) return [];
    return [{ slot, ...(other ? history.seat(one, other) : { red: one, blue: null }) }];
  }).flat();
}

/** The games of each tie of a round, by slot. */
export function bySlot<Game extends Pairing>(round: readonly Game[]): Game[][] {
  const slots = Math.max(0, ...round.map(({ slot = 0 }) => slot + 1));
  return Array.from({ length: slots }, (_, slot) => round.filter((pairing) => pairing.slot === slot));
}

function isDrawn({ outcome }: Pairing): boolean {
  return outcome?.winner === null && !outcome.forfeit;
}

/** The drawn ties that are played again, with the sides swapped. */
export function replaysOf(round: readonly Pairing[], replays: number, active: readonly string[]): Pairing[] {
  return bySlot(round).flatMap((games) => {
    const last = games.at(-1);
    if (!last?.blue || !isDrawn(last) || games.length > replays) return [];
    const { red, blue, round: number, division, slot } = last;
    return active.includes(red) && active.includes(blue)
      ? [{ red: blue, blue: red, round: number, division, slot }]
      : [];
  });
}

/** Who goes through from each tie of a round. `active` is in order of seed, which decides a tie that stays drawn. */
export function winnersOf(round: readonly Pairing[], active: readonly string[]): Bracket {
  return bySlot(round).map((games) => {
    const last = games.at(-1);
    if (!last || (last.blue && !last.outcome)) return null;
    const winner = last.outcome ? last.outcome.winner && last[last.outcome.winner] : last.red;
    const through = isDrawn(last) ? [last.red, last.blue] : [winner];
    return active.find((player) => through.includes(player)) ?? null;
  });
}
