import type { Battle, BySide, Side } from '../rules/index.ts';
import type { Instant, Spell } from '../time/instant.ts';
import type { Result } from './result.ts';
import type { SealedSetup } from './sealed-setup.ts';
import type { Reveal, Terms } from './terms.ts';

/** Who may take the open seat. */
export type Invitee = { readonly player: string } | 'anyone' | 'link';

export interface Created {
  readonly type: 'created';
  readonly id: string;
  readonly terms: Terms;
  /** With both seats taken, as in a pairing, the game begins in `setup`. */
  readonly seats: BySide<string | null>;
  readonly invitation: { readonly to: Invitee; readonly expiresAt: Instant } | null;
  /** Its place among a league's games, and the last place of those paired with it. */
  readonly league?: { readonly id: string; readonly round: number; readonly number: number; readonly last: number };
  /** When its league will call time on it; null if never. Release 0.1.0 left it out. */
  readonly cutoff?: Instant | null;
  /** The letter that invites an address. It is stored before this commit, and released by the reactor. */
  readonly letter?: string;
  /** The player whose address that is. Nobody else is ever shown this. */
  readonly addressee?: string;
  readonly rematchOf?: string;
  /** A digest of the request, which tells a repeat from another use of its idempotency key. */
  readonly request?: string;
}

export interface SetUp {
  readonly type: 'set_up';
  readonly side: Side;
  readonly rows: readonly string[];
  readonly reveal: Reveal;
  /** The secret that this setup's salts come from. */
  readonly seed: string;
  readonly commitment: string;
}

export interface Moved {
  readonly type: 'moved';
  readonly ply: number;
  readonly side: Side;
  readonly move: string;
  readonly battle: Battle | null;
}

/** A finished game from a file. It is the whole of its log. */
export interface Imported {
  readonly type: 'imported';
  readonly id: string;
  readonly by: string;
  readonly terms: Terms;
  readonly setups: readonly SealedSetup[];
  readonly moves: string;
  readonly result: Result;
}

/** Who adjudicated a game and why. It is kept with the result, so that the league's audit trail is sure to get it. */
export interface Verdict {
  readonly by: string;
  readonly reason: string;
  readonly repeat?: { readonly key: string; readonly request: string };
  /** If the game is forfeited because this player is removed from the league. */
  readonly removal?: { readonly type: 'withdraw' | 'disqualify'; readonly player: string };
}

/** These are stored for good. Each holds what was decided, so that no later change of code changes an old game. */
export type GameEvent =
  | Created
  | Imported
  | { readonly type: 'joined'; readonly side: Side; readonly player: string }
  | SetUp
  | {
      readonly type: 'started';
      readonly commitments: BySide<string>;
      readonly ratings?: BySide<{ readonly rating: number; readonly deviation: number }>;
    }
  | Moved
  | { readonly type: 'draw_offered'; readonly side: Side }
  | { readonly type: 'draw_declined'; readonly side: Side }
  | {
      readonly type: 'time_added';
      readonly side: Side;
      readonly amount: number;
      /** Of a player's gift: how many this side has now had. Release 0.1.0 did not count. */
      readonly gift?: number;
      readonly key?: string;
      readonly order?: number;
    }
  /** `since` is when the league was paused, which is when the clocks stop. */
  | { readonly type: 'paused'; readonly order: number; readonly since?: Instant }
  | { readonly type: 'resumed'; readonly order: number }
  | { readonly type: 'cutoff_moved'; readonly cutoff: Instant | null; readonly order: number }
  /** After an outage: the late side, or with null the open seat, has `amount` from the service's return. */
  | { readonly type: 'postponed'; readonly side: Side | null; readonly from: Instant; readonly amount: number }
  | { readonly type: 'leave_recorded'; readonly side: Side; readonly spells: readonly Spell[] }
  | { readonly type: 'finished'; readonly result: Result; readonly deadline?: Instant; readonly verdict?: Verdict }
  | { readonly type: 'reveal_changed'; readonly side: Side; readonly reveal: Reveal };
