import { WEEK } from '../../../shared/time/duration.ts';
import type { Key } from '../../adapters/table/item.ts';
import type { Deps } from '../platform/deps.ts';

/** A mail that is being carried out, with the length of its game's log before that. */
export interface Begun {
  readonly seq: number;
}

export function receivedKey(id: string): Key {
  return { pk: `received#${id}`, sk: 'received' };
}

/** Null says that a mail has been dealt with, so that it is ignored if it is delivered again. */
export function noteReceived(deps: Deps, id: string, value: Begun | null): Promise<void> {
  return deps.table.put({ ...receivedKey(id), value, expiresAt: deps.now() + 4 * WEEK });
}
