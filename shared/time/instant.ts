/** Milliseconds since 1970, UTC. */
export type Instant = number;

/** A stretch of time that includes `from` and ends just before `until`. */
export interface Spell {
  readonly from: Instant;
  readonly until: Instant;
}

/** An event with the time of the commit that holds it. */
export type Timed<Event> = Event & { readonly at: Instant };

/** An event with its place in its log, from 1. */
export type Logged<Event> = Timed<Event> & { readonly seq: number };

export function formatInstant(instant: Instant): string;
export function formatInstant(instant: Instant | null): string | null;
export function formatInstant(instant: Instant | null): string | null {
  return instant === null ? null : new Date(instant).toISOString();
}

export function formatSpell(spell: Spell): { from: string; until: string } {
  return { from: formatInstant(spell.from), until: formatInstant(spell.until) };
}
