import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { termsPhrase } from '../../../shared/game/phrases.ts';
import type { ShownTerms } from '../../../shared/game/shown.ts';
import type { AnyVariant } from '../../../shared/rules/index.ts';
import { api, at, call } from '../state/api.ts';
import { useCache } from '../state/cache.ts';
import { Live } from '../state/live.tsx';
import { go, signInAddress, useTitle } from '../state/navigation.ts';
import { useWords, type Words } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
import { Card, Tabs } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { lengthOf } from '../ui/time.tsx';
import { Audit } from './audit.tsx';
import { type LeagueProps, unfinishedPolicy, useLeague } from './league.ts';
import { Oversight } from './oversight.tsx';
import { Roster } from './roster.tsx';
import { Rulings } from './rulings.tsx';
import { Crosstable, LeagueGames, Standings } from './tables.tsx';

function stageOf(
  { t }: Words,
  { status, round, paused, betweenRounds, entrants, allAtOnce }: Schemas['League'],
): string {
  if (status === 'open') return t('org.open', { entrants });
  if (status === 'closed') return t('org.final');
  if (status !== 'running' || (allAtOnce && !paused)) return t('org.status', { status });
  if (paused) return t('org.round_paused', { round });
  return t(betweenRounds ? 'org.round_over' : 'org.round_number', { round });
}

function About({ league }: LeagueProps): VNode {
  const words = useWords();
  const { t, when } = words;
  const { description, status, estimate, roundTime, roundEndsAt, endsAt, season, format, organizers } = league;
  const facts = [
    t('league.about', { season, format }),
    t('league.terms', { terms: termsPhrase(league.game as ShownTerms) }),
    t('org.organized_by', { organizers }),
    status === 'open' && t('org.estimate', { entrants: estimate.entrants, days: estimate.seasonDays }),
    status === 'open' && estimate.cutShort && t('org.cut_short'),
    roundEndsAt
      ? t('org.round_ends', { end: when(roundEndsAt) })
      : roundTime && t('league.round_time', { time: lengthOf(roundTime) }),
    endsAt && t('league.ends', { end: when(endsAt) }),
    (roundTime || endsAt) && `${t('org.unfinished')} ${unfinishedPolicy(words, league.unfinished)}.`,
  ];
  return (
    <>
      {description && <p class="text">{description}</p>}
      <p class="quiet">{facts.filter(Boolean).join(' ')}</p>
    </>
  );
}

function Steps({ league }: LeagueProps): VNode {
  const { t } = useWords();
  const { refresh } = useCache();
  const { id, you, status, next, previous, entrants } = league;
  const step = (name: 'join' | 'leave' | 'start') => (): Promise<unknown> =>
    call(
      name === 'join'
        ? api.POST('/v1/leagues/{id}/join', { ...at(id), body: { variant: league.game.variant as AnyVariant } })
        : api.POST(`/v1/leagues/{id}/${name}`, at(id)),
    ).finally(() => refresh('league', id));
  const isLive = status === 'open' || status === 'running';
  const isOpenToAll = status === 'open' && league.entry === 'open';
  const mayJoin = you?.entry === 'invited' || you?.entry === 'withdrawn' || (you?.entry === null && isOpenToAll);
  return (
    <div class="row">
      {!you && status === 'open' && <a href={signInAddress()}>{t('org.sign_in_to_join')}</a>}
      {isLive && mayJoin && <Action primary={!you?.organizer} label={t('org.join')} run={step('join')} />}
      {isLive && you?.entry === 'active' && (
        <Action label={t('org.withdraw')} ask={t('org.ask_withdraw')} run={step('leave')} />
      )}
      {you?.organizer && status === 'open' && (
        <Action primary label={t('org.start')} ask={t('org.ask_start', { entrants })} run={step('start')} />
      )}
      {you?.organizer && status === 'closed' && !next && (
        <Action
          primary
          label={t('org.next_season')}
          ask={t('org.ask_next_season')}
          run={async () => go(`/leagues/${(await call(api.POST('/v1/leagues/{id}/next-season', at(id)))).id}`)}
        />
      )}
      {previous && <a href={`/leagues/${previous}`}>{t('org.to_previous')}</a>}
      {next && <a href={`/leagues/${next}`}>{t('org.to_next')}</a>}
    </div>
  );
}

function League({ id }: { id: string }): VNode {
  const words = useWords();
  const { t } = words;
  const loading = useLeague(id, 'live');
  const title = loading.data?.name ?? t('nav.leagues');
  useTitle(title);
  return (
    <>
      <div class="heading">
        <h1>{title}</h1>
        <b>{loading.data && stageOf(words, loading.data)}</b>
      </div>
      <Loaded from={loading}>
        {(league) => {
          const organizes = Boolean(league.you?.organizer);
          const tabs = [
            { name: 'standings', label: t('org.standings'), panel: <Standings league={league} /> },
            { name: 'crosstable', label: t('org.crosstable'), panel: <Crosstable league={league} /> },
            { name: 'games', label: t('nav.games'), panel: <LeagueGames league={league} /> },
            { name: 'audit', label: t('org.audit'), panel: <Audit league={league} /> },
            { name: 'roster', label: t('org.roster'), panel: organizes && <Roster league={league} /> },
            { name: 'oversight', label: t('org.oversight'), panel: organizes && <Oversight league={league} /> },
            { name: 'rulings', label: t('org.rulings'), panel: organizes && <Rulings league={league} /> },
          ];
          return (
            <>
              <About league={league} />
              <Steps league={league} />
              <Card>
                <Tabs tabs={tabs} />
              </Card>
            </>
          );
        }}
      </Loaded>
    </>
  );
}

export function LeagueScreen({ id }: { id: string }): VNode {
  const { data } = useLeague(id, 'quiet');
  // A signed-in player's own socket tells of their own leagues.
  const needsSocket = data && !data.you?.organizer && !data.you?.entry;
  return (
    <Live watch={needsSocket ? { league: id } : undefined}>
      <League id={id} />
    </Live>
  );
}
