import type { VNode } from 'preact';
import { Messages } from '../game/chat.tsx';
import { all, api, at, call } from '../state/api.ts';
import { useData } from '../state/cache.ts';
import { useWords } from '../state/words.ts';
import { List, Table } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { roughly, TimeLeft, useNow } from '../ui/time.tsx';
import type { LeagueProps } from './league.ts';
import { PairingLink } from './tables.tsx';

function DisputedChat({ id, gameId }: { id: string; gameId: string }): VNode {
  const chat = useData(['league', id, 'chat', gameId], () =>
    all((cursor) =>
      api.GET('/v1/leagues/{id}/disputes/{gameId}/chat', { params: { path: { id, gameId }, query: { cursor } } }),
    ),
  );
  return <Loaded from={chat}>{(items) => <Messages items={items} />}</Loaded>;
}

/** The games that may need an organizer: those in dispute, and those that stall. */
export function Oversight({ league: { id } }: LeagueProps): VNode {
  const { t, say } = useWords();
  const now = useNow();
  const running = useData(['league', id, 'running'], () => call(api.GET('/v1/leagues/{id}/running', at(id))));
  const disputes = useData(['league', id, 'disputes'], () => call(api.GET('/v1/leagues/{id}/disputes', at(id))), {
    changes: 'live',
  });
  const title = t('org.running');
  return (
    <>
      <h2>{t('org.disputes')}</h2>
      <Loaded from={disputes}>
        {({ items }) => (
          <List items={items} keyOf={({ game, by }) => game + by} empty={t('org.no_disputes')}>
            {({ game, by, reason }) => (
              <div class="wide">
                <p class="text">
                  <b>{by}</b>: {reason} <a href={`/games/${game}`}>{t('mail.open_game')}</a>
                </p>
                <DisputedChat id={id} gameId={game} />
              </div>
            )}
          </List>
        )}
      </Loaded>
      <h2>{title}</h2>
      <Loaded from={running}>
        {({ items }) => (
          <Table
            label={title}
            headings={[t('org.red_blue'), t('org.waiting_for'), t('org.idle'), t('org.deadline')]}
            rows={items.map((game) => [
              <PairingLink key="game" game={game} />,
              t(game.status === 'setup' ? 'org.to_set_up' : 'org.to_move', {
                players: game.waitingFor.map((side) => game[side] ?? ''),
              }),
              <>
                {say(roughly(now - Date.parse(game.idleSince)))} {game.stalling && <b>{t('org.stalling')}</b>}
              </>,
              game.deadline ? <TimeLeft deadline={game.deadline} /> : t('play.paused'),
            ])}
            empty={t('lobby.none')}
          />
        )}
      </Loaded>
    </>
  );
}
