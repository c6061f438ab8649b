import { type Refused, refuse } from '../refusals/index.ts';
import {
  type BySide,
  bySide,
  legalMoves,
  moveName,
  opposite,
  type Piece,
  type Position,
  SIDES,
  type Side,
  setupFrom,
  sideToMove,
  squareName,
  standing,
} from '../rules/index.ts';
import { formatDuration } from '../time/duration.ts';
import { formatInstant, formatSpell, type Logged } from '../time/instant.ts';
import { phrase } from '../words/phrase.ts';
import type { GameEvent, Moved, SetUp } from './events.ts';
import { seal } from './seal.ts';
import type { SealedSetup } from './sealed-setup.ts';
import type { GameRecord, ShownEvent, ShownMove, ShownPiece, ShownSeat, ShownTerms, Summary, View } from './shown.ts';
import {
  awaitedPlayer,
  deadlineFor,
  type Game,
  invitedPlayer,
  nextDeadline,
  sideOf,
  statusOf,
  turnOf,
  waitingFor,
  withCutoff,
} from './state.ts';
import type { Terms } from './terms.ts';

// The one filter between a game and anyone who looks at it. Each field is copied by name, so that what is added to
// the state or to an event stays hidden until it is listed here. A viewer is a handle, or null for a spectator.

function maySeeRank(game: Game, piece: Piece, you: Side | null): boolean {
  if (game.imported) return !game.imported.sealed.includes(piece.home);
  if (piece.side === you) return true;
  if (!game.finished) return piece.known && game.terms.rules.memory === 'assisted';
  const { reveal } = game.seats[piece.side];
  return piece.known || reveal === 'everyone' || (reveal === 'opponent' && you !== null);
}

export function showTerms(terms: Terms): ShownTerms {
  const { variant, rules, clock, timeout, allowLeave, pauseWeekends, visibility, rated } = terms;
  const shownClock =
    'perMove' in clock
      ? { perMove: formatDuration(clock.perMove) }
      : {
          initial: formatDuration(clock.initial),
          increment: formatDuration(clock.increment),
          max: formatDuration(clock.max),
        };
  return { variant, rules, clock: shownClock, timeout, allowLeave, pauseWeekends, visibility, rated };
}

function showSeats(players: BySide<string | null>): ShownSeat[] {
  return SIDES.map((side) => ({ side, player: players[side] }));
}

function showMove({ ply, side, move, battle }: Omit<Moved, 'type'>): ShownMove {
  return { ply, side, move, battle };
}

export function summaryOf(game: Game, viewer: string | null): Summary {
  return {
    id: game.id,
    status: statusOf(game),
    seats: showSeats(bySide((side) => game.seats[side].player)),
    invited: viewer && viewer === awaitedPlayer(game) ? viewer : invitedPlayer(game),
    needsLink: game.invitation?.to === 'link' || undefined,
    you: sideOf(game, viewer),
    ply: game.position?.ply ?? 0,
    turn: turnOf(game),
    waitingFor: waitingFor(game),
    deadline: formatInstant(withCutoff(game, nextDeadline(game))),
    cutoff: game.cutoff && !game.finished ? formatInstant(game.cutoff) : undefined,
    drawOffer: game.drawOffer ?? null,
    result: game.finished?.result ?? null,
    ...showTerms(game.terms),
    league: game.league ? { id: game.league.id, round: game.league.round } : null,
    imported: game.imported !== undefined,
    paused: Boolean(game.paused && !game.finished),
    createdAt: formatInstant(game.createdAt),
    finishedAt: formatInstant(game.finished?.at ?? null),
  };
}

function piecesInPlay(game: Game, { board }: Position, you: Side | null): ShownPiece[] {
  const shown: ShownPiece[] = [];
  board.forEach((piece, square) => {
    if (!piece) return;
    const { side, moved, known, home } = piece;
    const rank = maySeeRank(game, piece, you) ? piece.rank : null;
    shown.push({ square: squareName(square), side, rank, moved, known, home: squareName(home) });
  });
  return shown;
}

function piecesBeforePlay(game: Game, you: Side | null): ShownPiece[] {
  const rows = you && game.seats[you].setup?.rows;
  if (!you || !rows) return [];
  return standing(setupFrom(rows, game.terms), you)
    .sort((a, b) => a.square - b.square)
    .map(({ square, rank }) => {
      return { square: squareName(square), side: you, rank, moved: false, known: false, home: squareName(square) };
    });
}

export function viewOf(game: Game, viewer: string | null): View {
  const summary = summaryOf(game, viewer);
  const { you, turn, ply } = summary;
  const { position, lastMove } = game;
  return {
    ...summary,
    seq: game.seq,
    pieces: position ? piecesInPlay(game, position, you) : piecesBeforePlay(game, you),
    fallen: position?.fallen.map(({ side, rank }) => ({ side, rank })) ?? [],
    legalMoves: position && you && you === turn ? legalMoves(position, game.terms.rules).map(moveName) : [],
    lastMove: lastMove ? showMove({ ...lastMove, ply, side: opposite(sideToMove({ ply })) }) : null,
    quietMoves: position?.quiet ?? 0,
    clocks: SIDES.map((side) => {
      const { left, since, leave } = game.seats[side].clock;
      const deadline = formatInstant(withCutoff(game, deadlineFor(game, side)));
      return { side, left: formatDuration(left), since: formatInstant(since), deadline, leave: leave.map(formatSpell) };
    }),
    reveal: you && (position || game.seats[you].setup) ? game.seats[you].reveal : null,
  };
}

function eventFields(event: GameEvent, you: Side | null): Omit<ShownEvent, 'seq' | 'type' | 'at'> {
  switch (event.type) {
    case 'created':
      return { seats: showSeats(event.seats), ...showTerms(event.terms) };
    case 'imported':
      return showTerms(event.terms);
    case 'joined':
      return { side: event.side, player: event.player };
    case 'set_up':
      return event.side === you ? { side: you, rows: event.rows, reveal: event.reveal } : { side: event.side };
    case 'started':
      return { commitments: event.commitments };
    case 'paused':
    case 'resumed':
      return {};
    case 'cutoff_moved':
      return { deadline: formatInstant(event.cutoff) ?? undefined };
    case 'postponed':
      return { side: event.side ?? undefined, amount: formatDuration(event.amount) };
    case 'moved':
      return showMove(event);
    case 'draw_offered':
    case 'draw_declined':
      return { side: event.side };
    case 'time_added':
      return { side: event.side, amount: formatDuration(event.amount) };
    case 'leave_recorded':
      return { side: event.side, spells: event.spells.map(formatSpell) };
    case 'finished':
      return { result: event.result, deadline: event.deadline ? formatInstant(event.deadline) : undefined };
    case 'reveal_changed':
      return { side: event.side, reveal: event.reveal };
  }
}

export function showEvent(game: Game, event: Logged<GameEvent>, viewer: string | null): ShownEvent {
  return { seq: event.seq, type: event.type, at: formatInstant(event.at), ...eventFields(event, sideOf(game, viewer)) };
}

function openSetup(game: Game, position: Position, setUp: SetUp, you: Side | null): SealedSetup {
  const { side, rows, seed, commitment } = setUp;
  const pieces = [...position.board, ...position.fallen];
  const squares = seal(setupFrom(rows, game.terms), side, seed).map(({ square, rank, salt, hash }) => {
    const piece = pieces.find((other) => other?.home === square);
    const opening = !piece || maySeeRank(game, piece, you) ? { rank, salt } : { rank: null, salt: null };
    return { square: squareName(square), occupied: Boolean(piece), hash, ...opening };
  });
  return { side, commitment, squares };
}

export function recordOf(game: Game, log: readonly Logged<GameEvent>[], viewer: string | null): GameRecord | Refused {
  const { finished, position } = game;
  if (!finished) return refuse('not_finished', phrase('game.no_record_yet'));
  const [opening] = log;
  const setups =
    opening?.type === 'imported'
      ? opening.setups
      : SIDES.flatMap((side) => {
          const setUp = log.filter((event) => event.type === 'set_up').findLast((event) => event.side === side);
          return position && setUp ? [openSetup(game, position, setUp, sideOf(game, viewer))] : [];
        });
  return {
    format: 'fieldpost-record',
    version: 1,
    id: game.id,
    seats: showSeats(bySide((side) => game.seats[side].player)),
    ...showTerms(game.terms),
    createdAt: formatInstant(game.createdAt),
    finishedAt: formatInstant(finished.at),
    setups,
    moves: log.flatMap((event) =>
      event.type === 'moved' ? [{ ...showMove(event), at: formatInstant(event.at) }] : [],
    ),
    result: finished.result,
  };
}

/** The view that a viewer had of an earlier state, with any ranks that the game's end has shown them since. */
export function earlierViewOf(then: Game, now: Game, viewer: string | null): View {
  const view = viewOf(then, viewer);
  if (!now.finished || !now.position) return view;
  const pieces = [...now.position.board, ...now.position.fallen].flatMap((piece) => piece ?? []);
  const fallen = new Set(now.position.fallen);
  const shown = new Map(
    pieces
      .filter((piece) => fallen.has(piece) || maySeeRank(now, piece, view.you))
      .map(({ home, rank }) => [squareName(home), rank]),
  );
  return {
    ...view,
    pieces: view.pieces.map((piece) => ({ ...piece, rank: piece.rank ?? shown.get(piece.home) ?? null })),
  };
}
