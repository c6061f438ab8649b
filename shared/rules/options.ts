import { armyOf, type Variant } from './army.ts';
import type { Refusal } from './refusal.ts';
import { WIDTH } from './square.ts';
import { refusal, wording } from './wording.ts';

export interface Rules {
  readonly twoSquares: 3 | 5;
  readonly quietLimit: number;
  readonly setupRows: 3 | 4;
  readonly attackerWinsTies: boolean;
  readonly memory: 'assisted' | 'tabletop';
}

export const QUIET_LIMIT = { min: 20, max: 1000 } as const;

export function defaultRules(variant: Variant): Rules {
  return {
    twoSquares: 3,
    quietLimit: 200,
    setupRows: variant === 'duel' ? 3 : 4,
    attackerWinsTies: false,
    memory: 'assisted',
  };
}

/** The variant's rules with some options changed. */
export function chooseRules(variant: Variant, options: Partial<Rules> = {}): Rules | Refusal<'invalid_rules'> {
  const rules = { ...defaultRules(variant), ...options };
  const pieces = armyOf(variant).length;
  if (pieces > rules.setupRows * WIDTH) {
    return refusal('invalid_rules', wording('rules.army_too_large', { pieces, rows: rules.setupRows }));
  }
  const { min, max } = QUIET_LIMIT;
  if (!Number.isInteger(rules.quietLimit) || rules.quietLimit < min || rules.quietLimit > max) {
    return refusal('invalid_rules', wording('rules.quiet_limit', { least: min, most: max }));
  }
  return rules;
}
