import { HOUR, MINUTE } from './duration.ts';
import type { Instant } from './instant.ts';

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** The next time after `now` that a zone's clocks show a given hour. Every zone is a whole number of quarter hours from UTC. */
export function nextLocalHour(hour: number, timeZone: string, now: Instant): Instant {
  const clock = new Intl.DateTimeFormat('en-GB', { hour: '2-digit', minute: '2-digit', timeZone });
  const quarter = 15 * MINUTE;
  let at = now - (now % quarter) + quarter;
  while (clock.format(at) !== `${String(hour).padStart(2, '0')}:00`) at += quarter;
  return at;
}

/** Making a format takes a hundred times as long as using it, and one mail can ask for thousands of dates. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The date that a zone's calendars show, as its midnight in UTC. */
export function localDate(at: Instant, timeZone: string): Instant {
  // The Swedish format is that of ISO 8601.
  const format = dateFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone });
  dateFormats.set(timeZone, format);
  return Date.parse(format.format(at));
}

/** When such a date begins in a zone. It is found by halving, since a change of clocks can skip midnight. */
export function startOfLocalDate(date: Instant, timeZone: string): Instant {
  let before = date - 16 * HOUR;
  for (let step = 16 * HOUR; step >= 15 * MINUTE; step /= 2)
    if (localDate(before + step, timeZone) < date) before += step;
  return before + 15 * MINUTE;
}
