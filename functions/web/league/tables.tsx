import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import type { Tiebreak } from '../../../shared/league/settings.ts';
import { capital, length } from '../../../shared/text/words.ts';
import { all, api, at, call } from '../api.ts';
import { List, PlayerLink, Table } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { when } from '../ui/times.ts';

export interface LeagueProps {
  league: Schemas['League'];
}

export const REFRESH_MS = 5000;

const TIEBREAK_NAMES: Readonly<Record<string, string>> = {
  medianBuchholz: 'Median',
  buchholz: 'Buchholz',
  directEncounter: 'Direct',
  sonnebornBerger: 'S-B',
  wins: 'Wins',
};

function ByDivision<Row extends { division: number }>({
  league,
  rows,
  children,
}: LeagueProps & { rows: readonly Row[]; children: (rows: Row[]) => VNode }): VNode {
  if (league.divisions.length === 1 || league.status === 'open') return children([...rows]);
  return (
    <>
      {league.divisions.map((name, place) => (
        <div key={name}>
          <h3>{name}</h3>
          {children(rows.filter(({ division }) => division === place + 1))}
        </div>
      ))}
    </>
  );
}

function CsvLink({ league, sheet }: LeagueProps & { sheet: string }): VNode {
  return (
    <p>
      <a href={`/v1/leagues/${league.id}/${sheet}?format=csv`} target="_self" download={`${sheet}.csv`}>
        Download as CSV
      </a>
    </p>
  );
}

export function Standings({ league }: LeagueProps): VNode {
  const table = useLoad(() => call(api.GET('/v1/leagues/{id}/standings', at(league.id))), league.entrants, REFRESH_MS);
  const cellsOf = ({
    place,
    player,
    status,
    points,
    tiebreaks,
    games,
  }: Schemas['Standing']): (VNode | string | number)[] => [
    place,
    <>
      <PlayerLink handle={player} />
      {status !== 'active' && ` (${status})`}
    </>,
    <b key="points">{points}</b>,
    ...league.tiebreaks.map((name) => tiebreaks[name as Tiebreak]),
    games.map(({ opponentPoints }) => opponentPoints).join(', '),
  ];
  const headings = [
    '#',
    'Player',
    'Points',
    ...league.tiebreaks.map((name) => TIEBREAK_NAMES[name] ?? name),
    "Opponents' points",
  ];
  return (
    <Loaded from={table}>
      {({ items, teams }) => (
        <>
          <ByDivision league={league} rows={items}>
            {(rows) => <Table headings={headings} rows={rows.map(cellsOf)} empty="Nobody has joined yet." />}
          </ByDivision>
          {teams.length > 0 && (
            <Table
              headings={['#', 'Team', 'Points']}
              rows={teams.map(({ place, team, points }) => [place, team, points])}
              empty=""
            />
          )}
          <CsvLink league={league} sheet="standings" />
        </>
      )}
    </Loaded>
  );
}

export function Crosstable({ league }: LeagueProps): VNode {
  const table = useLoad(() => call(api.GET('/v1/leagues/{id}/crosstable', at(league.id))), null, REFRESH_MS);
  return (
    <Loaded from={table}>
      {({ items }) => (
        <>
          <ByDivision league={league} rows={items}>
            {(rows) => (
              <Table
                headings={['#', 'Player', ...(rows[0]?.rounds.map((_, round) => `R${round + 1}`) ?? []), 'Points']}
                rows={rows.map(({ place, player, rounds, points }) => [place, player, ...rounds, points])}
                empty="Nobody has joined yet."
              />
            )}
          </ByDivision>
          <p class="quiet">W3, D3 and L3 are a win, draw and loss against whoever stands third. F marks a forfeit.</p>
          <CsvLink league={league} sheet="crosstable" />
        </>
      )}
    </Loaded>
  );
}

export function leagueGames(id: string): Promise<Schemas['Pairing'][]> {
  return all((cursor) => api.GET('/v1/leagues/{id}/games', { params: { path: { id }, query: { cursor } } }));
}

function resultOf({ result, red, blue }: Schemas['Pairing']): string {
  if (!result) return 'Playing';
  const outcome = result.winner
    ? `${result.winner === 'red' ? red : blue} won${result.forfeit ? ' by forfeit' : ''}`
    : result.forfeit
      ? 'Both forfeited'
      : 'Drawn';
  return result.corrected ? `${outcome} (corrected)` : outcome;
}

export function Games({ league }: LeagueProps): VNode {
  const games = useLoad(() => leagueGames(league.id), null, REFRESH_MS);
  const cellsOf = (game: Schemas['Pairing']): (VNode | string | number)[] => [
    game.round,
    <a key="game" href={`/games/${game.id}`}>
      {game.red} v {game.blue}
    </a>,
    resultOf(game),
  ];
  return (
    <Loaded from={games}>
      {(items) => (
        <Table
          headings={['Round', 'Red v Blue', 'Result']}
          rows={items.toReversed().map(cellsOf)}
          empty="No games yet."
        />
      )}
    </Loaded>
  );
}

export function Audit({ league: { id } }: LeagueProps): VNode {
  const trail = useLoad(() =>
    all((cursor) => api.GET('/v1/leagues/{id}/audit', { params: { path: { id }, query: { cursor } } })),
  );
  return (
    <Loaded from={trail}>
      {(items) => (
        <List items={items.toReversed()} empty="Nothing yet.">
          {({ at: time, type, by, reason, player, players, text, game, amount }) => (
            <span class="text">
              <b>{capital(type)}</b> {player ?? players?.join(', ')} {amount && length(amount)}{' '}
              {game && <a href={`/games/${game}`}>a game</a>} {text ?? (reason && `“${reason}”`)}
              <small>
                {when(time)}
                {by && `, by ${by}`}
              </small>
            </span>
          )}
        </List>
      )}
    </Loaded>
  );
}
