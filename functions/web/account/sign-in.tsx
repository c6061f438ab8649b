import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, call, storeToken } from '../api.ts';
import { useSession } from '../session.ts';
import { Field, Form } from '../ui/forms.tsx';
import { Card } from '../ui/layout.tsx';

export function SignIn(): VNode {
  const { refresh } = useSession();
  // If the answer is lost, pressing the button again signs in to the account that was made.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(8)).join('-'));
  const [hasAsked, setAsked] = useState(false);
  const enter = (token: string): Promise<void> => {
    storeToken(token);
    return refresh();
  };
  const enterByKey = async (token: string): Promise<void> => {
    await call(api.GET('/v1/me', { headers: { authorization: `Bearer ${token}` } }));
    await enter(token);
  };
  return (
    <div>
      <Card title="Sign up">
        <Form
          submit="Sign up"
          onSubmit={async (value) =>
            enter(
              (
                await call(
                  api.POST('/v1/players', {
                    headers: { 'idempotency-key': key },
                    body: {
                      handle: value('handle'),
                      email: value('email') || undefined,
                      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
                    },
                  }),
                )
              ).token,
            )
          }
        >
          <Field
            label="Handle"
            name="handle"
            required
            hint="3 to 24 of the letters A to Z, digits, - or _. Others see it, and it cannot be changed."
          />
          <Field
            label="E-mail address (optional)"
            name="email"
            type="email"
            hint="For your turns, and to sign in again."
          />
        </Form>
      </Card>
      <Card title="Been here before?">
        <details>
          <summary>Sign in by mail</summary>
          <Form
            submit="Send me a link"
            onSubmit={(value) =>
              call(api.POST('/v1/sign-in/mail', { body: { email: value('email') } })).then(() => setAsked(true))
            }
          >
            <Field label="Your confirmed address" name="email" type="email" required />
            {hasAsked && <p role="status">If that address has an account, a link is on its way.</p>}
          </Form>
        </details>
        <details>
          <summary>Sign in with a key</summary>
          <Form submit="Sign in" onSubmit={(value) => enterByKey(value('key'))}>
            <Field
              label="Key"
              name="key"
              type="password"
              required
              hint="Make one under Settings, Apps, on a device where you are signed in."
            />
          </Form>
        </details>
      </Card>
    </div>
  );
}

/** Shows its content to someone who is signed in, and to anyone else the way in. */
export function Members({ children }: { children: ComponentChildren }): ComponentChildren {
  return useSession().me ? (
    children
  ) : (
    <div class="narrow">
      <SignIn />
    </div>
  );
}
