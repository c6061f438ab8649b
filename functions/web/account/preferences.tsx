import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { api, call, storeToken } from '../api.ts';
import { REVEALS } from '../game/setup-editor.tsx';
import { go } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Action, Choice, Field, Form, Tick, type Values } from '../ui/forms.tsx';

function addressHint({ email, emailConfirmed, pendingEmail }: Schemas['Me']): string | undefined {
  const waiting = 'Not yet confirmed.';
  if (pendingEmail) return `${waiting} Until then your mail goes to ${email}.`;
  return email && !emailConfirmed ? waiting : undefined;
}

export function Preferences({ me }: { me: Schemas['Me'] }): VNode {
  const { refresh, themes } = useSession();
  const [isSaved, setSaved] = useState(false);
  const given = me.pendingEmail ?? me.email ?? '';
  const save = async (value: Values): Promise<void> => {
    const body = {
      email: value('email') === given ? undefined : value('email') || null,
      reveal: value('reveal') as 'nobody',
      chat: Boolean(value('chat')),
      mail: value('mail') as 'none',
      timeZone: value('timeZone'),
      theme: value('theme'),
    };
    await call(api.PATCH('/v1/me', { body }));
    await refresh();
    setSaved(true);
  };
  const forget = async (): Promise<void> => {
    storeToken(null);
    await refresh();
    go('/');
  };
  return (
    <>
      <Form submit="Save" onSubmit={save}>
        <Field label="E-mail address" name="email" type="email" value={given} hint={addressHint(me)} />
        {me.mailStopped && me.mail !== 'none' && <p role="alert">{me.mailStopped.detail}</p>}
        <Choice
          label="Send me mail"
          name="mail"
          options={{ immediate: 'At once', digest: 'Once a day', none: 'Never' }}
          value={me.mail}
        />
        <Field label="Time zone" name="timeZone" value={me.timeZone} required />
        <Choice
          label="Names and numbers of the ranks"
          name="theme"
          options={Object.fromEntries(themes.map(({ id, name }) => [id, name]))}
          value={me.theme}
        />
        <Choice label="After a game, show my unknown ranks to" name="reveal" options={REVEALS} value={me.reveal} />
        <Tick label="Allow chat" name="chat" on={me.chat} />
        {isSaved && <p role="status">Saved.</p>}
      </Form>
      <div class="row">
        {addressHint(me) && (
          <Action run={() => call(api.PATCH('/v1/me', { body: { email: given } }))}>Send the confirmation again</Action>
        )}
        <Action confirm="Sign out? To come back you need a key or a confirmed e-mail address." run={forget}>
          Sign out
        </Action>
      </div>
    </>
  );
}
