import { levelOf } from '../computer/levels.ts';
import { opposite, type Seat, type Side, seatOf } from '../rules/index.ts';
import { isMoveOf, moverIn } from '../rules/seen-turn.ts';
import type { ShownMove, ShownSeat, Summary, View } from './shown.ts';

// How a game that has been shown stands for its viewer.

/** Enough of a view to say which seats are its viewer's. */
export type Standpoint = Pick<Summary, 'you' | 'yourWings'>;

export function isYours({ you, yourWings }: Standpoint, { side, wing }: Seat): boolean {
  return side === you && (!wing || Boolean(yourWings?.includes(wing)));
}

/** The seats that the viewer plays now. */
export function yourSeats(game: Standpoint & Pick<Summary, 'seats'>): ShownSeat[] {
  return game.seats.filter((seat) => isYours(game, seat));
}

export function isWaitedFor({ waitingFor }: Pick<Summary, 'waitingFor'>, seat: ShownSeat): boolean {
  return seat.waiting ?? waitingFor.includes(seat.side);
}

/** Whether the viewer must set up or move. */
export function mustAct(game: Standpoint & Pick<Summary, 'seats' | 'waitingFor'>): boolean {
  return yourSeats(game).some((seat) => isWaitedFor(game, seat));
}

export function isYourMove(game: Standpoint & Pick<Summary, 'toMove' | 'turn'>): boolean {
  const mover = moverIn(game);
  return mover !== null && isYours(game, mover);
}

/** The viewer's seat that moves now, or else next. */
export function nextSeatOf(
  game: Standpoint & Pick<Summary, 'seats' | 'toMove' | 'turn' | 'ply'>,
): ShownSeat | undefined {
  const { seats, ply } = game;
  const coming = [...seats, ...seats].slice(ply % seats.length);
  return [...seats.filter((seat) => isMoveOf(game, seat)), ...coming].find((seat) => isYours(game, seat));
}

/** Whether a draw is on offer that the viewer has not agreed to. */
export function isAskedToDraw(game: Standpoint & Pick<Summary, 'seats' | 'drawOffer'>): boolean {
  const { drawOffer } = game;
  return (
    drawOffer !== null && yourSeats(game).some(({ side, wing, wantsDraw }) => (wing ? !wantsDraw : side !== drawOffer))
  );
}

/** Whether the viewer's move would decline a draw. In Allies it does not. */
export function wouldDeclineDraw(game: Standpoint & Pick<Summary, 'seats' | 'drawOffer'>): boolean {
  return !game.yourWings && isAskedToDraw(game);
}

/** By when the viewer must act: on their own clock, or to take their seat. */
export function yourDeadline(view: View): string | null {
  if (!view.you) return view.deadline;
  return view.clocks.flatMap((clock) => (isYours(view, clock) && clock.deadline) || []).sort()[0] ?? null;
}

function takerOf({ formerPlayer, player, invited }: ShownSeat): string | null {
  return formerPlayer ?? player ?? invited ?? null;
}

/** The seat that a player took, or that is kept for them. */
export function seatOfPlayer({ seats }: Pick<Summary, 'seats'>, player: string): ShownSeat | undefined {
  return seats.find((seat) => takerOf(seat) === player) ?? seats.find((seat) => !seat.player && !seat.wing);
}

/** Whom `player` has, or would have, across the board. */
export function opponentsIn(game: Pick<Summary, 'seats' | 'invited'>, player: string): string[] {
  const own = seatOfPlayer(game, player)?.side;
  const others = [...game.seats.filter(({ side }) => side !== own).map(takerOf), game.invited];
  return [...new Set(others.flatMap((other) => (other && other !== player ? [other] : [])))];
}

/** Who invites to a game that is still open. */
export function inviterOf({ host, seats }: Pick<Summary, 'host' | 'seats'>): string | null {
  return host ?? seats.find(({ player }) => player)?.player ?? null;
}

export function partnerIn(game: Pick<Summary, 'seats'>, player: string): string | null {
  const own = seatOfPlayer(game, player)?.side;
  return (
    game.seats
      .filter(({ side }) => side === own)
      .map(takerOf)
      .find((other) => other !== player) ?? null
  );
}

export function defenderIn({ side, defenderWing }: ShownMove): Seat {
  return seatOf({ side: opposite(side), wing: defenderWing });
}

/** A partner's pieces may be in a view before play, but never an enemy's. */
export function hasBegun({ pieces, you, ply }: View): boolean {
  return ply > 0 || pieces.some(({ side }) => side !== you);
}

/** Whether the computer holds every seat across from the viewer. It then declines any draw, and never chats. */
export function facesComputerAlone({ seats, you }: Pick<Summary, 'seats' | 'you'>): boolean {
  return seats.every(({ side, player }) => side === you || levelOf(player));
}

export type Fortune = 'won' | 'drawn' | 'lost';

/** How a game went for a side, as it counts now. Null until it has ended, and if it was called off. */
export function fortuneOf(
  { result, correction }: Pick<Summary, 'result' | 'correction'>,
  side: Side | null,
): Fortune | null {
  if (!result || !side || (result.reason === 'aborted' && !correction)) return null;
  const { winner, forfeit } = correction ?? result;
  return winner === side ? 'won' : winner || forfeit ? 'lost' : 'drawn';
}
