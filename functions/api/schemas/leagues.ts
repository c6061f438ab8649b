import * as z from 'zod';
import { ENDINGS } from '../../../shared/league/events.ts';
import { MAX_TEAM_LENGTH } from '../../../shared/league/roster/roster.ts';
import {
  FORMATS,
  LEAGUE_LIMITS,
  LEAGUE_STATUSES,
  MAX_REASON_LENGTH,
  TIEBREAKS,
  UNFINISHED_POLICIES,
} from '../../../shared/league/settings.ts';
import { ROUND_RESULTS } from '../../../shared/league/standings.ts';
import { ENTRANT_STATUSES } from '../../../shared/league/state.ts';
import { typedFault } from '../invalid-input.ts';
import { SHOWN_TERMS, WANTED_TERMS } from './terms.ts';
import { Duration, duration, Handle, Id, line, openEnum, paragraphs, Side, Time, TimeGiven } from './values.ts';

const points = (byDefault: number): z.ZodDefault<z.ZodNumber> => z.number().min(-100).max(100).default(byDefault);
const orNull = <T>(value: T | null | undefined): T | null => value ?? null;

export const Team = line(MAX_TEAM_LENGTH);
export const EndsAt = TimeGiven.nullish().transform(orNull);

export const WantedLeague = z
  .strictObject({
    name: line(100),
    description: paragraphs(2000).default(''),
    format: z.enum(FORMATS),
    rounds: z
      .int()
      .min(1)
      .max(LEAGUE_LIMITS.rounds)
      .nullish()
      .transform(orNull)
      .meta({ description: 'For `swiss` and `manual`.' }),
    allAtOnce: z.boolean().default(false).meta({ description: "Starts all of a round robin's games together." }),
    advance: z.enum(['automatic', 'organizer']).default('automatic'),
    entry: z.enum(['open', 'invitation']).default('open'),
    game: z.strictObject({ ...WANTED_TERMS, visibility: z.literal('public').default('public') }).prefault({}),
    scoring: z.strictObject({ win: points(6), draw: points(3), loss: points(1), forfeit: points(0) }).prefault({}),
    tiebreaks: z
      .array(z.enum(TIEBREAKS))
      .max(TIEBREAKS.length)
      .default(['medianBuchholz', 'buchholz', 'directEncounter']),
    divisions: z
      .array(line(40))
      .min(1)
      .max(LEAGUE_LIMITS.divisions)
      .default(['Open'])
      .meta({ description: 'Their names, from the top.' }),
    promote: z.int().min(0).max(100).default(1).meta({ description: 'How many go up from each division, and down.' }),
    replays: z.int().min(0).max(4).default(2).meta({ description: 'How often a drawn knockout game is replayed.' }),
    roundTime: duration().nullish().transform(orNull),
    endsAt: EndsAt,
    unfinished: z
      .enum(UNFINISHED_POLICIES)
      .default('draw')
      .meta({ description: 'What becomes of games still running at an end date.' }),
    expectedEntrants: z.int().min(2).max(LEAGUE_LIMITS.entrants).default(8).meta({ description: 'For the estimate.' }),
  })
  .refine(({ scoring }) => scoring.win > scoring.loss && scoring.win >= scoring.draw && scoring.draw >= scoring.loss, {
    path: ['scoring'],
    error: typedFault('typed.scoring'),
  })
  .refine(({ allAtOnce, format }) => !allAtOnce || format.endsWith('round_robin'), {
    path: ['allAtOnce'],
    error: typedFault('typed.all_at_once'),
  })
  .refine(({ rounds, format }) => !rounds || format === 'swiss' || format === 'manual', {
    path: ['rounds'],
    error: typedFault('typed.rounds'),
  });

const SUMMARY = {
  id: z.string(),
  name: z.string(),
  season: z.int(),
  status: openEnum(LEAGUE_STATUSES),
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

const PAIRING = {
  id: z.string().nullable(),
  round: z.int(),
  division: z.int(),
  red: z.string(),
  blue: z.string().nullable().meta({ description: 'Null for a bye.' }),
  result: z
    .object({ winner: Side.nullable(), reason: z.string(), forfeit: z.boolean(), corrected: z.boolean() })
    .nullable(),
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

const PLACE = { place: z.int(), division: z.int(), player: z.string(), points: z.number() };
const n = z.number();

export const Standing = z
  .object({
    ...PLACE,
    team: z.string().nullable(),
    status: openEnum(ENTRANT_STATUSES),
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

export const TeamStanding = z.object({ place: z.int(), team: z.string(), points: n, players: z.array(z.string()) });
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
    type: z.enum(['add_organizer', 'remove_organizer', 'withdraw', 'disqualify']),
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
  z.strictObject({ type: z.enum(['start_round', 'pause', 'resume', 'end_season', 'close']), reason }),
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
    status: openEnum(['invited', 'already_invited', 'joined', 'declined']),
    link: text.meta({ description: 'The invitation link of someone who was not found by handle.' }),
  })
  .meta({ id: 'RosterEntry' });
