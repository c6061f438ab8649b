import type { Rules } from './options.ts';
import { type Rank, strength } from './rank.ts';
import { opposite, type Side } from './side.ts';

export interface Battle {
  readonly attacker: Rank;
  readonly defender: Rank;
  /** Null when both fall. */
  readonly winner: Side | null;
}

export function fight(side: Side, attacker: Rank, defender: Rank, rules: Pick<Rules, 'attackerWinsTies'>): Battle {
  if (attacker === defender) return { attacker, defender, winner: rules.attackerWinsTies ? side : null };
  return { attacker, defender, winner: beats(attacker, defender) ? side : opposite(side) };
}

function beats(attacker: Rank, defender: Rank): boolean {
  if (defender === 'bomb') return attacker === 'miner';
  if (attacker === 'spy' && defender === 'marshal') return true;
  return strength(attacker) > strength(defender);
}
