import type { Rank, Seat } from '../rules/index.ts';

export interface RecordedSquare {
  readonly square: string;
  readonly occupied: boolean;
  readonly hash: string;
  /** Null for an empty square and for one that stays sealed. */
  readonly rank: Rank | null;
  /** Null for a square that stays sealed. */
  readonly salt: string | null;
}

/** A setup as a record holds it: every square's hash, and the openings of those that may be seen. */
export interface SealedSetup extends Seat {
  readonly commitment: string;
  readonly squares: readonly RecordedSquare[];
}
