import type { Audience } from '../../../shared/clubs/events.ts';
import type { Ladder, LadderEvent } from '../../../shared/ladder/ladder.ts';
import { evolveLadder } from '../../../shared/ladder/ladder.ts';
import type { Refused } from '../../../shared/refusals/index.ts';
import { isRefused, refuse } from '../../../shared/refusals/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { maySee } from '../clubs/gate.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId, ID_PATTERN } from '../platform/ids.ts';
import { jsonLog } from '../platform/logs/json-log.ts';
import { loadHead } from '../platform/logs/log.ts';
import { transact } from '../platform/logs/transact.ts';

export const LADDER_LOG = jsonLog<Ladder, LadderEvent>('ladder', 1, evolveLadder, 8);

export function audienceOfLadder({ club, settings }: Ladder): Audience {
  return { club, visibility: settings.visibility };
}

export function ladderGameId({ secret }: Ladder, number: number): string {
  return derivedId(secret, 'game', number);
}

function noSuchLadder(): Refused {
  return refuse('not_found', phrase('ladder.not_found'));
}

export async function findLadder(deps: Deps, typedId: string): Promise<Ladder | Refused> {
  const id = typedId.toLowerCase();
  return (ID_PATTERN.test(id) ? (await loadHead(deps.table, LADDER_LOG, id))?.state : null) ?? noSuchLadder();
}

export async function visibleLadder(deps: Deps, id: string, viewer: string | null): Promise<Ladder | Refused> {
  const ladder = await findLadder(deps, id);
  return isRefused(ladder) || (await maySee(deps, audienceOfLadder(ladder), viewer)) ? ladder : noSuchLadder();
}

type Decision = readonly LadderEvent[] | Refused;

/** A step in a ladder that exists. With `by`, it must exist for that player. */
export async function stepLadder(
  deps: Deps,
  typedId: string,
  by: string | null,
  decide: (ladder: Ladder, now: Instant) => Decision | Promise<Decision>,
): Promise<Ladder | Refused> {
  const id = typedId.toLowerCase();
  if (!ID_PATTERN.test(id)) return noSuchLadder();
  const head = await transact(deps, LADDER_LOG, id, async (ladder, now) =>
    ladder && (by === null || (await maySee(deps, audienceOfLadder(ladder), by)))
      ? decide(ladder, now)
      : noSuchLadder(),
  );
  return isRefused(head) ? head : head.state;
}
