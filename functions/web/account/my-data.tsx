import type { VNode } from 'preact';
import { all, api, call, storeToken, upload } from '../api.ts';
import { go } from '../navigation.ts';
import { useSession } from '../session.ts';
import { saveAs } from '../ui/download.ts';
import { Action, Field, Form } from '../ui/forms.tsx';

export function MyData(): VNode {
  const { refresh } = useSession();
  const importGame = async (data: FormData): Promise<void> => {
    go(`/games/${(await call(api.POST('/v1/imports', upload(data.get('file'))))).id}`);
  };
  const deleteAccount = async (handle: string): Promise<void> => {
    await call(api.DELETE('/v1/me', { params: { query: { confirm: handle } } }));
    storeToken(null);
    await refresh();
    go('/');
  };
  return (
    <>
      <h2>Import a game</h2>
      <Form submit="Import" onSubmit={(_, data) => importGame(data)}>
        <Field
          label="A game to step through"
          name="file"
          type="file"
          required
          hint="A Fieldpost record, or an XML or .gsn file from Gravon."
        />
      </Form>
      <h2>Take it all with you</h2>
      <div class="row">
        <Action
          run={async () =>
            saveAs(
              'fieldpost-export.json',
              await all((cursor) => api.GET('/v1/me/export', { params: { query: { cursor } } })),
            )
          }
        >
          Download all my data
        </Action>
      </div>
      <h2>Leave Fieldpost</h2>
      <Form submit="Delete my account for good" onSubmit={(value) => deleteAccount(value('handle'))}>
        <Field
          label="To delete your account, type your handle"
          name="handle"
          required
          hint="Your running games are resigned. Finished ones stay, under your handle."
        />
      </Form>
    </>
  );
}
