import type { ShownTerms } from '../game/shown.ts';
import { showTerms } from '../game/view.ts';
import { formatDuration } from '../time/duration.ts';
import { formatInstant, type Logged } from '../time/instant.ts';
import type { Say } from '../words/say.ts';
import { causeOf, causePhrase } from './causes.ts';
import { type Estimate, estimateLength } from './estimate.ts';
import type { Fixture, LeagueEvent, Outcome, Placing } from './events.ts';
import type { LeagueSettings, LeagueStatus } from './settings.ts';
import { type Entrant, entrantOf, gameIdOf, isActive, type League, type Scheduled } from './state.ts';

export interface LeagueSummary extends Pick<LeagueSettings, 'name' | 'format' | 'entry'> {
  readonly id: string;
  readonly season: number;
  readonly status: LeagueStatus;
  readonly variant: string;
  readonly organizers: readonly string[];
  readonly entrants: number;
  readonly round: number;
  readonly createdAt: string;
}

/** A player's part in a league. */
export interface Part {
  readonly organizer: boolean;
  readonly entry: Entrant['status'] | 'invited' | null;
}

export interface LeagueView extends LeagueSummary, Omit<LeagueSettings, 'game' | 'roundTime' | 'endsAt'> {
  readonly game: ShownTerms;
  readonly roundTime: string | null;
  readonly endsAt: string | null;
  readonly roundEndsAt: string | null;
  readonly paused: boolean;
  readonly betweenRounds: boolean;
  readonly ending: string | null;
  readonly previous: string | null;
  readonly next: string | null;
  readonly estimate: Estimate;
  readonly you: Part | null;
}

export interface ShownPairing extends Fixture {
  readonly id: string | null;
  readonly round: number;
  readonly division: number;
  readonly result: (Outcome & { readonly corrected: boolean }) | null;
}

export interface AuditEntry extends Placing {
  readonly seq: number;
  readonly at: string;
  readonly type: string;
  /** Null for what the league did by its own rules. */
  readonly by: string | null;
  readonly reason: string | null;
  readonly players?: readonly string[];
  readonly amount?: string;
}

export function leagueSummary(league: League): LeagueSummary {
  const { id, season, status, organizers, round, settings } = league;
  const { name, format, entry, game } = settings;
  const entrants = league.entrants.filter(isActive).length;
  return {
    id,
    name,
    season,
    status,
    format,
    entry,
    variant: game.variant,
    organizers,
    entrants,
    round,
    createdAt: formatInstant(league.createdAt),
  };
}

export function partOf(league: League, player: string): Part {
  const invited = league.invitations.some((invitation) => invitation.player === player) ? 'invited' : null;
  const entry = entrantOf(league, player)?.status ?? invited;
  return { organizer: league.organizers.includes(player), entry };
}

export function leagueView(league: League, viewer: string | null): LeagueView {
  const { settings, ending, previous, next } = league;
  const summary = leagueSummary(league);
  const expected =
    league.status === 'open' ? Math.max(summary.entrants, settings.expectedEntrants) : league.entrants.length;
  return {
    ...settings,
    ...summary,
    game: showTerms(settings.game),
    roundTime: settings.roundTime === null ? null : formatDuration(settings.roundTime),
    endsAt: formatInstant(settings.endsAt),
    roundEndsAt: formatInstant(league.roundEndsAt),
    paused: league.pausedAt !== null,
    betweenRounds: league.status === 'running' && league.tallied === league.games,
    ...{ ending, previous, next },
    estimate: estimateLength(settings, expected, league.startedAt ?? league.createdAt),
    you: viewer === null ? null : partOf(league, viewer),
  };
}

export function showPairing(league: League, pairing: Omit<Scheduled, 'seq'>): ShownPairing {
  const { number, round, division, red, blue, outcome, corrected = false } = pairing;
  return {
    id: number === undefined ? null : gameIdOf(league, number),
    round,
    division,
    red,
    blue,
    result: outcome ? { ...outcome, corrected } : null,
  };
}

/** An event as the public audit trail shows it; null if it is no part of the trail. */
export function auditEntry(event: Logged<LeagueEvent>, say: Say): AuditEntry | null {
  const cause = causePhrase(causeOf(event));
  const entry = {
    seq: event.seq,
    at: formatInstant(event.at),
    type: event.type,
    by: null,
    reason: cause && say(cause),
  };
  switch (event.type) {
    case 'ruled': {
      const { ruling, by, reason } = event;
      return {
        ...entry,
        ...ruling,
        by,
        reason: entry.reason ?? reason,
        amount: ruling.type === 'add_time' ? formatDuration(ruling.amount) : undefined,
      };
    }
    case 'invited':
    case 'started':
    case 'continued':
    case 'disputed':
      return { ...entry, by: event.by };
    case 'left':
      return { ...entry, by: event.player };
    case 'tallied':
      return event.withdrawn.length > 0 ? { ...entry, type: 'withdrawn', players: event.withdrawn } : null;
    case 'removed':
      return { ...entry, type: 'withdrawn', players: event.players };
    case 'postponed':
    case 'time_called':
    case 'completed':
      return entry;
    default:
      return null;
  }
}
