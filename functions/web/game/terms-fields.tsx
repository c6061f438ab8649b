import type { ComponentChildren, VNode } from 'preact';
import type { paths } from '../../../shared/client/schema.gen.ts';
import type { Variant } from '../../../shared/rules/index.ts';
import { Choice, Tick, type Values } from '../ui/forms.tsx';

type Terms = Omit<
  NonNullable<paths['/v1/seeks']['post']['requestBody']>['content']['application/json'],
  'side' | 'visibility'
>;

const VARIANTS = {
  duel: 'Duel: 10 pieces, best for a first game',
  barrage: 'Barrage: 8 pieces',
  classic: 'Classic: 40 pieces, a long game',
};
const CLOCKS = {
  P3D: '3 days a move',
  P1D: '1 day a move',
  P7D: '7 days a move',
  PT1H: '1 hour a move',
  bank: '7 days, plus 1 day a move',
};

export function TermsFields({ children }: { children?: ComponentChildren }): VNode {
  return (
    <>
      <Choice label="Game" name="variant" options={VARIANTS} />
      <Choice label="Time" name="clock" options={CLOCKS} />
      <details>
        <summary>More options</summary>
        <Tick label="Rated" name="rated" />
        <Tick label="Leave stops the clock" name="leave" on />
        <Tick label="Pause at weekends" name="weekends" />
        <Tick label="A timeout must be claimed" name="claim" />
        <Tick label="Hide enemy ranks again after a battle" name="tabletop" />
        {children}
      </details>
    </>
  );
}

export function termsFrom(value: Values): Terms {
  return {
    variant: value('variant') as Variant,
    clock: value('clock') === 'bank' ? { initial: 'P7D', increment: 'P1D', max: 'P14D' } : { perMove: value('clock') },
    rated: Boolean(value('rated')),
    allowLeave: Boolean(value('leave')),
    pauseWeekends: Boolean(value('weekends')),
    timeout: value('claim') ? 'claim' : 'automatic',
    rules: { memory: value('tabletop') ? 'tabletop' : 'assisted' },
  };
}
