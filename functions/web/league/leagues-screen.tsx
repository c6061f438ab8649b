import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { capital, counted } from '../../../shared/text/words.ts';
import { api, call } from '../api.ts';
import { useTitle } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Card, List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { FORMATS, NewLeague } from './new-league.tsx';

export function LeagueList({ leagues, empty }: { leagues: readonly Schemas['LeagueSummary'][]; empty: string }): VNode {
  return (
    <List items={leagues} empty={empty}>
      {({ id, name, season, format, variant, entrants, status, you }) => (
        <a class="entry" href={`/leagues/${id}`}>
          <span>
            <b>{name}</b>
            <small>
              {FORMATS[format]}, {capital(variant)}, season {season}, {counted(entrants, 'player')}
            </small>
          </span>
          <span class="end">{you?.entry === 'invited' && status === 'open' ? 'You are invited' : capital(status)}</span>
        </a>
      )}
    </List>
  );
}

export function LeaguesScreen(): VNode {
  useTitle('Leagues');
  const leagues = useLoad(() => call(api.GET('/v1/leagues', { params: { query: { limit: 200 } } })));
  return (
    <>
      <h1>Leagues</h1>
      <div class="columns even">
        <Card title="Newest first">
          <Loaded from={leagues}>
            {({ items }) => <LeagueList leagues={items} empty="There is no league yet." />}
          </Loaded>
        </Card>
        <Card title="Run your own">
          {useSession().me ? <NewLeague /> : <a href="/">Sign up to create a league.</a>}
        </Card>
      </div>
    </>
  );
}
