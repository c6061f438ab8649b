import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { capital } from '../../../shared/text/words.ts';
import { api, call } from '../api.ts';
import { Action, Choice, Copyable, Field, Form, type Values } from '../ui/forms.tsx';
import { List, Table } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { when } from '../ui/times.ts';

function Webhook({
  webhook,
  reload,
  showSecret,
}: {
  webhook: Schemas['Webhook'];
  reload(): void;
  showSecret(secret: string): void;
}): VNode {
  const { id: webhookId, url, enabled, disabled } = webhook;
  const request = { params: { path: { webhookId } } };
  const log = useLoad(
    () =>
      call(api.GET('/v1/me/webhooks/{webhookId}/deliveries', { params: { ...request.params, query: { limit: 5 } } })),
    webhookId,
    3000,
  );
  const again = (deliveryId: string): Promise<void> =>
    call(
      api.POST('/v1/me/webhooks/{webhookId}/deliveries/{deliveryId}/redeliver', {
        params: { path: { webhookId, deliveryId } },
      }),
    ).then(log.reload);
  const rows = log.data?.items.map(({ id, notification, state, attempts }) => [
    when(notification.timestamp),
    notification.type,
    `${capital(state)} ${attempts.at(-1)?.status ?? attempts.at(-1)?.failure?.replace('_', ' ') ?? ''}`,
    <Action key={id} run={() => again(id)}>
      Send again
    </Action>,
  ]);
  return (
    <div class="wide">
      <b class="text">{url}</b> {disabled && `(off: ${disabled.reason})`}
      <div class="row">
        <Action run={() => call(api.POST('/v1/me/webhooks/{webhookId}/ping', request)).then(log.reload)}>Test</Action>
        <Action
          run={() =>
            call(api.PATCH('/v1/me/webhooks/{webhookId}', { ...request, body: { enabled: !enabled } })).then(reload)
          }
        >
          Turn {enabled ? 'off' : 'on'}
        </Action>
        <Action
          run={async () => showSecret((await call(api.POST('/v1/me/webhooks/{webhookId}/rotate', request))).secret)}
        >
          New secret
        </Action>
        <Action
          confirm="Delete this webhook?"
          run={() => call(api.DELETE('/v1/me/webhooks/{webhookId}', request)).then(reload)}
        >
          Delete
        </Action>
      </div>
      <Table headings={['When', 'What', 'Outcome', '']} rows={rows ?? []} empty="Nothing has been sent." />
    </div>
  );
}

export function Webhooks(): VNode {
  const webhooks = useLoad(() => call(api.GET('/v1/me/webhooks')));
  const [secret, showSecret] = useState<string>();
  const add = async (value: Values): Promise<void> => {
    const events = value('events') ? (['game.turn', 'game.reminder'] as const) : null;
    const added = await call(
      api.POST('/v1/me/webhooks', { body: { url: value('url'), events: events && [...events] } }),
    );
    showSecret(added.format === 'standard' ? added.secret : undefined);
    await webhooks.reload();
  };
  return (
    <>
      <p>Get a line in Discord or Slack when it is your move, or a signed call to a server of your own.</p>
      <Loaded from={webhooks}>
        {({ items }) => (
          <List items={items} empty="You have no webhooks.">
            {(webhook) => <Webhook webhook={webhook} reload={webhooks.reload} showSecret={showSecret} />}
          </List>
        )}
      </Loaded>
      {secret && <Copyable label="Its signing secret, shown only now" text={secret} />}
      <Form submit="Add webhook" clears onSubmit={add}>
        <Field label="Address" name="url" type="url" required />
        <Choice label="Tell me of" name="events" options={{ '': 'Everything', turns: 'My turns and reminders' }} />
      </Form>
    </>
  );
}
