import * as z from 'zod';
import { FIELDS } from '../../../shared/league/roster/columns.ts';
import { MAX_ROSTER_BYTES } from '../../../shared/league/roster/roster.ts';
import { createLeague, nextSeason, startLeague } from '../../services/leagues/commands.ts';
import { disputedChat, disputes, proposedPairings, runningGames } from '../../services/leagues/reading.ts';
import { listRoster, uploadRoster } from '../../services/leagues/rosters.ts';
import { makeRuling } from '../../services/leagues/rulings.ts';
import { onePage } from '../../services/platform/paging.ts';
import { type Route, route } from '../route.ts';
import { EndsAt, League, Pairing, RosterEntry, Ruling, RunningGame, WantedLeague } from '../schemas/leagues.ts';
import { Bytes, Flag, listOf, SEQUENCE, stretchOf, Time, WantedLanguage } from '../schemas/values.ts';
import { Message } from './chat-and-notes.ts';

const Heading = z
  .string()
  .max(300)
  .optional()
  .meta({ description: "This field's heading, its column's letter, or `none`." });
const MAPPING = Object.fromEntries(FIELDS.map((field) => [field, Heading])) as Record<
  (typeof FIELDS)[number],
  typeof Heading
>;

export const organizingRoutes: readonly Route[] = [
  route({
    name: 'createLeague',
    method: 'post',
    path: '/v1/leagues',
    summary: 'Create a league',
    description: 'The answer estimates how long it will take. The organizer plays only by joining.',
    access: 'leagues',
    idempotent: true,
    body: WantedLeague,
    status: 201,
    answer: League,
    refusals: ['invalid_rules'],
    handle: ({ deps, caller, body, idempotency }) => createLeague(deps, caller.account, body, idempotency),
  }),
  route({
    name: 'uploadRoster',
    method: 'post',
    path: '/v1/leagues/{id}/roster',
    summary: 'Invite those listed in a CSV file',
    description: 'Send `text/csv` only if the file is UTF-8. Uploading again invites only those who are new.',
    access: 'leagues',
    query: z.strictObject({
      dryRun: Flag.meta({ description: 'Only reports what would happen.' }),
      language: WantedLanguage.optional().meta({
        description: 'Of the invitations, for addresses that have no account. By default, mine.',
      }),
      ...MAPPING,
    }),
    body: Bytes,
    upload: { limit: MAX_ROSTER_BYTES, mediaTypes: ['application/octet-stream', 'text/csv'] },
    answer: listOf(RosterEntry).extend({
      dryRun: z.boolean(),
      columns: z
        .record(z.string(), z.string().optional())
        .meta({ description: 'The heading that each field was read from.' }),
      replaced: z.array(z.int()).meta({ description: 'The lines that a later row for the same person replaced.' }),
    }),
    refusals: ['not_an_organizer', 'invalid_roster', 'wrong_moment', 'limit_reached'],
    handle: ({ deps, params, caller, body, query }) => uploadRoster(deps, params.id, caller.account, body, query),
  }),
  route({
    name: 'getRoster',
    method: 'get',
    path: '/v1/leagues/{id}/roster',
    summary: 'Who has been invited, and who has not yet joined',
    access: 'leagues',
    answer: listOf(RosterEntry),
    refusals: ['not_an_organizer'],
    handle: ({ deps, params, player }) => onePage(listRoster(deps, params.id, player)),
  }),
  route({
    name: 'getProposedPairings',
    method: 'get',
    path: '/v1/leagues/{id}/pairings',
    summary: 'What the next round would be if it began now',
    access: 'leagues',
    answer: listOf(Pairing),
    refusals: ['not_an_organizer', 'cannot_pair'],
    handle: ({ deps, params, player }) => onePage(proposedPairings(deps, params.id, player)),
  }),
  route({
    name: 'startLeague',
    method: 'post',
    path: '/v1/leagues/{id}/start',
    summary: 'Start the season',
    description: "The first round's games appear shortly, in `setup`.",
    access: 'leagues',
    answer: League,
    refusals: ['not_an_organizer', 'cannot_pair', 'wrong_moment', 'limit_reached'],
    handle: ({ deps, params, player }) => startLeague(deps, params.id, player),
  }),
  route({
    name: 'makeRuling',
    method: 'post',
    path: '/v1/leagues/{id}/rulings',
    summary: "Use one of the organizer's powers",
    description: 'Each goes into the public audit trail with its reason. Its effect on games follows in a moment.',
    access: 'leagues',
    idempotent: true,
    body: Ruling,
    answer: League,
    refusals: [
      'not_an_organizer',
      'own_ruling',
      'blocked',
      'invalid_ruling',
      'unknown_player',
      'cannot_pair',
      'wrong_moment',
      'limit_reached',
    ],
    handle: ({ deps, params, caller, body: { reason, ...ruling }, idempotency }) =>
      makeRuling(deps, params.id, caller.account, ruling, reason, idempotency),
  }),
  route({
    name: 'listRunningGames',
    method: 'get',
    path: '/v1/leagues/{id}/running',
    summary: 'The unfinished games, longest idle first',
    description: 'A game is `stalling` once half the time for its next step is gone.',
    access: 'leagues',
    answer: listOf(RunningGame),
    refusals: ['not_an_organizer'],
    handle: ({ deps, params, player }) => onePage(runningGames(deps, params.id, player)),
  }),
  route({
    name: 'listDisputes',
    method: 'get',
    path: '/v1/leagues/{id}/disputes',
    summary: 'The games to which players have called the organizers',
    access: 'leagues',
    answer: listOf(z.object({ game: z.string(), by: z.string(), reason: z.string(), at: Time })),
    refusals: ['not_an_organizer'],
    handle: ({ deps, params, player }) => onePage(disputes(deps, params.id, player)),
  }),
  route({
    name: 'getDisputedChat',
    method: 'get',
    path: '/v1/leagues/{id}/disputes/{gameId}/chat',
    summary: "A disputed game's chat",
    access: 'leagues',
    query: z.strictObject(SEQUENCE),
    answer: listOf(Message),
    refusals: ['not_an_organizer'],
    handle: ({ deps, params, player, query }) =>
      disputedChat(deps, params.id, player, params.gameId.toLowerCase(), stretchOf(query)),
  }),
  route({
    name: 'createNextSeason',
    method: 'post',
    path: '/v1/leagues/{id}/next-season',
    summary: 'Open the next season',
    description: 'It is a new league with the same settings. Those who finished are invited, promoted and relegated.',
    access: 'leagues',
    body: z.strictObject({ endsAt: EndsAt }),
    status: 201,
    answer: League,
    refusals: ['not_an_organizer', 'wrong_moment'],
    handle: ({ deps, params, player, body }) => nextSeason(deps, params.id, player, body),
  }),
];
