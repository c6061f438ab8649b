import type { VNode } from 'preact';
import { all, api, at, call } from '../api.ts';
import { Action, Field, Form } from '../ui/forms.tsx';
import { List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';

export function Messages({ items }: { items: readonly { from: string; text: string }[] }): VNode {
  return (
    <div class="log">
      <List items={items} empty="Nothing has been said.">
        {({ from, text }) => (
          <span class="text">
            <b>{from}</b> {text}
          </span>
        )}
      </List>
    </div>
  );
}

export function Chat({ id }: { id: string }): VNode {
  const chat = useLoad(
    async () => {
      const { items, next, enabled } = await call(api.GET('/v1/games/{id}/chat', at(id)));
      const rest = next
        ? await all((cursor = next) => api.GET('/v1/games/{id}/chat', { params: { path: { id }, query: { cursor } } }))
        : [];
      return { items: [...items, ...rest], enabled };
    },
    id,
    4000,
  );
  return (
    <Loaded from={chat}>
      {({ items, enabled }) => (
        <>
          <Messages items={items} />
          {enabled && (
            <Form
              submit="Say it"
              clears
              onSubmit={(value) =>
                call(api.POST('/v1/games/{id}/chat', { ...at(id), body: { text: value('text') } })).then(chat.reload)
              }
            >
              <Field label="Message" name="text" required />
            </Form>
          )}
          <Action
            run={() =>
              call(api.PATCH('/v1/games/{id}/chat', { ...at(id), body: { enabled: !enabled } })).then(chat.reload)
            }
          >
            Turn chat {enabled ? 'off' : 'on'}
          </Action>
        </>
      )}
    </Loaded>
  );
}
