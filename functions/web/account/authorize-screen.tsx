import type { VNode } from 'preact';
import type { Scope } from '../../../shared/players/scopes.ts';
import { api, call } from '../api.ts';
import { useTitle } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Action } from '../ui/forms.tsx';
import { Card, List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { SCOPE_WORDS } from './scopes.ts';
import { Members } from './sign-in.tsx';

function requestInAddress(): {
  clientId: string;
  redirectUri: string;
  scope?: string;
  state?: string;
  codeChallenge: string;
} | null {
  const { client_id, redirect_uri, scope, state, code_challenge, code_challenge_method, response_type } =
    Object.fromEntries(new URLSearchParams(location.search));
  if (!client_id || !redirect_uri || !code_challenge || code_challenge_method !== 'S256' || response_type !== 'code')
    return null;
  return { clientId: client_id, redirectUri: redirect_uri, scope, state, codeChallenge: code_challenge };
}

function Approval({ request }: { request: NonNullable<ReturnType<typeof requestInAddress>> }): VNode {
  const { me } = useSession();
  const { clientId, redirectUri, scope } = request;
  const asked = useLoad(() =>
    call(api.GET('/v1/oauth/authorizations', { params: { query: { clientId, redirectUri, scope } } })),
  );
  const answer = (approve: boolean) => async (): Promise<void> =>
    location.assign((await call(api.POST('/v1/oauth/authorizations', { body: { ...request, approve } }))).redirectTo);
  return (
    <Loaded from={asked}>
      {({ app, owner, scopes }) => (
        <>
          <Card>
            <p>
              <b>{app}</b>, an app of the player <b>{owner}</b>, asks for this:
            </p>
            <List items={scopes} empty="">
              {(each) => SCOPE_WORDS[each as Scope] ?? each}
            </List>
            <p>
              You will then be sent to <b>{redirectUri}</b>
            </p>
            {me ? (
              <div class="row">
                <Action primary run={answer(true)}>
                  Approve as {me.handle}
                </Action>
                <Action run={answer(false)}>Deny</Action>
              </div>
            ) : (
              <p>Sign in or sign up first. If you sign in by mail, reload this page afterwards.</p>
            )}
          </Card>
          <Members>{null}</Members>
        </>
      )}
    </Loaded>
  );
}

export function AuthorizeScreen(): VNode {
  useTitle('Connect an app');
  const request = requestInAddress();
  return (
    <div class="narrow">
      <h1>Connect an app</h1>
      {request ? (
        <Approval request={request} />
      ) : (
        <p role="alert">
          The app's request is not whole. It needs client_id, redirect_uri, response_type=code, code_challenge and
          code_challenge_method=S256.
        </p>
      )}
    </div>
  );
}
