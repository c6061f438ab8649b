import type { VNode } from 'preact';
import { span } from '../../../shared/text/words.ts';
import { all, api, at, call } from '../api.ts';
import { Messages } from '../game/chat.tsx';
import { List, Table } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { timeLeft } from '../ui/times.ts';
import { type LeagueProps, REFRESH_MS } from './tables.tsx';

function DisputedChat({ id, gameId }: { id: string; gameId: string }): VNode {
  const chat = useLoad(
    () =>
      all((cursor) =>
        api.GET('/v1/leagues/{id}/disputes/{gameId}/chat', { params: { path: { id, gameId }, query: { cursor } } }),
      ),
    gameId,
  );
  return <Loaded from={chat}>{(items) => <Messages items={items} />}</Loaded>;
}

/** The games that may need an organizer: those that stall, and those in dispute. */
export function Oversight({ league: { id } }: LeagueProps): VNode {
  const state = useLoad(
    () =>
      Promise.all([
        call(api.GET('/v1/leagues/{id}/running', at(id))),
        call(api.GET('/v1/leagues/{id}/disputes', at(id))),
      ]),
    null,
    6 * REFRESH_MS,
  );
  return (
    <Loaded from={state}>
      {([running, disputes]) => (
        <>
          <Table
            headings={['Game', 'Waiting for', 'Idle', 'Deadline']}
            rows={running.items.map((game) => [
              <a key="game" href={`/games/${game.id}`}>
                {game.red} v {game.blue}
              </a>,
              `${game.waitingFor.map((side) => game[side]).join(' and ')} to ${game.status === 'setup' ? 'set up' : 'move'}`,
              <>
                {span(Date.now() - Date.parse(game.idleSince))} {game.stalling && <b>Stalling</b>}
              </>,
              game.deadline ? timeLeft(game.deadline) : 'Paused',
            ])}
            empty="No game is running."
          />
          <h3>Disputes</h3>
          <List items={disputes.items} empty="Nobody has called you.">
            {({ game, by, reason }) => (
              <div class="wide">
                <p class="text">
                  <a href={`/games/${game}`}>{by}'s game</a>: {reason}
                </p>
                <DisputedChat id={id} gameId={game} />
              </div>
            )}
          </List>
        </>
      )}
    </Loaded>
  );
}
