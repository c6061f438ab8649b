import { importedMoves } from '../records/imported.ts';
import { openingOf, sealedIn } from '../records/verify.ts';
import { advance, bySide, moveNamed, opposite, type Side, setupFrom, startingPosition } from '../rules/index.ts';
import type { Instant, Timed } from '../time/instant.ts';
import { afterMove, allowance, started, stopped, withTimeAdded } from './clock.ts';
import type { Created, GameEvent, Imported, Moved, SetUp } from './events.ts';
import { type Game, type Seat, waitingFor } from './state.ts';

/** The game after one more event. It decides nothing and refuses nothing. */
export function evolve(game: Game | null, event: Timed<GameEvent>): Game {
  if (event.type === 'created') return create(event);
  if (event.type === 'imported') return restore(event);
  if (!game) throw new RangeError(`A game's log cannot begin with ${event.type}`);
  const next = apply({ ...game, seq: game.seq + 1, updatedAt: event.at }, event);
  return next.paused ? withClocksStopped(next, event.at) : next;
}

function withClocksStopped(game: Game, at: Instant): Game {
  return {
    ...game,
    seats: bySide((side) => ({ ...game.seats[side], clock: stopped(game.seats[side].clock, game.terms, at) })),
  };
}

function apply(game: Game, event: Timed<Exclude<GameEvent, Created | Imported>>): Game {
  const { at } = event;
  switch (event.type) {
    case 'joined':
      return beginSetup(withSeat(game, event.side, { player: event.player }), at);
    case 'set_up':
      return setUp(game, event);
    case 'started':
      return beginPlay(game, at);
    case 'moved':
      return move(game, event);
    case 'draw_offered':
      return { ...withSeat(game, event.side, { offeredAt: game.position?.ply }), drawOffer: event.side };
    case 'draw_declined':
      return { ...game, drawOffer: undefined };
    case 'time_added': {
      const clock = withTimeAdded(game.seats[event.side].clock, game.terms, event.amount, at);
      return {
        ...withSeat(game, event.side, { clock, gifts: event.gift ?? game.seats[event.side].gifts }),
        ruled: event.order ?? game.ruled,
      };
    }
    case 'paused':
      return { ...withClocksStopped(game, event.since ?? at), paused: true, ruled: event.order };
    case 'cutoff_moved':
      return { ...game, cutoff: event.cutoff, ruled: event.order };
    case 'postponed': {
      const { side, from, amount } = event;
      if (side) return withSeat(game, side, { clock: { ...game.seats[side].clock, left: amount, since: from } });
      return { ...game, invitation: game.invitation && { ...game.invitation, expiresAt: from + amount } };
    }
    case 'resumed': {
      const start = (next: Game, side: Side): Game =>
        withSeat(next, side, { clock: started(next.seats[side].clock, at) });
      return waitingFor(game).reduce(start, { ...withClocksStopped(game, at), paused: undefined, ruled: event.order });
    }
    case 'leave_recorded':
      return withSeat(game, event.side, { clock: { ...game.seats[event.side].clock, leave: event.spells } });
    case 'finished':
      return { ...withClocksStopped(game, at), drawOffer: undefined, finished: { result: event.result, at } };
    case 'reveal_changed':
      return withSeat(game, event.side, { reveal: event.reveal });
  }
}

function withSeat(game: Game, side: Side, changes: Partial<Seat>): Game {
  return { ...game, seats: { ...game.seats, [side]: { ...game.seats[side], ...changes } } };
}

function create({ id, terms, seats, invitation, addressee, league, cutoff, at }: Timed<Created>): Game {
  const clock = { left: allowance(terms.clock), since: null, leave: [] };
  const game: Game = {
    id,
    terms,
    createdAt: at,
    updatedAt: at,
    seq: 1,
    seats: bySide((side) => ({ player: seats[side], clock, reveal: 'nobody' })),
    invitation,
    addressee,
    league,
    cutoff,
    position: null,
  };
  return invitation ? game : beginSetup(game, at);
}

function restore(event: Timed<Imported>): Game {
  const { id, by, terms, result, at } = event;
  const moves = importedMoves(event);
  const last = moves.at(-1);
  return {
    ...{ id, terms, createdAt: at, updatedAt: at, seq: moves.length + 2, invitation: null },
    seats: bySide(() => ({ player: null, clock: { left: 0, since: null, leave: [] }, reveal: 'everyone' })),
    position: moves.reduce((before, { move, battle }) => advance(before, moveNamed(move), battle), openingOf(event)),
    lastMove: last && { move: last.move, battle: last.battle },
    imported: { by, sealed: sealedIn(event) },
    finished: { result, at },
  };
}

function beginSetup(game: Game, at: Instant): Game {
  const seats = bySide((side) => {
    const seat = game.seats[side];
    return seat.setup ? seat : { ...seat, clock: started(seat.clock, at) };
  });
  return { ...game, seats, invitation: null };
}

function setUp(game: Game, { side, rows, commitment, reveal, at }: Timed<SetUp>): Game {
  const seat = game.seats[side];
  const setup = { rows, commitment, count: (seat.setup?.count ?? 0) + 1 };
  return withSeat(game, side, { setup, reveal, clock: stopped(seat.clock, game.terms, at) });
}

function beginPlay(game: Game, at: Instant): Game {
  const position = startingPosition(bySide((side) => setupFrom(game.seats[side].setup?.rows ?? [], game.terms)));
  const seats = bySide((side) => {
    const clock = { ...game.seats[side].clock, left: allowance(game.terms.clock) };
    return { ...game.seats[side], setup: undefined, clock: side === 'red' ? started(clock, at) : clock };
  });
  return { ...game, position, seats, turnSince: at };
}

function move(game: Game, { side, move, battle, at }: Timed<Moved>): Game {
  if (!game.position) throw new RangeError('A move was logged before play began');
  const next = opposite(side);
  const moved = withSeat(game, side, { clock: afterMove(game.seats[side].clock, game.terms, at) });
  return {
    ...withSeat(moved, next, { clock: started(game.seats[next].clock, at) }),
    position: advance(game.position, moveNamed(move), battle),
    lastMove: { move, battle },
    turnSince: at,
    // Moving on is a way to decline.
    drawOffer: game.drawOffer === side ? side : undefined,
  };
}
