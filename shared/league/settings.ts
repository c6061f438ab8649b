import type { Terms } from '../game/terms.ts';

export const FORMATS = ['round_robin', 'double_round_robin', 'swiss', 'knockout', 'manual'] as const;
export const TIEBREAKS = ['medianBuchholz', 'buchholz', 'directEncounter', 'sonnebornBerger', 'wins'] as const;
export const UNFINISHED_POLICIES = ['draw', 'material', 'organizer'] as const;
export const LEAGUE_STATUSES = ['open', 'running', 'complete', 'closed'] as const;

export type Format = (typeof FORMATS)[number];
export type Tiebreak = (typeof TIEBREAKS)[number];
export type UnfinishedPolicy = (typeof UNFINISHED_POLICIES)[number];
export type LeagueStatus = (typeof LEAGUE_STATUSES)[number];

export const LEAGUE_LIMITS = {
  entrants: 1000,
  invitations: 1000,
  rounds: 64,
  gamesAtOnce: 1000,
  games: 5000,
  divisions: 20,
  organizers: 10,
  uploads: 50,
  disputes: 200,
  disputesOfPlayer: 20,
  departuresOfPlayer: 10,
  events: 20_000,
} as const;

export interface Scoring {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  readonly forfeit: number;
}

/** What a league announces before anyone joins. It never changes within a season. */
export interface LeagueSettings {
  readonly name: string;
  readonly description: string;
  readonly format: Format;
  /** Of a Swiss or manual league; null leaves it to the size of the field. */
  readonly rounds: number | null;
  /** Whether a round robin's games all start together. */
  readonly allAtOnce: boolean;
  readonly advance: 'automatic' | 'organizer';
  readonly entry: 'open' | 'invitation';
  readonly game: Terms;
  readonly scoring: Scoring;
  readonly tiebreaks: readonly Tiebreak[];
  /** Their names, from the top. */
  readonly divisions: readonly string[];
  /** How many go up from each division, and as many down. */
  readonly promote: number;
  /** How often a drawn knockout game is replayed before the higher seed goes through. */
  readonly replays: number;
  /** Milliseconds. */
  readonly roundTime: number | null;
  readonly endsAt: number | null;
  readonly unfinished: UnfinishedPolicy;
  readonly expectedEntrants: number;
}

export function isRoundRobin({ format }: LeagueSettings): boolean {
  return format === 'round_robin' || format === 'double_round_robin';
}

/** How often each pair meets in a round robin. */
export function cyclesOf({ format }: LeagueSettings): number {
  return format === 'double_round_robin' ? 2 : 1;
}

/** The rounds in which a field can play without a rematch. An odd field has one more, for the byes. */
export function roundsWithoutRematch(players: number): number {
  return players % 2 === 0 ? players - 1 : players;
}

/** The rounds that a division of this size plays. */
export function plannedRounds(settings: LeagueSettings, players: number): number {
  if (isRoundRobin(settings)) return cyclesOf(settings) * roundsWithoutRematch(players);
  const halvings = Math.max(1, Math.ceil(Math.log2(players)));
  if (settings.format === 'knockout') return halvings;
  return settings.rounds ?? (settings.format === 'swiss' ? halvings : 1);
}

/** Of the reason for a ruling or a dispute. */
export const MAX_REASON_LENGTH = 500;
