import type { VNode } from 'preact';
import type { Schemas } from '../../shared/client/index.ts';
import { SignIn } from './account/sign-in.tsx';
import { all, api, call } from './api.ts';
import { Diagram, OPENING } from './diagram.tsx';
import { GameList } from './game/game-list.tsx';
import { LeagueList } from './league/leagues-screen.tsx';
import { useTitle } from './navigation.ts';
import { useSession } from './session.ts';
import { Card } from './ui/layout.tsx';
import { Loaded, useLoad } from './ui/load.tsx';

function awaitsMe({ you, waitingFor }: Schemas['GameSummary']): boolean {
  return !you || waitingFor.includes(you);
}

function MyGames(): VNode {
  const games = useLoad(
    () => all((cursor) => api.GET('/v1/me/games', { params: { query: { status: 'unfinished', limit: 200, cursor } } })),
    null,
    5000,
  );
  const over = useLoad(
    () => call(api.GET('/v1/me/games', { params: { query: { status: 'finished', limit: 10 } } })),
    games.data?.length,
  );
  const leagues = useLoad(() => call(api.GET('/v1/me/leagues')));
  return (
    <>
      <div class="heading">
        <h1>My games</h1>
        <a class="button primary" href="/new">
          New game
        </a>
      </div>
      {games.data?.length === 0 && over.data?.items.length === 0 && (
        <p class="news">
          New here? <a href="/rules">Learn the rules</a> in two minutes, then <a href="/new">try a Duel</a>, the short
          game with ten pieces.
        </p>
      )}
      <div class="columns">
        <div>
          <Loaded from={games}>
            {(items) => (
              <>
                <Card title="Waiting for you">
                  <GameList games={items.filter(awaitsMe)} empty="Nothing waits for you." />
                </Card>
                <Card title="Waiting for others">
                  <GameList games={items.filter((game) => !awaitsMe(game))} empty="None." />
                </Card>
              </>
            )}
          </Loaded>
          <Card title="Lately finished">
            <Loaded from={over}>{({ items }) => <GameList games={items} empty="None yet." />}</Loaded>
          </Card>
        </div>
        <Card title="My leagues">
          <Loaded from={leagues}>{({ items }) => <LeagueList leagues={items} empty="You are in no league." />}</Loaded>
        </Card>
      </div>
    </>
  );
}

export function Home(): VNode {
  const { me } = useSession();
  useTitle(me ? 'My games' : undefined);
  if (me) return <MyGames />;
  return (
    <>
      <h1>Stratego, one move at a time</h1>
      <p>
        Hide your flag, bluff with your scouts, and move when you have a minute. <a href="/rules">How to play</a>
      </p>
      <div class="columns reversed">
        <Diagram pieces={OPENING} lastMove={['f8', 'f7']} />
        <SignIn />
      </div>
    </>
  );
}
