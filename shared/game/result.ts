import type { Ending, Side } from '../rules/index.ts';

export const OFF_BOARD_REASONS = ['resignation', 'timeout', 'agreement', 'adjudication', 'aborted'] as const;

export const ABORT_CAUSES = ['cancelled', 'declined', 'expired', 'resigned', 'setup_timeout'] as const;

export type AbortCause = (typeof ABORT_CAUSES)[number];

export interface Result {
  readonly winner: Side | null;
  readonly reason: Ending['reason'] | (typeof OFF_BOARD_REASONS)[number];
  /** Of an aborted game: the sides that never set up. */
  readonly absent?: readonly Side[];
  readonly cause?: AbortCause;
  /** Of an aborted game: the sides that walked away from it, or let their time run out. */
  readonly by?: readonly Side[];
  /** Of an adjudicated game: it counts as not played. */
  readonly forfeit?: boolean;
}
