import { isRefused, type Refused } from '../../../../shared/refusals/index.ts';
import type { Instant } from '../../../../shared/time/instant.ts';
import { LOST_RACE, untilWon } from '../../../adapters/table/contention.ts';
import type { Deps } from '../deps.ts';
import { append, type Head, type LogKind, loadHead, logKey } from './log.ts';

type Decided<Event> = readonly Event[] | Refused;

export type Decide<State, Event> = (state: State | null, now: Instant) => Decided<Event> | Promise<Decided<Event>>;

/**
 * The one loop by which every log grows: load, decide, append. The loser of a race loads and decides again.
 * Deciding on no events leaves the log as it is, and is open only to a log that exists.
 * A head that the caller has just read saves the first load.
 */
export function transact<State, Event>(
  deps: Deps,
  kind: LogKind<State, Event>,
  id: string,
  decide: NoInfer<Decide<State, Event>>,
  loaded?: Head<State> | null,
): Promise<Head<State> | Refused> {
  return untilWon(async (tries) => {
    const head = tries === 0 && loaded !== undefined ? loaded : await loadHead(deps.table, kind, id);
    // Instances' clocks differ a little, and a log's times must not run backwards.
    const at = Math.max(deps.now(), head?.at ?? 0);
    const events = await decide(head ? head.state : null, at);
    if (isRefused(events)) return events;
    if (events.length === 0 && head) return head;
    try {
      return (await append(deps.table, kind, id, head, { events, at })) ?? LOST_RACE;
    } finally {
      // Even a write that seems to have failed may have been stored.
      deps.wake(logKey(kind, id));
    }
  });
}
