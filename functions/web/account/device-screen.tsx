import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scope } from '../../../shared/players/scopes.ts';
import { api, call } from '../api.ts';
import { useTitle } from '../navigation.ts';
import { Action, Field, Form } from '../ui/forms.tsx';
import { Card, List } from '../ui/layout.tsx';
import { SCOPE_WORDS } from './scopes.ts';

export function DeviceScreen(): VNode {
  useTitle('Connect an app');
  const [asked, setAsked] = useState<{ userCode: string; app: string; owner: string | null; scopes: string[] }>();
  const [verdict, setVerdict] = useState<string>();
  const look = async (userCode: string): Promise<void> =>
    setAsked({
      userCode,
      ...(await call(api.GET('/v1/oauth/requests/{userCode}', { params: { path: { userCode } } }))),
    });
  const answer = (userCode: string, approve: boolean) => async (): Promise<void> => {
    await call(api.POST('/v1/oauth/requests/{userCode}', { params: { path: { userCode } }, body: { approve } }));
    setVerdict(approve ? 'Approved. Go back to the app. You can take this back under Settings.' : 'Denied.');
  };
  return (
    <div class="narrow">
      <h1>Connect an app</h1>
      <Card>
        {verdict && <p role="status">{verdict}</p>}
        {!asked && (
          <Form submit="Continue" onSubmit={(value) => look(value('code'))}>
            <Field label="The code that the app shows" name="code" value={location.hash.slice(1)} required />
          </Form>
        )}
        {asked && !verdict && (
          <>
            <p>
              {asked.owner ? (
                <>
                  <b>{asked.app}</b>, an app of the player <b>{asked.owner}</b>,
                </>
              ) : (
                <>
                  An app that calls itself <b>{asked.app}</b>
                </>
              )}{' '}
              asks for this:
            </p>
            <List items={asked.scopes} empty="">
              {(scope) => SCOPE_WORDS[scope as Scope] ?? scope}
            </List>
            <p>Approve only if you began this yourself, and the app shows the code {asked.userCode}.</p>
            <div class="row">
              <Action primary run={answer(asked.userCode, true)}>
                Approve
              </Action>
              <Action run={answer(asked.userCode, false)}>Deny</Action>
            </div>
          </>
        )}
      </Card>
    </div>
  );
}
