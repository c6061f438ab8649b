import { MINUTE } from './duration.ts';
import type { Instant } from './instant.ts';

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** "Thursday 7 January at 10:00 CET". */
export function localTime(time: string, timeZone: string): string {
  const parts = {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  } as const;
  return new Date(time).toLocaleString('en-GB', { ...parts, timeZone });
}

/** The next time after `now` that a zone's clocks show a given hour. Every zone is a whole number of quarter hours from UTC. */
export function nextLocalHour(hour: number, timeZone: string, now: Instant): Instant {
  const clock = new Intl.DateTimeFormat('en-GB', { hour: '2-digit', minute: '2-digit', timeZone });
  const quarter = 15 * MINUTE;
  let at = now - (now % quarter) + quarter;
  while (clock.format(at) !== `${String(hour).padStart(2, '0')}:00`) at += quarter;
  return at;
}
