import type { Chance } from '../chance/chance.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../time/duration.ts';
import type { Instant } from '../time/instant.ts';

/** The waits between the attempts at a delivery: about three days in all. */
const WAITS = [
  5 * SECOND,
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  20 * HOUR,
];
const JITTER = 0.2;

export const MAX_ATTEMPTS = WAITS.length + 1;

/** `Retry-After` is a number of seconds or a date. */
function askedWait(retryAfter: string | undefined, now: Instant): number {
  if (!retryAfter) return 0;
  const wait = /^\s*\d+\s*$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now;
  return Number.isNaN(wait) ? 0 : Math.min(wait, DAY);
}

/** When to try again after so many failures; null when it is time to give up. */
export function nextAttempt(
  failures: number,
  retryAfter: string | undefined,
  now: Instant,
  chance: Chance,
): Instant | null {
  const wait = WAITS[failures - 1];
  if (wait === undefined) return null;
  return now + Math.round(Math.max(wait * (1 + JITTER * (2 * chance() - 1)), askedWait(retryAfter, now)));
}
