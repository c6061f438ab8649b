import * as z from 'zod';
import { EVENT_VISIBILITIES } from '../../../shared/clubs/events.ts';
import { ENDINGS } from '../../../shared/league/events.ts';
import { FORMATS } from '../../../shared/league/formats/names.ts';
import { FIELDS } from '../../../shared/league/roster/columns.ts';
import { MAX_ROSTER_BYTES, MAX_TEAM_LENGTH } from '../../../shared/league/roster/roster.ts';
import { LEAGUE_LIMITS, MAX_REASON_LENGTH, TIEBREAKS, UNFINISHED_POLICIES } from '../../../shared/league/settings.ts';
import { ROUND_RESULTS } from '../../../shared/league/standings.ts';
import { ENTRANT_STATUSES } from '../../../shared/league/state.ts';
import { SHOWN_STATUSES } from '../../../shared/league/view.ts';
import { ROSTER_STATUSES } from '../../services/rosters/uploads.ts';
import { SHOWN_TERMS } from './terms.ts';
import {
  Bytes,
  Duration,
  duration,
  Flag,
  Handle,
  Id,
  line,
  listOf,
  openEnum,
  paragraphs,
  Side,
  Time,
  WantedLanguage,
} from './values.ts';

const orNull = <T>(value: T | null | undefined): T | null => value ?? null;

export const Team = line(MAX_TEAM_LENGTH);
export const RosterName = z
  .string()
  .optional()
  .meta({ description: "For an organizer: the player's name on the roster." });

export const Winner = z
  .object({ division: z.string(), player: z.string(), team: z.string() })
  .partial()
  .meta({ id: 'Winner' });

const SUMMARY = {
  club: z.string().nullable().optional(),
  visibility: openEnum(EVENT_VISIBILITIES).optional(),
  winners: z.array(Winner).optional().meta({ description: 'Once play has ended: who stands first in each division.' }),
  id: z.string(),
  name: z.string(),
  season: z.int(),
  status: openEnum(SHOWN_STATUSES),
  format: openEnum(FORMATS),
  entry: openEnum(['open', 'invitation']),
  variant: z.string(),
  organizers: z.array(z.string()),
  entrants: z.int(),
  round: z.int().meta({ description: 'The latest round paired.' }),
  createdAt: Time,
};

const Part = z.object({ organizer: z.boolean(), entry: openEnum([...ENTRANT_STATUSES, 'invited']).nullable() });

export const LeagueSummary = z.object({ ...SUMMARY, you: Part.optional() }).meta({ id: 'LeagueSummary' });

export const League = z
  .object({
    ...SUMMARY,
    description: z.string(),
    rounds: z.int().nullable(),
    allAtOnce: z.boolean(),
    advance: openEnum(['automatic', 'organizer']),
    game: z.object(SHOWN_TERMS),
    scoring: z.object({ win: z.number(), draw: z.number(), loss: z.number(), forfeit: z.number() }),
    tiebreaks: z.array(openEnum(TIEBREAKS)),
    divisions: z.array(z.string()),
    promote: z.int(),
    replays: z.int(),
    roundTime: Duration.nullable(),
    boards: z.int().nullable(),
    startsAt: Time.nullable(),
    endsAt: Time.nullable(),
    unfinished: openEnum(UNFINISHED_POLICIES),
    expectedEntrants: z.int(),
    roundEndsAt: Time.nullable(),
    paused: z.boolean(),
    betweenRounds: z.boolean(),
    ending: openEnum(ENDINGS, 'Why play has ended.').nullable(),
    previous: z.string().nullable(),
    next: z.string().nullable(),
    estimate: z
      .object({
        entrants: z.int(),
        rounds: z.int(),
        movesPerGame: z.int(),
        gameDays: z.int(),
        seasonDays: z.int(),
        cutShort: z.boolean(),
      })
      .meta({ description: 'How long it is likely to take. `cutShort`: an end date is likely to stop typical games.' }),
    you: Part.nullable(),
  })
  .meta({ id: 'League' });

const OUTCOME = { winner: Side.nullable(), reason: z.string(), forfeit: z.boolean() };

const PAIRING = {
  board: z.int().optional(),
  redRosterName: RosterName,
  blueRosterName: RosterName,
  id: z.string().nullable(),
  round: z.int(),
  division: z.int(),
  red: z.string(),
  blue: z.string().nullable().meta({ description: 'Null for a bye.' }),
  result: z.object({ ...OUTCOME, corrected: z.boolean() }).nullable(),
};

export const Pairing = z.object(PAIRING).meta({ id: 'Pairing' });

export const RunningGame = z
  .object({
    ...PAIRING,
    status: z.string(),
    ply: z.int(),
    waitingFor: z.array(Side),
    idleSince: Time,
    deadline: Time.nullable(),
    stalling: z.boolean(),
  })
  .meta({ id: 'RunningGame' });

const PLACE = { place: z.int(), division: z.int(), player: z.string(), rosterName: RosterName, points: z.number() };
const CameFrom = z
  .int()
  .optional()
  .meta({ description: 'The division in which they played the season before, if it was another.' });
const n = z.number();

export const Standing = z
  .object({
    ...PLACE,
    team: z.string().nullable(),
    status: openEnum(ENTRANT_STATUSES),
    cameFrom: CameFrom,
    movesTo: z
      .int()
      .optional()
      .meta({ description: 'Once play has ended: the division that they have earned, if it is another.' }),
    tiebreaks: z.object({ medianBuchholz: n, buchholz: n, directEncounter: n, sonnebornBerger: n, wins: n }),
    games: z
      .array(
        z.object({
          round: z.int(),
          opponent: z.string().nullable(),
          side: Side.nullable(),
          result: z.enum(ROUND_RESULTS),
          points: n,
          opponentPoints: n,
        }),
      )
      .meta({ description: 'All that the tie-breaks are computed from.' }),
  })
  .meta({ id: 'Standing' });

export const TeamStanding = z
  .object({
    place: z.int(),
    team: z.string(),
    points: n.meta({ description: 'Game points.' }),
    players: z.array(z.string()).meta({ description: 'In team matches: in the order of their boards.' }),
    matchPoints: n.optional(),
    matches: z.object({ won: z.int(), drawn: z.int(), lost: z.int() }).optional(),
    captain: z.string().nullable().optional(),
  })
  .meta({ id: 'TeamStanding' });

export const BoardStanding = z.object({
  board: z.int(),
  player: z.string(),
  rosterName: RosterName,
  points: n,
  games: z.int(),
});

export const Match = z
  .object({
    round: z.int(),
    home: z.string(),
    away: z.string(),
    games: z.array(Pairing).meta({ description: 'By board. An empty board has no `id` and no `blue`.' }),
    score: z.object({ home: n, away: n }).meta({ description: 'In game points, so far.' }),
    finished: z.boolean(),
    winner: z.string().nullable().meta({ description: 'Null in a draw, and until it has finished.' }),
  })
  .meta({ id: 'Match' });

export const Tie = z
  .object({
    division: z.int(),
    round: z.int(),
    slot: z
      .int()
      .meta({ description: 'From 0. The winners of slots 0 and 1 meet in slot 0 of the next round, and so on.' }),
    players: z.array(z.string()).meta({ description: 'One alone has a bye.' }),
    games: z.array(Pairing),
    winner: z.string().nullable(),
  })
  .meta({ id: 'Tie' });

export const DISPUTE = {
  number: z.int(),
  game: z.string(),
  by: z.string(),
  reason: z.string(),
  at: Time,
  state: openEnum(['open', 'closed']),
  closedBy: z.string().nullable(),
  answer: z.string().nullable(),
};

export const Dispute = z.object(DISPUTE).meta({ id: 'Dispute' });
export const CrosstableRow = z.object({ ...PLACE, rounds: z.array(z.string()) }).meta({ id: 'CrosstableRow' });

const PLACING = {
  seed: z.int().min(1).max(100_000),
  rating: z.int().min(0).max(5000),
  division: z.int().min(1),
  team: Team,
};
const Fixture = z.strictObject({ red: Handle, blue: Handle.nullish().transform(orNull) });
const reason = line(MAX_REASON_LENGTH);

export const Ruling = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['add_organizer', 'remove_organizer', 'withdraw', 'disqualify', 'warn', 'captain']),
    player: Handle,
    reason,
  }),
  z.strictObject({ type: z.enum(['invite', 'place']), player: Handle, ...z.object(PLACING).partial().shape, reason }),
  z.strictObject({ type: z.literal('pair'), fixtures: z.array(Fixture).max(LEAGUE_LIMITS.entrants), reason }),
  z.strictObject({ type: z.literal('add_time'), amount: duration(), game: Id.optional(), reason }),
  z.strictObject({
    type: z.enum(['adjudicate', 'correct']),
    game: Id,
    winner: Side.nullable(),
    forfeit: z.boolean().default(false),
    reason,
  }),
  z.strictObject({
    type: z.literal('announce'),
    text: paragraphs(2000).min(1),
    reason: reason
      .optional()
      .meta({ default: 'An announcement' })
      .transform((given) => given ?? ''),
  }),
  z.strictObject({ type: z.enum(['start_round', 'pause', 'resume', 'end_season', 'close', 'cancel']), reason }),
  z.strictObject({
    type: z.literal('close_dispute'),
    dispute: z.int().min(1).meta({ description: 'Its `number`.' }),
    reason,
  }),
]);

const RULED = z.object({
  ...PLACING,
  player: z.string(),
  players: z.array(z.string()),
  fixtures: z.array(z.object({ red: z.string(), blue: z.string().nullable() })),
  amount: Duration,
  game: z.string(),
  winner: Side.nullable(),
  forfeit: z.boolean(),
  text: z.string(),
  rosterName: RosterName,
  dispute: z.int(),
  previous: z.object(OUTCOME).meta({ description: 'What a corrected game counted as before.' }),
  changed: z.array(z.string()).meta({ description: 'The settings that were edited.' }),
});

export const AuditEntry = z
  .object({
    seq: z.int(),
    at: Time,
    type: z.string().meta({ description: "A ruling's type, or a step such as `started` or `completed`." }),
    by: z.string().nullable(),
    reason: z.string().nullable(),
    ...RULED.partial().shape,
  })
  .meta({ id: 'AuditEntry' });

const text = z.string().nullable();

export const RosterEntry = z
  .object({
    line: z.int().optional(),
    ...{ name: text, email: text, handle: text, team: text },
    ...{ seed: z.int().nullable(), rating: z.int().nullable(), division: z.int().nullable() },
    status: openEnum(ROSTER_STATUSES),
    player: text.meta({ description: 'Who has taken the invitation, or has it by their handle.' }),
    cameFrom: CameFrom,
    link: text.meta({ description: 'The invitation link of someone who was not found by handle.' }),
  })
  .meta({ id: 'RosterEntry' });

const Heading = z
  .string()
  .max(300)
  .optional()
  .meta({ description: "This field's heading, its column's letter, or `none`." });

/** All of a route that takes a roster, but for its place and its work. */
export const ROSTER_UPLOAD = {
  description: 'Send `text/csv` only if the file is UTF-8. Uploading again invites only those who are new.',
  query: z.strictObject({
    dryRun: Flag.meta({ description: 'Only reports what would happen.' }),
    language: WantedLanguage.optional().meta({
      description: 'Of the invitations, for addresses that have no account. By default, mine.',
    }),
    ...(Object.fromEntries(FIELDS.map((field) => [field, Heading])) as Record<(typeof FIELDS)[number], typeof Heading>),
  }),
  body: Bytes,
  upload: { limit: MAX_ROSTER_BYTES, mediaTypes: ['application/octet-stream', 'text/csv'] },
  answer: listOf(RosterEntry)
    .extend({
      dryRun: z.boolean(),
      headings: z.array(z.string()).meta({ description: 'All that the file has.' }),
      columns: z
        .record(z.string(), z.string().optional())
        .meta({ description: 'The heading that each field was read from.' }),
      replaced: z.array(z.int()).meta({ description: 'The lines that a later row for the same person replaced.' }),
      merged: z
        .array(z.object({ line: z.int(), into: z.int() }))
        .meta({ description: 'The same, each with that later line.' }),
    })
    .meta({ id: 'RosterReport' }),
  refusals: ['not_an_organizer', 'invalid_roster', 'wrong_moment', 'limit_reached'],
} as const;
