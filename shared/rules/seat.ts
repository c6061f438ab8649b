import { SIDES, type Side } from './side.ts';

/** Left and right as that side sits. */
export const WINGS = ['left', 'right'] as const;
export type Wing = (typeof WINGS)[number];

/** What one player commands: a whole side, or in Allies one wing of it. */
export interface Seat {
  readonly side: Side;
  readonly wing?: Wing;
}

export type SeatName = Side | `${Side}-${Wing}`;
export type BySeat<T> = Readonly<Partial<Record<SeatName, T>>>;

const WHOLE_SIDES: readonly Seat[] = SIDES.map((side) => ({ side }));
const FOUR_WINGS: readonly Seat[] = WINGS.flatMap((wing) => SIDES.map((side) => ({ side, wing })));

/** Every seat, in the order of their turns. */
export function turnOrder(hasWings: boolean | undefined): readonly Seat[] {
  return hasWings ? FOUR_WINGS : WHOLE_SIDES;
}

export function isSameSeat(one: Seat, other: Seat): boolean {
  return one.side === other.side && one.wing === other.wing;
}

/** The seat alone, of anything that belongs to one. */
export function seatOf({ side, wing }: Seat): Seat {
  return wing ? { side, wing } : { side };
}

/** A whole side is its own partner. */
export function partnerOf({ side, wing }: Seat): Seat {
  return wing ? { side, wing: wing === 'left' ? 'right' : 'left' } : { side };
}

export function seatName({ side, wing }: Seat): SeatName {
  return wing ? `${side}-${wing}` : side;
}

export function bySeat<Each extends Seat, T>(seats: readonly Each[], valueFor: (seat: Each) => T): BySeat<T> {
  return Object.fromEntries(seats.map((seat) => [seatName(seat), valueFor(seat)]));
}
