import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SCOPES } from '../../../shared/players/scopes.ts';
import { api, call } from '../api.ts';
import { useSession } from '../session.ts';
import { Action, Copyable, Field, Form, Tick, type Values } from '../ui/forms.tsx';
import { List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { day } from '../ui/times.ts';
import { SCOPE_WORDS } from './scopes.ts';

export function Tokens(): VNode {
  const { me } = useSession();
  const tokens = useLoad(() => call(api.GET('/v1/me/tokens')));
  const [made, setMade] = useState<string>();
  const make = async (value: Values): Promise<void> => {
    setMade(
      (await call(api.POST('/v1/me/tokens', { body: { name: value('name'), scopes: SCOPES.filter(value) } }))).token,
    );
    await tokens.reload();
  };
  const revoke = (tokenId: string): Promise<void> =>
    call(api.DELETE('/v1/me/tokens/{tokenId}', { params: { path: { tokenId } } })).then(tokens.reload);
  return (
    <>
      <p>
        Each app or device has a key, or token, of its own. Does an app show you a code?{' '}
        <a href="/device">Connect it</a>.
      </p>
      <Loaded from={tokens}>
        {({ items }) => (
          <List items={items} empty="">
            {({ id, name, scopes, app, device, createdAt, lastUsedAt }) => (
              <>
                <span>
                  <b>{name}</b>
                  <small>
                    {[
                      app && `${app.owner}'s app`,
                      device,
                      `made ${day(createdAt)}`,
                      lastUsedAt ? `used ${day(lastUsedAt)}` : 'not used',
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                  <small>{scopes.join(', ')}</small>
                </span>
                {id === me?.token.id ? (
                  'This device'
                ) : (
                  <Action confirm="Revoke this key, and remove the webhooks that it made?" run={() => revoke(id)}>
                    Revoke
                  </Action>
                )}
              </>
            )}
          </List>
        )}
      </Loaded>
      {made && <Copyable label="The new key, shown only now" text={made} />}
      <Form submit="Make a key" clears onSubmit={make}>
        <Field label="What it is for" name="name" required hint="To sign in on another device, tick everything." />
        {SCOPES.map((scope) => (
          <Tick key={scope} name={scope} label={SCOPE_WORDS[scope]} on={scope === 'read' || scope === 'play'} />
        ))}
      </Form>
    </>
  );
}
