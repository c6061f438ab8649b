import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { counted } from '../../../shared/text/words.ts';
import { api, at, call, upload } from '../api.ts';
import { Action, Copyable, Field, Form } from '../ui/forms.tsx';
import { Table } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { type LeagueProps, REFRESH_MS } from './tables.tsx';

const MAPPABLE = ['name', 'email', 'handle', 'seed', 'rating', 'division', 'team'] as const;

function People({
  items,
  words,
}: {
  items: readonly Schemas['RosterEntry'][];
  words: Readonly<Record<string, string>>;
}): VNode {
  const rows = items.map(({ name, email, handle, status, link }) => [
    name,
    handle ?? email,
    words[status],
    link && status !== 'joined' && <Copyable label="Their link" text={link} />,
  ]);
  return <Table headings={['Name', 'Handle or address', 'Status', '']} rows={rows} empty="Nobody has been invited." />;
}

export function Roster({ league: { id } }: LeagueProps): VNode {
  const roster = useLoad(() => call(api.GET('/v1/leagues/{id}/roster', at(id))), null, REFRESH_MS);
  const [checked, setChecked] = useState<{ items: Schemas['RosterEntry'][]; upload(): Promise<unknown> }>();
  const check = async (data: FormData): Promise<void> => {
    setChecked(undefined);
    const mapping = Object.fromEntries(
      MAPPABLE.flatMap((field) => (data.get(field) ? [[field, String(data.get(field))]] : [])),
    );
    const send = (dryRun: 'true' | 'false'): Promise<{ items: Schemas['RosterEntry'][] }> =>
      call(
        api.POST('/v1/leagues/{id}/roster', {
          params: { path: { id }, query: { ...mapping, dryRun } },
          ...upload(data.get('file')),
        }),
      );
    setChecked({ items: (await send('true')).items, upload: () => send('false') });
  };
  const invite = async (): Promise<void> => {
    await checked?.upload();
    setChecked(undefined);
    await roster.reload();
  };
  return (
    <>
      <Form submit="Check the file" onSubmit={(_, data) => check(data)}>
        <Field
          label="Roster"
          name="file"
          type="file"
          required
          hint="A CSV file with a column for name, e-mail or handle."
        />
        <details>
          <summary>Choose the columns by hand</summary>
          {MAPPABLE.map((field) => (
            <Field key={field} label={`Heading or letter for ${field}`} name={field} />
          ))}
        </details>
      </Form>
      {checked ? (
        <>
          <People
            items={checked.items}
            words={{ invited: 'Will be invited', already_invited: 'Invited before', joined: 'Has joined' }}
          />
          <Action primary run={invite}>
            Invite {counted(checked.items.filter(({ status }) => status === 'invited').length, 'player')}
          </Action>
        </>
      ) : (
        <Loaded from={roster}>
          {({ items }) => (
            <People
              items={items.toSorted((a, b) => a.status.localeCompare(b.status))}
              words={{ invited: 'Has not accepted', joined: 'Has joined' }}
            />
          )}
        </Loaded>
      )}
    </>
  );
}
