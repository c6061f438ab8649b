import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, call, storeToken } from '../api.ts';
import { go, useTitle } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Field, Form } from '../ui/forms.tsx';
import { Card } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { InvitationWords } from './join-screen.tsx';

const BUTTONS: Readonly<Record<string, string>> = {
  invitation: 'Accept the invitation',
  confirm: 'Confirm my address',
  sign_in: 'Sign in',
};

/** Opening a link from a mail only shows what it would do, since scanners open every link. The button does it. */
export function MailLinkScreen(): VNode {
  useTitle('From your mail');
  const { refresh } = useSession();
  const [code] = useState(location.hash.slice(1));
  const link = useLoad(() => call(api.POST('/v1/mail-links/preview', { body: { code } })));
  const use = async (handle: string, next: string): Promise<void> => {
    const { signedIn } = await call(api.POST('/v1/mail-links/use', { body: { code, handle: handle || undefined } }));
    if (signedIn) storeToken(signedIn.token);
    await refresh();
    go(next);
  };
  return (
    <div class="narrow">
      <h1>From your mail</h1>
      <Loaded from={link}>
        {({ purpose, handle, withoutMail, game, league }) => (
          <Card>
            {purpose === 'invitation' && <InvitationWords game={game} league={league} />}
            {withoutMail && (
              <p role="note">
                This address already gets another player's mail, so your account will get none. Play on this page, and
                add an address of your own under Settings. Accepting signs this browser in as you.
              </p>
            )}
            <Form
              submit={BUTTONS[purpose] ?? 'Continue'}
              onSubmit={(value) =>
                use(value('handle'), game ? `/games/${game.id}` : league ? `/leagues/${league.id}` : '/')
              }
            >
              {handle ? (
                <p>
                  This is for the account <b>{handle}</b>.
                </p>
              ) : (
                <Field label="Handle (optional)" name="handle" hint="Others see it, and it cannot be changed." />
              )}
            </Form>
          </Card>
        )}
      </Loaded>
    </div>
  );
}

export function UnsubscribeScreen({ code }: { code: string }): VNode {
  useTitle('Stop mail');
  const [isDone, setDone] = useState(false);
  const stop = (): Promise<void> =>
    call(api.POST('/unsubscribe/{code}', { params: { path: { code } }, body: '' })).then(() => setDone(true));
  return (
    <div class="narrow">
      <h1>Stop mail from Fieldpost</h1>
      <Card>
        {isDone ? (
          <p role="status">You will get no more mail.</p>
        ) : (
          <Form submit="Stop all mail" onSubmit={stop}>
            <p>Your games go on, and their clocks run.</p>
          </Form>
        )}
      </Card>
    </div>
  );
}
