import { setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from '../unavailable.ts';

/** What an attempt returns when another writer got there first. */
export const LOST_RACE: unique symbol = Symbol('lost race');

const MAX_ATTEMPTS = 60;
const LONGEST_WAIT_MS = 200;

/** Repeats a read-decide-write until its conditional write wins, backing off at random so that rivals spread out. */
export async function untilWon<T>(attempt: (tries: number) => Promise<T | typeof LOST_RACE>): Promise<T> {
  for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
    const outcome = await attempt(tries);
    if (outcome !== LOST_RACE) return outcome;
    if (tries > 0) await sleep(Math.random() * Math.min(LONGEST_WAIT_MS, 10 * 2 ** tries));
  }
  throw new Unavailable('The store', new Error('Too many writers for one item'));
}
