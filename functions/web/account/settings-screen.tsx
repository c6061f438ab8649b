import type { VNode } from 'preact';
import { api, call } from '../api.ts';
import { useTitle } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Action } from '../ui/forms.tsx';
import { Card, List, Tabs } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { Leave } from './leave.tsx';
import { MyData } from './my-data.tsx';
import { Preferences } from './preferences.tsx';
import { Tokens } from './tokens.tsx';
import { Webhooks } from './webhooks.tsx';

function Blocks(): VNode {
  const blocks = useLoad(() => call(api.GET('/v1/me/blocks')));
  return (
    <Loaded from={blocks}>
      {({ items }) => (
        <List items={items} empty="You have blocked nobody. You can do so from a player's profile.">
          {({ handle }) => (
            <>
              {handle}
              <Action
                run={() =>
                  call(api.DELETE('/v1/me/blocks/{handle}', { params: { path: { handle } } })).then(blocks.reload)
                }
              >
                Unblock
              </Action>
            </>
          )}
        </List>
      )}
    </Loaded>
  );
}

export function SettingsScreen(): VNode {
  useTitle('Settings');
  const { me } = useSession();
  return (
    <div class="narrow">
      <h1>Settings for {me?.handle}</h1>
      <Card>
        <Tabs
          panels={{
            Account: me && <Preferences me={me} />,
            Leave: <Leave />,
            Webhooks: <Webhooks />,
            Apps: <Tokens />,
            Blocked: <Blocks />,
            Data: <MyData />,
          }}
        />
      </Card>
    </div>
  );
}
