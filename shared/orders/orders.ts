import type { Rank, Side } from '../rules/index.ts';
import type { Instant } from '../time/instant.ts';

export const ORDER_LIMITS = { plan: 50, guards: 50, replies: 100, depth: 10, filings: 5000 } as const;

// In orders a move is `a4-a5`, or `a4xa5` if it is meant to attack.

export interface Reply {
  readonly if: string;
  /** The rank that the enemy piece must show in that move's battle. */
  readonly shows?: Rank;
  readonly play: string;
  readonly replies?: readonly Reply[];
}

export interface Guard {
  /** Where the piece stands when the orders are filed. */
  readonly piece: string;
  readonly play: string;
}

export interface Orders {
  readonly afterPly: number;
  readonly plan: readonly string[];
  readonly replies: readonly Reply[];
  readonly guards: readonly Guard[];
  readonly cautious: boolean;
  /** The longest wait before answering, in milliseconds. */
  readonly delay: number;
}

/** Orders with what their author saw when filing them. How far they have run follows from the game's moves since. */
export interface Filed extends Orders {
  readonly side: Side;
  readonly seq: number;
  readonly filedAt: Instant;
  readonly own: readonly string[];
  /** A digest of the request, by which a repeat is known after the game has gone on. */
  readonly request: string;
  /** Makes the waits impossible to predict. */
  readonly seed: string;
}

export const STOP_REASONS = [
  'battle',
  'threat',
  'illegal',
  'would_attack',
  'target_gone',
  'caution',
  'draw_offered',
  'done',
  'overruled',
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export function isAttack(order: string): boolean {
  return order.includes('x');
}

export function moveOf(order: string): string {
  return order.replace('x', '-');
}
