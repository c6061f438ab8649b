import type { VNode } from 'preact';
import { capital } from '../../../shared/text/words.ts';
import { api, call } from '../api.ts';
import { GameList } from '../game/game-list.tsx';
import { go, useTitle } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Action } from '../ui/forms.tsx';
import { Card, Table } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';

export function PlayerScreen({ handle }: { handle: string }): VNode {
  useTitle(handle);
  const { me } = useSession();
  const request = { params: { path: { handle } } };
  const player = useLoad(() =>
    Promise.all([call(api.GET('/v1/players/{handle}', request)), call(api.GET('/v1/players/{handle}/games', request))]),
  );
  return (
    <Loaded from={player}>
      {([profile, games]) => (
        <div class="narrow">
          <div class="heading">
            <h1>{profile.handle}</h1>
            {me && me.handle !== profile.handle && (
              <Action
                confirm={`Block ${profile.handle}?`}
                run={() => call(api.PUT('/v1/me/blocks/{handle}', request)).then(() => go('/'))}
              >
                Block
              </Action>
            )}
          </div>
          <Card title="Ratings">
            <Table
              headings={['Game', 'Rating', 'Rated games']}
              rows={profile.ratings.map(({ variant, rating, provisional, games: count }) => [
                capital(variant),
                `${rating}${provisional ? ' (provisional)' : ''}`,
                count,
              ])}
              empty="No rated games yet."
            />
          </Card>
          <Card title="Finished games">
            <GameList games={games.items} empty="None yet." />
          </Card>
        </div>
      )}
    </Loaded>
  );
}
