import { hasLegalMove } from './legality.ts';
import type { Rules } from './options.ts';
import type { Position } from './position.ts';
import { opposite, type Side } from './side.ts';

export const BOARD_REASONS = ['flag', 'no_moves', 'quiet'] as const;

export interface Ending {
  /** Null in a draw. */
  readonly winner: Side | null;
  readonly reason: (typeof BOARD_REASONS)[number];
}

/** How the game has ended on the board; null while it goes on. */
export function judge(position: Position, rules: Rules): Ending | null {
  const lastFallen = position.fallen.at(-1);
  if (lastFallen?.rank === 'flag') return { winner: opposite(lastFallen.side), reason: 'flag' };

  const red = hasLegalMove(position, 'red', rules);
  const blue = hasLegalMove(position, 'blue', rules);
  if (!red && !blue) return { winner: null, reason: 'no_moves' };
  if (!red || !blue) return { winner: red ? 'red' : 'blue', reason: 'no_moves' };

  return position.quiet >= rules.quietLimit ? { winner: null, reason: 'quiet' } : null;
}
