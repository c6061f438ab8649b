import type { VNode } from 'preact';
import { all, api } from '../state/api.ts';
import { useData } from '../state/cache.ts';
import { useWords } from '../state/words.ts';
import { List } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { lengthOf } from '../ui/time.tsx';
import type { LeagueProps } from './league.ts';

const ENTRY = 'org.entry';

export function Audit({ league: { id } }: LeagueProps): VNode {
  const { t, say, when } = useWords();
  const trail = useData(
    ['league', id, 'audit'],
    () => all((cursor) => api.GET('/v1/leagues/{id}/audit', { params: { path: { id }, query: { cursor } } })),
    { changes: 'live' },
  );
  return (
    <Loaded from={trail}>
      {(items) => (
        <List items={items.toReversed()} keyOf={({ seq }) => seq} empty={t('lobby.none_yet')}>
          {({ at: time, type, by, reason, player, players, text, game, amount }) => (
            <span>
              <b>{t(ENTRY, { type })}</b> {player ?? (players && say(players))} {amount && say(lengthOf(amount))}{' '}
              {game && <a href={`/games/${game}`}>{t('mail.open_game')}</a>}{' '}
              <span class="text">{text ?? (reason && `“${reason}”`)}</span>
              <small>{[when(time), by].filter(Boolean).join(' · ')}</small>
            </span>
          )}
        </List>
      )}
    </Loaded>
  );
}
