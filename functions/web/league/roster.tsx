import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { api, at, call, upload } from '../state/api.ts';
import { useData } from '../state/cache.ts';
import { useWords } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
import { Copyable, Field, FileField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { useForm } from '../ui/form-state.ts';
import { Table } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import type { LeagueProps } from './league.ts';

type Entry = Schemas['RosterEntry'];

const COLUMNS = { name: '', email: '', handle: '', seed: '', rating: '', division: '', team: '' };

function People({ items, isPreview }: { items: readonly Entry[]; isPreview: boolean }): VNode {
  const { t } = useWords();
  const rows = items.map(({ name, email, handle, status, link }) => [
    name,
    handle ?? email,
    isPreview ? t('org.will_be', { status }) : t('org.is_now', { status }),
    link && status !== 'joined' && <Copyable label={t('org.their_link')} text={link} />,
  ]);
  const headings = [t('prefs.name'), t('org.handle_or_address'), t('org.state'), t('enter.invitation')];
  return <Table label={t('org.roster')} headings={headings} rows={rows} empty={t('org.none_invited')} />;
}

export function Roster({ league: { id } }: LeagueProps): VNode {
  const { t } = useWords();
  const roster = useData(['league', id, 'roster'], () => call(api.GET('/v1/leagues/{id}/roster', at(id))), {
    changes: 'live',
  });
  const form = useForm(COLUMNS);
  const [file, setFile] = useState<File>();
  const [checked, setChecked] = useState<{ items: Entry[]; invite(): Promise<unknown> }>();

  async function check(columns: typeof COLUMNS): Promise<void> {
    setChecked(undefined);
    if (!file) return;
    const mapping = Object.fromEntries(Object.entries(columns).filter(([, column]) => column.trim()));
    // What is sent is what was checked, even if the file is saved again meanwhile.
    const copy = new File([await file.arrayBuffer()], file.name);
    const send = (dryRun: 'true' | 'false'): Promise<{ items: Entry[] }> =>
      call(
        api.POST('/v1/leagues/{id}/roster', {
          params: { path: { id }, query: { ...mapping, dryRun } },
          ...upload(copy),
        }),
      );
    setChecked({ items: (await send('true')).items, invite: () => send('false') });
  }
  async function invite(): Promise<void> {
    await checked?.invite();
    await roster.refetch();
    setChecked(undefined);
  }

  return (
    <>
      <Form form={form} keeps submit={t('org.check')} onSubmit={check}>
        <FileField
          label={t('org.roster_file')}
          hint={t('org.roster_hint')}
          onChange={(chosen) => {
            setFile(chosen);
            setChecked(undefined);
          }}
        />
        <details>
          <summary>{t('org.columns')}</summary>
          {(Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((field) => (
            <Field key={field} label={t('org.column', { field })} {...form.bind(field)} />
          ))}
        </details>
      </Form>
      {checked ? (
        <>
          <People isPreview items={checked.items} />
          <Action
            primary
            label={t('org.invite', { count: checked.items.filter(({ status }) => status === 'invited').length })}
            run={invite}
          />
        </>
      ) : (
        <Loaded from={roster}>
          {({ items }) => (
            <People isPreview={false} items={items.toSorted((a, b) => a.status.localeCompare(b.status))} />
          )}
        </Loaded>
      )}
    </>
  );
}
