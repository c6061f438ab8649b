import type { VNode } from 'preact';
import { FORMATS, type Format, type Tiebreak, type UnfinishedPolicy } from '../../../shared/league/settings.ts';
import { DAY, MINUTE } from '../../../shared/time/duration.ts';
import { startOfLocalDate } from '../../../shared/time/zones.ts';
import { TermsFields, type TermsValues, termsFrom, USUAL_TERMS } from '../lobby/terms-fields.tsx';
import { api, call, once } from '../state/api.ts';
import { go } from '../state/navigation.ts';
import { useWords } from '../state/words.ts';
import { Choice, Field, Tick } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { useForm } from '../ui/form-state.ts';
import { formatName, tiebreakName, unfinishedPolicy } from './league.ts';

const OUTCOMES = ['win', 'draw', 'loss', 'forfeit'] as const;
const TIEBREAK_ORDERS = ['medianBuchholz buchholz directEncounter', 'directEncounter sonnebornBerger wins'] as const;

type Wanted = TermsValues &
  Record<
    | 'name'
    | 'description'
    | 'rounds'
    | 'divisions'
    | 'promote'
    | 'days'
    | 'end'
    | 'tiebreaks'
    | (typeof OUTCOMES)[number],
    string
  > &
  Record<'allAtOnce' | 'byInvitation' | 'waits', boolean> & { format: Format; unfinished: UnfinishedPolicy };

const BLANK: Wanted = {
  ...USUAL_TERMS,
  ...{
    name: '',
    description: '',
    format: 'round_robin',
    rounds: '',
    allAtOnce: false,
    byInvitation: false,
    waits: false,
  },
  ...{ days: '', end: '', unfinished: 'draw', divisions: '', promote: '1' },
  ...{ win: '6', draw: '3', loss: '1', forfeit: '0', tiebreaks: TIEBREAK_ORDERS[0] },
};

function hasRounds(format: Format): boolean {
  return format === 'swiss' || format === 'manual';
}

async function create(wanted: Wanted, key: string, timeZone: string): Promise<void> {
  const { name, description, format, days, end, unfinished } = wanted;
  const divisions = wanted.divisions.split(',').flatMap((division) => division.trim() || []);
  const [win, draw, loss, forfeit] = OUTCOMES.map((outcome) => Number(wanted[outcome]));
  const league = await call(
    api.POST('/v1/leagues', {
      ...once(key),
      body: {
        ...{ name, description, format, unfinished },
        rounds: (hasRounds(format) && Number(wanted.rounds)) || null,
        allAtOnce: format.endsWith('robin') && wanted.allAtOnce,
        entry: wanted.byInvitation ? 'invitation' : 'open',
        advance: wanted.waits ? 'organizer' : 'automatic',
        divisions: divisions.length > 0 ? divisions : undefined,
        promote: Number(wanted.promote),
        roundTime: days ? `P${Number(days)}D` : null,
        endsAt: end ? new Date(startOfLocalDate(Date.parse(end) + DAY, timeZone) - MINUTE).toISOString() : null,
        scoring: { win, draw, loss, forfeit },
        tiebreaks: wanted.tiebreaks.split(' ') as Tiebreak[],
        game: termsFrom(wanted),
      },
    }),
  );
  go(`/leagues/${league.id}`);
}

export function NewLeague(): VNode {
  const words = useWords();
  const { t, timeZone } = words;
  const form = useForm(BLANK, 'new-league');
  const { bind, values } = form;
  return (
    <Form form={form} submit={t('org.create')} onSubmit={(wanted, key) => create(wanted, key, timeZone)}>
      <Field label={t('org.name')} required maxLength={100} {...bind('name')} />
      <Choice
        label={t('org.format')}
        options={FORMATS.map((format) => [format, formatName(words, format)])}
        {...bind('format')}
      />
      {hasRounds(values.format) && <Field label={t('org.rounds')} type="number" min={1} {...bind('rounds')} />}
      {values.format.endsWith('robin') && <Tick label={t('org.all_at_once')} {...bind('allAtOnce')} />}
      <Tick label={t('org.by_invitation')} {...bind('byInvitation')} />
      <TermsFields isForTwo bind={bind} />
      <details>
        <summary>{t('org.details')}</summary>
        <Field label={t('org.description')} type="long" maxLength={2000} {...bind('description')} />
        <Tick label={t('org.waits')} {...bind('waits')} />
        <Field label={t('org.round_days')} type="number" min={1} max={60} {...bind('days')} />
        <Field label={t('org.last_day')} type="date" {...bind('end')} />
        <Choice
          label={t('org.unfinished')}
          options={(['draw', 'material', 'organizer'] as const).map((policy) => [
            policy,
            unfinishedPolicy(words, policy),
          ])}
          {...bind('unfinished')}
        />
        <Field label={t('org.divisions')} hint={t('org.divisions_hint')} {...bind('divisions')} />
        <Field label={t('org.promote')} type="number" min={0} {...bind('promote')} />
        <div class="row">
          {OUTCOMES.map((outcome) => (
            <Field
              key={outcome}
              label={t('org.points_for', { outcome })}
              type="number"
              step="any"
              required
              {...bind(outcome)}
            />
          ))}
        </div>
        <Choice
          label={t('org.tiebreaks')}
          options={TIEBREAK_ORDERS.map((order) => [
            order,
            order
              .split(' ')
              .map((name) => tiebreakName(words, name))
              .join(', '),
          ])}
          {...bind('tiebreaks')}
        />
      </details>
    </Form>
  );
}
