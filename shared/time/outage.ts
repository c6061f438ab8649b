import { MINUTE } from './duration.ts';
import type { Instant, Spell } from './instant.ts';

/** Only a longer stop than this moves a deadline. */
export const SHORTEST_OUTAGE = 10 * MINUTE;
const OUTAGES_KEPT = 100;

/** The outages with one more, in order. Those that touch become one. */
export function withOutage(outages: readonly Spell[], added: Spell): Spell[] {
  const touches = ({ from, until }: Spell): boolean => from <= added.until && added.from <= until;
  const touching = [added, ...outages.filter(touches)];
  const merged = {
    from: Math.min(...touching.map(({ from }) => from)),
    until: Math.max(...touching.map(({ until }) => until)),
  };
  return [...outages.filter((outage) => !touches(outage)), merged].sort((a, b) => a.from - b.from).slice(-OUTAGES_KEPT);
}

/** When the service came back, if it was down at this time. */
export function returnAfter(outages: readonly Spell[], at: Instant): Instant | undefined {
  return outages.find(({ from, until }) => from <= at && at <= until)?.until;
}
