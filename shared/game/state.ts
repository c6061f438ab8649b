import { type BySide, type Position, SIDES, type Side, sideToMove } from '../rules/index.ts';
import type { Instant } from '../time/instant.ts';
import { type Clock, deadlineOf, noticeFor, reminderOf } from './clock.ts';
import type { Created, Moved } from './events.ts';
import type { Result } from './result.ts';
import type { Reveal, Status, Terms } from './terms.ts';

export interface Seat {
  readonly player: string | null;
  readonly clock: Clock;
  readonly reveal: Reveal;
  /** Kept only until play begins; from then on the position holds it. */
  readonly setup?: { readonly rows: readonly string[]; readonly commitment: string; readonly count: number };
  /** The ply at which this side last offered a draw. */
  readonly offeredAt?: number;
  /** How often the opponent has given this side time. */
  readonly gifts?: number;
}

/** Everything about a game, hidden ranks included. Only `view.ts` turns it into something that may be shown. */
export interface Game {
  readonly id: string;
  readonly terms: Terms;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
  /** The number of events so far. */
  readonly seq: number;
  readonly seats: BySide<Seat>;
  /** Null once both seats are taken. */
  readonly invitation: Created['invitation'];
  readonly addressee?: Created['addressee'];
  /** Null until both setups are in. */
  readonly position: Position | null;
  readonly lastMove?: Pick<Moved, 'move' | 'battle'>;
  readonly league?: Created['league'];
  /** The place in its league's log of the last ruling that it took. */
  readonly ruled?: number;
  readonly cutoff?: Created['cutoff'];
  readonly paused?: true;
  /** When the present turn began. */
  readonly turnSince?: Instant;
  /** `sealed` has the home squares of pieces whose ranks the file did not open; the position holds stand-ins. */
  readonly imported?: { readonly by: string; readonly sealed: readonly number[] };
  readonly drawOffer?: Side;
  readonly finished?: { readonly result: Result; readonly at: Instant };
}

export function statusOf(game: Game): Status {
  if (game.finished) return 'finished';
  if (game.position) return 'playing';
  return game.invitation ? 'open' : 'setup';
}

export function sideOf(game: Game, player: string | null): Side | null {
  return player === null ? null : (SIDES.find((side) => game.seats[side].player === player) ?? null);
}

/** Who sits on a side, in a game whose seats are both taken. */
export function playerOn(game: Game, side: Side): string {
  const { player } = game.seats[side];
  if (player === null) throw new RangeError(`Nobody has the ${side} seat of ${game.id}`);
  return player;
}

export function invitedPlayer(game: Game): string | null {
  return typeof game.invitation?.to === 'object' ? game.invitation.to.player : null;
}

/** Whom the open seat waits for, whether they were invited by handle or by address. */
export function awaitedPlayer(game: Game): string | null {
  return game.invitation && (game.addressee ?? invitedPlayer(game));
}

export function turnOf(game: Game): Side | null {
  return game.position && !game.finished ? sideToMove(game.position) : null;
}

export function deadlineFor(game: Game, side: Side): Instant | null {
  return deadlineOf(game.seats[side].clock, game.terms);
}

/** The next moment by which somebody must have acted. */
export function nextDeadline(game: Game): Instant | null {
  if (game.finished) return null;
  if (game.invitation) return game.invitation.expiresAt;
  const deadlines = SIDES.flatMap((side) => deadlineFor(game, side) ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** A deadline as it binds its player: no later than the league calls time. */
export function withCutoff({ cutoff }: Game, deadline: Instant | null): Instant | null {
  return deadline === null ? null : Math.min(deadline, cutoff ?? deadline);
}

/** When a side is reminded of whichever comes first, the end of its clock or the league's cut-off. */
export function reminderFor(game: Game, side: Side): Instant | null {
  const [{ cutoff }, deadline] = [game, deadlineFor(game, side)];
  if (deadline === null || !cutoff || deadline <= cutoff) return reminderOf(game.seats[side].clock, game.terms);
  return cutoff - noticeFor(cutoff - game.createdAt);
}

export function lateSides(game: Game, now: Instant): Side[] {
  return SIDES.filter((side) => (deadlineFor(game, side) ?? Number.POSITIVE_INFINITY) <= now);
}

/** The sides that must join, set up or move. */
export function waitingFor(game: Game): Side[] {
  if (game.finished) return [];
  if (game.position) return [sideToMove(game.position)];
  return SIDES.filter((side) => (game.invitation ? game.seats[side].player === null : !game.seats[side].setup));
}
