import { refuse } from '../../refusals/index.ts';
import { opposite, type Side } from '../../rules/index.ts';
import { DAY, LONGEST_DURATION } from '../../time/duration.ts';
import { formatInstant, type Instant, type Spell } from '../../time/instant.ts';
import { returnAfter } from '../../time/outage.ts';
import { phrase } from '../../words/phrase.ts';
import { graceOf, timeLeft } from '../clock.ts';
import type { GameEvent } from '../events.ts';
import { type Game, lateSides, nextDeadline } from '../state.ts';
import { abort, type Decision, gameOver, notInPlay } from './decision.ts';

const MAX_GIFTS = 20;

function timeout(loser: Side, deadline: Instant): GameEvent {
  return { type: 'finished', result: { winner: opposite(loser), reason: 'timeout' }, deadline };
}

/** Ends the game if its deadline has passed and nobody needs to claim that. */
export function expire(game: Game, now: Instant): readonly GameEvent[] {
  const deadline = nextDeadline(game);
  if (deadline === null || deadline > now) return [];
  // Judged as at the deadline, so that the lateness of this check changes nothing.
  const late = lateSides(game, deadline);
  if (!late[0]) return [abort(game, 'expired', [])];
  if (!game.position) return [abort(game, 'setup_timeout', late)];
  return game.terms.timeout === 'automatic' ? [timeout(late[0], deadline)] : [];
}

/** Gives new time to whoever's deadline fell while the service was down. */
export function postpone(game: Game, outages: readonly Spell[]): readonly GameEvent[] {
  const deadline = nextDeadline(game);
  const from = deadline === null ? undefined : returnAfter(outages, deadline);
  if (deadline === null || from === undefined) return [];
  const sides = game.invitation ? [null] : lateSides(game, deadline);
  return sides.map((side) => ({ type: 'postponed', side, from, amount: graceOf(game.terms.clock) }));
}

export function claim(game: Game, side: Side, now: Instant): Decision {
  const result = game.finished?.result;
  if (result?.reason === 'timeout' && result.winner === side) return [];
  if (!game.position || game.finished) return notInPlay(game);
  const deadline = nextDeadline(game);
  if (deadline !== null && lateSides(game, now).includes(opposite(side))) return [timeout(opposite(side), deadline)];
  const running = deadline !== null && game.seats[side].clock.since === null;
  return refuse(
    'not_overdue',
    running
      ? phrase('claim.too_early', { deadline: { time: formatInstant(deadline) } })
      : phrase('claim.clock_stopped'),
  );
}

export function addTime(game: Game, to: Side, amount: number, key: string | undefined, now: Instant): Decision {
  const { clock, setup, gifts = 0 } = game.seats[to];
  if (game.finished) return gameOver();
  if (game.invitation || setup) return refuse('not_started', phrase('clock.not_started'));
  if (timeLeft(clock, game.terms, now) + amount > LONGEST_DURATION) {
    return refuse('limit_reached', phrase('clock.full', { days: LONGEST_DURATION / DAY }));
  }
  if (gifts >= MAX_GIFTS) return refuse('limit_reached', phrase('clock.gifts', { most: MAX_GIFTS }));
  return [{ type: 'time_added', side: to, amount, gift: gifts + 1, key }];
}

/** Brings a side's leave up to date with all that its player has booked. */
export function recordLeave(game: Game, side: Side, booked: readonly Spell[]): readonly GameEvent[] {
  if (game.finished || game.invitation || !game.terms.allowLeave) return [];
  const { clock } = game.seats[side];
  const uncharged = (spells: readonly Spell[]): Spell[] =>
    spells.filter(({ until }) => until > (clock.since ?? game.updatedAt)).map(({ from, until }) => ({ from, until }));
  const spells = uncharged(booked);
  return JSON.stringify(spells) === JSON.stringify(uncharged(clock.leave))
    ? []
    : [{ type: 'leave_recorded', side, spells }];
}
