import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import type { Tiebreak } from '../../../shared/league/settings.ts';
import { api, at, call } from '../state/api.ts';
import { useData } from '../state/cache.ts';
import { useWords, type Words } from '../state/words.ts';
import { Handle, PlayerLink, Table } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { type LeagueProps, tiebreakName, useLeagueGames } from './league.ts';

function ByDivision<Row extends { division: number }>({
  league,
  rows,
  children,
}: LeagueProps & { rows: readonly Row[]; children: (rows: Row[], label: string) => VNode }): VNode {
  if (league.divisions.length === 1 || league.status === 'open') return children([...rows], league.name);
  return (
    <>
      {league.divisions.map((name, place) => (
        <div key={name}>
          <h2>{name}</h2>
          {children(
            rows.filter(({ division }) => division === place + 1),
            name,
          )}
        </div>
      ))}
    </>
  );
}

function CsvLink({ league, sheet }: LeagueProps & { sheet: string }): VNode {
  return (
    <p>
      <a href={`/v1/leagues/${league.id}/${sheet}?format=csv`} download={`${sheet}.csv`}>
        {useWords().t('org.csv')}
      </a>
    </p>
  );
}

export function Standings({ league }: LeagueProps): VNode {
  const words = useWords();
  const { t, number } = words;
  const table = useData(
    ['league', league.id, 'standings'],
    () => call(api.GET('/v1/leagues/{id}/standings', at(league.id))),
    { changes: 'live' },
  );
  const cellsOf = ({
    place,
    player,
    bot,
    status,
    points,
    tiebreaks,
    games,
  }: Schemas['Standing']): (VNode | string | number)[] => [
    place,
    <>
      <PlayerLink handle={player} bot={bot} />
      {status !== 'active' && <small>{t('org.entrant_status', { status })}</small>}
    </>,
    <b key="points">{number(points)}</b>,
    ...league.tiebreaks.map((name) => number(tiebreaks[name as Tiebreak])),
    games.map(({ opponentPoints }) => number(opponentPoints)).join(' · '),
  ];
  const [points, team] = [t('org.points'), t('org.team')];
  const headings = [
    '#',
    t('org.player'),
    points,
    ...league.tiebreaks.map((name) => tiebreakName(words, name)),
    t('org.opponent_points'),
  ];
  return (
    <Loaded from={table}>
      {({ items, teams }) => (
        <>
          <ByDivision league={league} rows={items}>
            {(rows, label) => (
              <Table label={label} headings={headings} rows={rows.map(cellsOf)} empty={t('org.nobody')} />
            )}
          </ByDivision>
          {teams.length > 0 && (
            <Table
              label={team}
              headings={['#', team, points]}
              rows={teams.map((row) => [row.place, row.team, number(row.points)])}
            />
          )}
          <CsvLink league={league} sheet="standings" />
        </>
      )}
    </Loaded>
  );
}

export function Crosstable({ league }: LeagueProps): VNode {
  const { t, number } = useWords();
  const table = useData(
    ['league', league.id, 'crosstable'],
    () => call(api.GET('/v1/leagues/{id}/crosstable', at(league.id))),
    { changes: 'live' },
  );
  return (
    <Loaded from={table}>
      {({ items }) => (
        <>
          <ByDivision league={league} rows={items}>
            {(rows, label) => (
              <Table
                label={label}
                headings={[
                  '#',
                  t('org.player'),
                  ...(rows[0]?.rounds.map((_, round) => `R${round + 1}`) ?? []),
                  t('org.points'),
                ]}
                rows={rows.map(({ place, player, bot, rounds, points }) => [
                  place,
                  <Handle key={player} handle={player} bot={bot} />,
                  ...rounds,
                  number(points),
                ])}
                empty={t('org.nobody')}
              />
            )}
          </ByDivision>
          <p class="quiet">{t('org.cross_legend')}</p>
          <CsvLink league={league} sheet="crosstable" />
        </>
      )}
    </Loaded>
  );
}

function resultOf({ t }: Words, { result, red, blue }: Schemas['Pairing']): string {
  if (!result) return t('org.playing');
  const { winner, forfeit, corrected } = result;
  const outcome = winner
    ? t(forfeit ? 'result.forfeit' : 'org.won', { winner: winner === 'red' ? red : (blue ?? '') })
    : t(forfeit ? 'org.both_forfeited' : 'org.drawn');
  return corrected ? t('org.corrected', { outcome }) : outcome;
}

export function PairingLink({
  game: { id, red, blue, redIsBot, blueIsBot },
}: {
  game: Pick<Schemas['Pairing'], 'id' | 'red' | 'blue' | 'redIsBot' | 'blueIsBot'>;
}): VNode {
  return (
    <a href={`/games/${id}`}>
      <Handle handle={red} bot={redIsBot} /> – <Handle handle={blue ?? ''} bot={blueIsBot} />
    </a>
  );
}

export function LeagueGames({ league }: LeagueProps): VNode {
  const words = useWords();
  const { t } = words;
  return (
    <Loaded from={useLeagueGames(league.id)}>
      {(items) => (
        <Table
          label={t('nav.games')}
          headings={[t('org.round'), t('org.red_blue'), t('org.result')]}
          rows={items
            .toReversed()
            .map((game) => [game.round, <PairingLink key={game.id} game={game} />, resultOf(words, game)])}
          empty={t('lobby.none_yet')}
        />
      )}
    </Loaded>
  );
}
