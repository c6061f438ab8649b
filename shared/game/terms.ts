import type { ArmyTerms, Rules } from '../rules/index.ts';
import { DAY } from '../time/duration.ts';

/** In milliseconds. */
export type TimeControl =
  { readonly perMove: number } | { readonly initial: number; readonly increment: number; readonly max: number };

export const STATUSES = ['open', 'setup', 'playing', 'finished'] as const;
export type Status = (typeof STATUSES)[number];

export const VISIBILITIES = ['public', 'private'] as const;
/** Only a club's league or ladder makes a game for its `members`. */
export type Visibility = (typeof VISIBILITIES)[number] | 'members';

/** Whether running out of time ends the game by itself, or only when the opponent claims it. */
export const TIMEOUT_POLICIES = ['automatic', 'claim'] as const;
export type TimeoutPolicy = (typeof TIMEOUT_POLICIES)[number];

/** Who sees, after the game, the ranks of a side that play never showed. */
export const REVEALS = ['nobody', 'opponent', 'everyone'] as const;
export type Reveal = (typeof REVEALS)[number];

/** What the players agree to by joining. It never changes. */
export interface Terms extends ArmyTerms {
  readonly rules: Rules;
  readonly clock: TimeControl;
  readonly timeout: TimeoutPolicy;
  readonly allowLeave: boolean;
  readonly pauseWeekends: boolean;
  readonly visibility: Visibility;
  readonly rated: boolean;
}

/** What a game has unless its creator asks for something else. */
export const USUAL_TERMS = {
  variant: 'classic',
  clock: { perMove: 3 * DAY },
  timeout: 'automatic',
  allowLeave: true,
  pauseWeekends: false,
  visibility: 'public',
  rated: false,
} as const satisfies Omit<Terms, 'rules'>;

/** How long an open seat waits, unless its creator says. */
export const USUAL_WAIT = 14 * DAY;
