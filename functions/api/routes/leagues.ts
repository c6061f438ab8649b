import * as z from 'zod';
import { LEAGUE_STATUSES, MAX_REASON_LENGTH } from '../../../shared/league/settings.ts';
import { crosstableOf, crosstableSheet, standingsSheet } from '../../../shared/league/sheets.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { callOrganizer, joinLeague, withdrawFromLeague } from '../../services/leagues/commands.ts';
import { allLeagues, myLeagues } from '../../services/leagues/lists.ts';
import { auditTrail, leagueGames, standings, viewLeague } from '../../services/leagues/reading.ts';
import { wholeNumber } from '../../services/platform/settings.ts';
import { type Route, route, Tabular } from '../route.ts';
import {
  AuditEntry,
  CrosstableRow,
  League,
  LeagueSummary,
  Pairing,
  Standing,
  Team,
  TeamStanding,
} from '../schemas/leagues.ts';
import { NAMING } from '../schemas/terms.ts';
import { Handle, line, listOf, PAGE, SEQUENCE, stretchOf } from '../schemas/values.ts';

const AS_CSV = z.strictObject({
  format: z.literal('csv').optional().meta({ description: 'The same as `Accept: text/csv`, for a link.' }),
});

export const leagueRoutes: readonly Route[] = [
  route({
    name: 'listLeagues',
    method: 'get',
    path: '/v1/leagues',
    summary: 'All leagues, newest first',
    access: 'self?',
    query: z.strictObject({ status: z.enum(LEAGUE_STATUSES).optional(), ...PAGE }),
    answer: listOf(LeagueSummary),
    handle: ({ deps, query }) => allLeagues(deps, query),
  }),
  route({
    name: 'listMyLeagues',
    method: 'get',
    path: '/v1/me/leagues',
    summary: 'The leagues that I play in, organize or am invited to',
    access: 'read',
    query: z.strictObject(PAGE),
    answer: listOf(LeagueSummary),
    handle: ({ deps, player, query }) => myLeagues(deps, player, query),
  }),
  route({
    name: 'getLeague',
    method: 'get',
    path: '/v1/leagues/{id}',
    summary: 'A league',
    access: 'self?',
    answer: League,
    handle: ({ deps, params, player }) => viewLeague(deps, params.id, player),
  }),
  route({
    name: 'joinLeague',
    method: 'post',
    path: '/v1/leagues/{id}/join',
    summary: 'Enter a league, or come back to it',
    access: 'play',
    body: z.strictObject({ team: Team.optional(), ...NAMING }),
    answer: League,
    refusals: ['variant_required', 'not_invited', 'wrong_moment', 'limit_reached'],
    handle: ({ deps, params, player, body }) => joinLeague(deps, params.id, player, body),
  }),
  route({
    name: 'leaveLeague',
    method: 'post',
    path: '/v1/leagues/{id}/leave',
    summary: 'Withdraw from a league',
    description: 'My running games in it are forfeited.',
    access: 'play',
    answer: League,
    refusals: ['wrong_moment', 'limit_reached'],
    handle: ({ deps, params, player }) => withdrawFromLeague(deps, params.id, player),
  }),
  route({
    name: 'listLeagueGames',
    method: 'get',
    path: '/v1/leagues/{id}/games',
    summary: "A league's games",
    description: 'Byes and walkovers are no games; the standings have them.',
    access: 'self?',
    query: z.strictObject({
      round: wholeNumber(1, 1000).optional(),
      player: Handle.optional(),
      ...PAGE,
      limit: SEQUENCE.limit,
    }),
    answer: listOf(Pairing),
    handle: ({ deps, params, query }) => leagueGames(deps, params.id, query),
  }),
  route({
    name: 'getStandings',
    method: 'get',
    path: '/v1/leagues/{id}/standings',
    summary: "Each division's table, and the teams' totals",
    access: 'self?',
    query: AS_CSV,
    answer: listOf(Standing).extend({ teams: z.array(TeamStanding) }),
    csv: true,
    handle: async ({ deps, params }) => {
      const table = await standings(deps, params.id);
      return isRefused(table) ? table : new Tabular(table, () => standingsSheet(table.items, table.teams));
    },
  }),
  route({
    name: 'getCrosstable',
    method: 'get',
    path: '/v1/leagues/{id}/crosstable',
    summary: "Every player's result in every round",
    description: '`W3`, `D3` and `L3` are a win, draw and loss against whoever stands third. `F` marks a forfeit.',
    access: 'self?',
    query: AS_CSV,
    answer: listOf(CrosstableRow),
    csv: true,
    handle: async ({ deps, params }) => {
      const table = await standings(deps, params.id);
      if (isRefused(table)) return table;
      const items = crosstableOf(table.items);
      return new Tabular({ items, next: null }, () => crosstableSheet(items));
    },
  }),
  route({
    name: 'getAuditTrail',
    method: 'get',
    path: '/v1/leagues/{id}/audit',
    summary: 'All that the organizers have done, and why',
    access: 'self?',
    query: z.strictObject(SEQUENCE),
    answer: listOf(AuditEntry),
    handle: ({ deps, params, query, say }) => auditTrail(deps, params.id, stretchOf(query), say),
  }),
  route({
    name: 'callOrganizer',
    method: 'post',
    path: '/v1/games/{id}/dispute',
    summary: "Call the league's organizers to a dispute",
    description: "It lets them read this game's chat. The opponent is told.",
    access: 'play',
    body: z.strictObject({ reason: line(MAX_REASON_LENGTH) }),
    refusals: ['not_a_player', 'wrong_moment', 'limit_reached'],
    handle: ({ deps, game, player, body }) => callOrganizer(deps, game, player, body.reason),
  }),
];
