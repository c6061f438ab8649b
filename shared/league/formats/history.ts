import type { Fixture } from '../events.ts';

/** What earlier pairings mean for the next ones. */
export class History {
  readonly #meetings = new Map<string, number>();
  readonly #sides = new Map<string, number[]>();
  readonly #byes = new Map<string, number>();

  constructor(fixtures: readonly Fixture[]) {
    for (const fixture of fixtures) this.add(fixture);
  }

  add({ red, blue }: Fixture): void {
    if (blue === null) {
      this.#byes.set(red, this.byes(red) + 1);
      return;
    }
    this.#meetings.set(`${red} ${blue}`, this.#hosted(red, blue) + 1);
    this.#sides.set(red, [...(this.#sides.get(red) ?? []), 1]);
    this.#sides.set(blue, [...(this.#sides.get(blue) ?? []), -1]);
  }

  meetings(one: string, other: string): number {
    return this.#hosted(one, other) + this.#hosted(other, one);
  }

  byes(player: string): number {
    return this.#byes.get(player) ?? 0;
  }

  /** Games as Red, less games as Blue. */
  balance(player: string): number {
    return (this.#sides.get(player) ?? []).reduce((sum, side) => sum + side, 0);
  }

  /** Two who have met swap sides. Otherwise Red goes to whoever has had it less, then less lately, then to `one`. */
  seat(one: string, other: string): Fixture {
    const last = (player: string): number => this.#sides.get(player)?.at(-1) ?? 0;
    const lean =
      this.#hosted(one, other) - this.#hosted(other, one) ||
      this.balance(one) - this.balance(other) ||
      last(one) - last(other);
    return lean > 0 ? { red: other, blue: one } : { red: one, blue: other };
  }

  #hosted(red: string, blue: string): number {
    return this.#meetings.get(`${red} ${blue}`) ?? 0;
  }
}
