import type { Key } from './table/item.ts';

/** Hands timers that are due to the jobs. The table holds what is owed, so a message may be lost or doubled. */
export type Enqueue = (timers: readonly Key[]) => Promise<void>;
