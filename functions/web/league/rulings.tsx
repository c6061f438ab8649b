import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import type { paths } from '../../../shared/client/schema.gen.ts';
import { api, at, call } from '../api.ts';
import { Choice, Field, Form, Tick, type Values } from '../ui/forms.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { type LeagueProps, leagueGames } from './tables.tsx';

type Ruling = paths['/v1/leagues/{id}/rulings']['post']['requestBody']['content']['application/json'];
type Power = Ruling['type'];

const POWERS: Readonly<Record<Power, string>> = {
  announce: 'Announce something',
  invite: 'Invite a player, or let one in late',
  place: "Set a player's seed, division or team",
  pair: "Change the next round's pairings",
  start_round: 'Start the next round',
  add_time: 'Add time',
  pause: 'Pause the league',
  resume: 'Resume the league',
  adjudicate: 'Adjudicate a running game',
  correct: 'Correct a result',
  withdraw: 'Withdraw a player',
  disqualify: 'Disqualify a player',
  add_organizer: 'Add an organizer',
  remove_organizer: 'Remove an organizer',
  end_season: 'End the season now',
  close: 'Close the season',
};

function rulingFrom(type: Power, value: Values): Ruling {
  const [reason, player] = [value('reason'), value('player')];
  const number = (name: string): number | undefined => Number(value(name)) || undefined;
  switch (type) {
    case 'announce':
      return { type, text: value('text') };
    case 'invite':
    case 'place':
      return {
        type,
        reason,
        player,
        seed: number('seed'),
        division: number('division'),
        team: value('team') || undefined,
      };
    case 'pair': {
      const lines = value('fixtures')
        .split('\n')
        .map((line) => line.split(/[\s,]+/).filter(Boolean));
      return { type, reason, fixtures: lines.flatMap(([red, blue]) => (red ? [{ red, blue }] : [])) };
    }
    case 'add_time':
      return { type, reason, amount: `P${value('days')}D`, game: value('game') || undefined };
    case 'adjudicate':
    case 'correct':
      return {
        type,
        reason,
        game: value('game'),
        winner: (value('winner') || null) as 'red' | null,
        forfeit: Boolean(value('forfeit')),
      };
    case 'withdraw':
    case 'disqualify':
    case 'add_organizer':
    case 'remove_organizer':
      return { type, reason, player };
    default:
      return { type, reason };
  }
}

function GameChoice({ league, type }: LeagueProps & { type: Power }): VNode {
  const games = useLoad(() => leagueGames(league.id));
  const options = (items: readonly Schemas['Pairing'][]): Record<string, string> => ({
    ...(type === 'add_time' && { '': 'All running games' }),
    ...Object.fromEntries(
      items
        .filter(({ result }) => Boolean(result) === (type === 'correct'))
        .map(({ id, round, red, blue }) => [id, `Round ${round}: ${red} (Red) v ${blue}`]),
    ),
  });
  return <Loaded from={games}>{(items) => <Choice label="Which game" name="game" options={options(items)} />}</Loaded>;
}

function Fixtures({ league }: LeagueProps): VNode {
  const proposed = useLoad(() => call(api.GET('/v1/leagues/{id}/pairings', at(league.id))));
  const hint = 'One game a line, Red first. A handle alone is a bye.';
  return (
    <Loaded from={proposed}>
      {({ items }) => (
        <Field
          label="Pairings"
          name="fixtures"
          type="long"
          hint={hint}
          value={items.map(({ red, blue }) => `${red} ${blue ?? ''}`).join('\n')}
        />
      )}
    </Loaded>
  );
}

export function Rulings({ league, onChange }: LeagueProps & { onChange(league: Schemas['League']): void }): VNode {
  const [type, setType] = useState<Power>('announce');
  const [done, setDone] = useState<Power>();
  const is = (...powers: Power[]): boolean => powers.includes(type);
  const rule = async (value: Values): Promise<void> => {
    setDone(undefined);
    onChange(await call(api.POST('/v1/leagues/{id}/rulings', { ...at(league.id), body: rulingFrom(type, value) })));
    setDone(type);
  };
  return (
    <>
      <Choice label="Power" name="type" options={POWERS} onChange={(power) => setType(power as Power)} />
      <Form key={type} submit="Make the ruling" clears onSubmit={rule}>
        {is('invite', 'place', 'withdraw', 'disqualify', 'add_organizer', 'remove_organizer') && (
          <Field label="Handle" name="player" required />
        )}
        {is('invite', 'place') && (
          <div class="row">
            <Field label="Seed" name="seed" type="number" />
            <Field label="Division number" name="division" type="number" />
            <Field label="Team" name="team" />
          </div>
        )}
        {is('pair') && <Fixtures league={league} />}
        {is('add_time', 'adjudicate', 'correct') && <GameChoice league={league} type={type} />}
        {is('add_time') && <Field label="Days" name="days" type="number" value={1} required />}
        {is('adjudicate', 'correct') && (
          <>
            <Choice label="Winner" name="winner" options={{ red: 'Red', blue: 'Blue', '': 'Neither' }} />
            <Tick label="Count it as a forfeit" name="forfeit" />
          </>
        )}
        {is('announce') ? (
          <Field label="Announcement" name="text" type="long" required />
        ) : (
          <Field label="Reason" name="reason" required hint="Everyone can read it in the audit trail." />
        )}
        {done === type && <p role="status">Done.</p>}
      </Form>
    </>
  );
}
