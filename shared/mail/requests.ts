import type { LeaveWish } from '../leave/leave.ts';
import type { Rank, Variant } from '../rules/index.ts';
import type { Language } from '../words/languages.ts';
import type { Phrase } from '../words/phrase.ts';

/** What is done on the board, or to an offer. A mail holds at most one. */
export type Act =
  | { readonly type: 'random' | 'resign' | 'draw' | 'claim' | 'no' }
  | { readonly type: 'yes'; readonly handle?: string }
  /** `piece` is what the player called it. */
  | { readonly type: 'move'; readonly move: string; readonly piece?: Rank }
  | { readonly type: 'setup'; readonly rows: readonly string[] }
  | { readonly type: 'orders'; readonly lines: readonly string[] };

export type GameDeed =
  | Act
  | { readonly type: 'cancel_orders' | 'rematch' }
  | { readonly type: 'say' | 'whisper' | 'dispute'; readonly text: string };

export interface Challenge {
  readonly type: 'challenge';
  readonly opponent: string;
  readonly variant: Variant;
  readonly perMove: number;
  readonly rated: boolean;
  readonly language?: Language;
}

export type Setting =
  | { readonly type: 'name'; readonly name: string | null }
  | { readonly type: 'language'; readonly language: Language }
  | { readonly type: 'time_zone'; readonly timeZone: string }
  | { readonly type: 'ranks'; readonly theme: string }
  | { readonly type: 'digest'; readonly mail: 'digest' | 'immediate' };

export type ClubDeed =
  /** Without a name it is for the only one that fits. */
  | { readonly type: 'join'; readonly kind: 'club' | 'ladder' | 'league'; readonly name: string }
  | { readonly type: 'climb'; readonly opponent: string };

export type AccountDeed =
  ClubDeed | Challenge | Setting | ({ readonly type: 'leave' } & LeaveWish) | { readonly type: 'back' | 'withdraw' };

export const QUERIES = ['help', 'games', 'moves', 'standings', 'ladder'] as const;
export type Query = (typeof QUERIES)[number];

/** A request that changes something. It is stored while it waits for a yes, so its shape is permanent. */
export type Deed = GameDeed | AccountDeed;

/** A line that begins as a command does, but cannot be one. */
export interface Misread {
  readonly type: 'misread';
  readonly why: Phrase;
}

export type MailRequest = Deed | { readonly type: Query } | Misread;

const ACTS = ['move', 'setup', 'orders', 'random', 'resign', 'draw', 'claim', 'yes', 'no'];

export function misread(why: Phrase): Misread {
  return { type: 'misread', why };
}

export function isAct(request: MailRequest): request is Act {
  return ACTS.includes(request.type);
}

export function isForGame(request: MailRequest): request is GameDeed {
  return isAct(request) || ['cancel_orders', 'rematch', 'say', 'whisper', 'dispute'].includes(request.type);
}

export function isDeed(request: MailRequest): request is Deed {
  return request.type !== 'misread' && !QUERIES.some((query) => query === request.type);
}

export function isYesOrNo({ type }: MailRequest): boolean {
  return type === 'yes' || type === 'no';
}

export function isChat({ type }: MailRequest): boolean {
  return type === 'say' || type === 'whisper';
}
