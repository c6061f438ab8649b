import type { Battle, BySide, Rank, Rules, Side, Variant } from '../rules/index.ts';
import type { Result } from './result.ts';
import type { SealedSetup } from './sealed-setup.ts';
import type { Reveal, Status, TimeoutPolicy, Visibility } from './terms.ts';

// The shapes in which a game leaves the service. `view.ts` fills them in.

export type ShownClock =
  { readonly perMove: string } | { readonly initial: string; readonly increment: string; readonly max: string };

export interface ShownTerms {
  readonly variant: Variant;
  readonly rules: Rules;
  readonly clock: ShownClock;
  readonly timeout: TimeoutPolicy;
  readonly allowLeave: boolean;
  readonly pauseWeekends: boolean;
  readonly visibility: Visibility;
  readonly rated: boolean;
}

export interface ShownSeat {
  readonly side: Side;
  readonly player: string | null;
}

export interface ShownPiece {
  readonly square: string;
  readonly side: Side;
  readonly rank: Rank | null;
  readonly moved: boolean;
  readonly known: boolean;
  readonly home: string;
}

export interface ShownSpell {
  readonly from: string;
  readonly until: string;
}

export interface ShownSideClock {
  readonly side: Side;
  readonly left: string;
  readonly since: string | null;
  readonly deadline: string | null;
  readonly leave: readonly ShownSpell[];
}

export interface ShownMove {
  readonly ply: number;
  readonly side: Side;
  readonly move: string;
  readonly battle: Battle | null;
}

/** A game without its board, as lists show it. */
export interface Summary extends ShownTerms {
  readonly id: string;
  readonly status: Status;
  readonly seats: readonly ShownSeat[];
  readonly invited: string | null;
  readonly needsLink?: true;
  readonly you: Side | null;
  readonly ply: number;
  readonly turn: Side | null;
  readonly waitingFor: readonly Side[];
  readonly deadline: string | null;
  readonly cutoff?: string;
  readonly drawOffer: Side | null;
  readonly result: Result | null;
  readonly league: { readonly id: string; readonly round: number } | null;
  readonly paused: boolean;
  readonly imported: boolean;
  readonly createdAt: string;
  readonly finishedAt: string | null;
}

export interface View extends Summary {
  readonly seq: number;
  readonly pieces: readonly ShownPiece[];
  readonly fallen: readonly { readonly side: Side; readonly rank: Rank }[];
  readonly legalMoves: readonly string[];
  readonly lastMove: ShownMove | null;
  readonly quietMoves: number;
  readonly clocks: readonly ShownSideClock[];
  readonly reveal: Reveal | null;
}

export interface ShownEvent extends Partial<ShownMove>, Partial<ShownTerms> {
  readonly seq: number;
  readonly type: string;
  readonly at: string;
  readonly seats?: readonly ShownSeat[];
  readonly player?: string;
  readonly rows?: readonly string[];
  readonly reveal?: Reveal;
  readonly commitments?: BySide<string>;
  readonly amount?: string;
  readonly spells?: readonly ShownSpell[];
  readonly result?: Result;
  readonly deadline?: string;
}

export interface GameRecord extends ShownTerms {
  readonly format: 'fieldpost-record';
  readonly version: 1;
  readonly id: string;
  readonly seats: readonly ShownSeat[];
  readonly createdAt: string;
  readonly finishedAt: string;
  readonly setups: readonly SealedSetup[];
  readonly moves: readonly (ShownMove & { readonly at: string })[];
  readonly result: Result;
}

/** Whom `player` has, or would have, across the board. */
export function opponentIn({ seats, invited }: Summary, player: string): string | null {
  return [...seats.map((seat) => seat.player), invited].find((other) => other && other !== player) ?? null;
}
