import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Format, Tiebreak, UnfinishedPolicy } from '../../../shared/league/settings.ts';
import { api, call } from '../api.ts';
import { TermsFields, termsFrom } from '../game/terms-fields.tsx';
import { go } from '../navigation.ts';
import { Choice, Field, Form, Tick, type Values } from '../ui/forms.tsx';

export const FORMATS: Readonly<Record<string, string>> = {
  round_robin: 'Round robin',
  double_round_robin: 'Double round robin',
  swiss: 'Swiss',
  knockout: 'Knockout',
  manual: 'Fixtures by hand',
};

export const UNFINISHED: Readonly<Record<string, string>> = {
  draw: 'drawn',
  material: 'decided on fallen pieces',
  organizer: 'referred to the organizer',
};

const TIEBREAKS = {
  'medianBuchholz buchholz directEncounter': 'Median Buchholz, Buchholz, direct encounter',
  'directEncounter sonnebornBerger wins': 'Direct encounter, Sonneborn-Berger, wins',
};

async function create(value: Values): Promise<void> {
  const divisions = value('divisions')
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  const [win, draw, loss, forfeit] = ['win', 'draw', 'loss', 'forfeit'].map((name) => Number(value(name)));
  const league = await call(
    api.POST('/v1/leagues', {
      body: {
        name: value('name'),
        description: value('description'),
        format: value('format') as Format,
        rounds: Number(value('rounds')) || null,
        allAtOnce: Boolean(value('together')),
        entry: value('invitation') ? 'invitation' : 'open',
        advance: value('wait') ? 'organizer' : 'automatic',
        divisions: divisions.length > 0 ? divisions : undefined,
        promote: Number(value('promote')),
        roundTime: value('days') ? `P${value('days')}D` : null,
        endsAt: value('end') ? new Date(`${value('end')}T23:59`).toISOString() : null,
        unfinished: value('unfinished') as UnfinishedPolicy,
        scoring: { win, draw, loss, forfeit },
        tiebreaks: value('tiebreaks').split(' ') as Tiebreak[],
        game: termsFrom(value),
      },
    }),
  );
  go(`/leagues/${league.id}`);
}

export function NewLeague(): VNode {
  const [format, setFormat] = useState('round_robin');
  return (
    <Form submit="Create league" onSubmit={create}>
      <Field label="League name" name="name" required />
      <Choice label="Format" name="format" options={FORMATS} onChange={setFormat} />
      {(format === 'swiss' || format === 'manual') && <Field label="Rounds" name="rounds" type="number" />}
      {format.endsWith('robin') && <Tick label="Start all games at once" name="together" />}
      <Tick label="By invitation only" name="invitation" />
      <TermsFields />
      <details>
        <summary>Dates, divisions and scoring</summary>
        <Field label="Description" name="description" type="long" />
        <Tick label="Each round waits for me to start it" name="wait" />
        <Field label="Days for a round" name="days" type="number" />
        <Field label="The season ends" name="end" type="date" />
        <Choice label="Games unfinished by then are" name="unfinished" options={UNFINISHED} />
        <Field label="Divisions, from the top" name="divisions" hint="With commas between them." />
        <Field label="Promoted and relegated" name="promote" type="number" value={1} />
        <div class="row">
          {Object.entries({ win: 6, draw: 3, loss: 1, forfeit: 0 }).map(([name, points]) => (
            <Field key={name} label={`Points for a ${name}`} name={name} type="number" value={points} />
          ))}
        </div>
        <Choice label="Tie-breaks" name="tiebreaks" options={TIEBREAKS} />
      </details>
    </Form>
  );
}
