import type { ComponentChildren, VNode } from 'preact';
import type { paths } from '../../../shared/client/schema.gen.ts';
import type { Variant } from '../../../shared/rules/index.ts';
import { useWords } from '../state/words.ts';
import { Choice, type Option, Tick } from '../ui/fields.tsx';
import type { FormState } from '../ui/form-state.ts';
import { lengthOf } from '../ui/time.tsx';

type WantedTerms = Omit<
  NonNullable<paths['/v1/seeks']['post']['requestBody']>['content']['application/json'],
  'side' | 'visibility'
>;

export type TermsValues = { variant: Variant; clock: string } & Record<
  'rated' | 'leave' | 'weekends' | 'claim' | 'tabletop',
  boolean
>;

export const USUAL_TERMS: TermsValues = {
  variant: 'duel',
  clock: 'P3D',
  rated: false,
  leave: true,
  weekends: false,
  claim: false,
  tabletop: false,
};

const PER_MOVE = ['PT1H', 'P1D', 'P3D', 'P7D'];
const BANK = { initial: 'P7D', increment: 'P1D', max: 'P14D' };

export function TermsFields({
  bind,
  mayRate = true,
  children,
}: Pick<FormState<TermsValues>, 'bind'> & { mayRate?: boolean; children?: ComponentChildren }): VNode {
  const { t } = useWords();
  const bank = t('terms.bank', {
    initial: lengthOf(BANK.initial),
    increment: lengthOf(BANK.increment),
    most: lengthOf(BANK.max),
  });
  return (
    <>
      <Choice
        label={t('new.variant')}
        options={[
          ['duel', t('new.duel')],
          ['barrage', t('new.barrage')],
          ['classic', t('new.classic')],
        ]}
        {...bind('variant')}
      />
      <Choice
        label={t('new.clock')}
        options={[
          ...PER_MOVE.map((time): Option => [time, t('terms.per_move', { time: lengthOf(time) })]),
          ['bank', bank],
        ]}
        {...bind('clock')}
      />
      <details>
        <summary>{t('new.more')}</summary>
        {mayRate && <Tick label={t('new.rated')} {...bind('rated')} />}
        <Tick label={t('new.leave')} {...bind('leave')} />
        <Tick label={t('new.weekends')} {...bind('weekends')} />
        <Tick label={t('new.claim')} {...bind('claim')} />
        <Tick label={t('new.tabletop')} {...bind('tabletop')} />
        {children}
      </details>
    </>
  );
}

export function termsFrom({ variant, clock, rated, leave, weekends, claim, tabletop }: TermsValues): WantedTerms {
  return {
    variant,
    clock: clock === 'bank' ? BANK : { perMove: clock },
    rated,
    allowLeave: leave,
    pauseWeekends: weekends,
    timeout: claim ? 'claim' : 'automatic',
    rules: { memory: tabletop ? 'tabletop' : 'assisted' },
  };
}
