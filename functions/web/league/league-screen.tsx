import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { counted, length, termsInWords } from '../../../shared/text/words.ts';
import { api, at, call } from '../api.ts';
import { go, useTitle } from '../navigation.ts';
import { Action } from '../ui/forms.tsx';
import { Card, Tabs } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { when } from '../ui/times.ts';
import { FORMATS, UNFINISHED } from './new-league.tsx';
import { Oversight } from './oversight.tsx';
import { Roster } from './roster.tsx';
import { Rulings } from './rulings.tsx';
import { Audit, Crosstable, Games, type LeagueProps, REFRESH_MS, Standings } from './tables.tsx';

function stage({ status, round, paused, betweenRounds, entrants }: Schemas['League']): string {
  if (status === 'open') return `Open for entries, ${counted(entrants, 'player')} so far`;
  if (status !== 'running') return status === 'closed' ? 'Final standings' : 'All games played';
  return `Round ${round}${paused ? ', paused' : betweenRounds ? ' has ended' : ''}`;
}

function About({ league }: LeagueProps): VNode {
  const { estimate, roundTime, roundEndsAt, endsAt } = league;
  return (
    <p class="text">
      {league.description && `${league.description}\n`}
      {FORMATS[league.format]}; {termsInWords(league.game)}. Organized by {league.organizers.join(', ')}.{' '}
      {league.status === 'open' &&
        `With ${estimate.entrants} players it is likely to take about ${counted(estimate.seasonDays, 'day')}${estimate.cutShort ? ', and to cut many games short' : ''}. `}
      {roundEndsAt
        ? `This round ends ${when(roundEndsAt)}. `
        : roundTime && `A round lasts at most ${length(roundTime)}. `}
      {endsAt && `The season ends ${when(endsAt)}. `}
      {(roundTime || endsAt) && `Games unfinished by then are ${UNFINISHED[league.unfinished]}.`}
    </p>
  );
}

function Steps({ league, onChange }: LeagueProps & { onChange(league: Schemas['League']): void }): VNode {
  const { id, you, status, next } = league;
  const step = (name: 'join' | 'leave' | 'start') => async (): Promise<void> =>
    onChange(await call(api.POST(`/v1/leagues/{id}/${name}`, at(id))));
  const isLive = status === 'open' || status === 'running';
  const mayJoin =
    you?.entry === 'invited' ||
    you?.entry === 'withdrawn' ||
    (you?.entry === null && status === 'open' && league.entry === 'open');
  return (
    <div class="row">
      {!you && status === 'open' && <a href="/">Sign up to join.</a>}
      {isLive && mayJoin && (
        <Action primary={!you?.organizer} run={step('join')}>
          Join the league
        </Action>
      )}
      {isLive && you?.entry === 'active' && (
        <Action confirm="Withdraw, and forfeit your running games?" run={step('leave')}>
          Withdraw
        </Action>
      )}
      {you?.organizer && status === 'open' && (
        <Action primary confirm="Start the season with those who have joined?" run={step('start')}>
          Start the league
        </Action>
      )}
      {you?.organizer && status === 'closed' && !next && (
        <Action
          primary
          run={async () => go(`/leagues/${(await call(api.POST('/v1/leagues/{id}/next-season', at(id)))).id}`)}
        >
          Open the next season
        </Action>
      )}
      {league.previous && <a href={`/leagues/${league.previous}`}>The season before</a>}
      {next && <a href={`/leagues/${next}`}>The next season</a>}
    </div>
  );
}

export function LeagueScreen({ id }: { id: string }): VNode {
  const loading = useLoad(() => call(api.GET('/v1/leagues/{id}', at(id))), id, REFRESH_MS);
  useTitle(loading.data?.name);
  return (
    <Loaded from={loading}>
      {(league) => {
        const organizes = Boolean(league.you?.organizer);
        return (
          <>
            <div class="heading">
              <h1>{league.name}</h1>
              <b>
                Season {league.season}: {stage(league)}
              </b>
            </div>
            <About league={league} />
            <Steps league={league} onChange={loading.set} />
            <Card>
              <Tabs
                panels={{
                  Standings: <Standings league={league} />,
                  Crosstable: <Crosstable league={league} />,
                  Games: <Games league={league} />,
                  Audit: <Audit league={league} />,
                  Roster: organizes && <Roster league={league} />,
                  Stalls: organizes && <Oversight league={league} />,
                  Rulings: organizes && <Rulings league={league} onChange={loading.set} />,
                }}
              />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
