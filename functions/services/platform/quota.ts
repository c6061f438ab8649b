import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { Refusal } from '../../../shared/rules/index.ts';
import { updateDocument } from '../../adapters/table/documents.ts';
import type { Deps } from './deps.ts';
import { derivedId } from './ids.ts';

export interface Quota {
  readonly name: string;
  readonly count: number;
  /** The length of a window, in milliseconds. */
  readonly per: number;
  readonly detail: string;
}

/** A refusal that knows when to try again. */
export class Throttled extends Refusal<'rate_limited'> {
  readonly retryAfterSeconds: number;

  constructor(detail: string, waitMilliseconds: number) {
    const seconds = Math.max(1, Math.ceil(waitMilliseconds / 1000));
    super('rate_limited', `${detail} Try again in ${seconds} s.`);
    this.retryAfterSeconds = seconds;
  }
}

/** Counts one use against a limit that every instance shares. The subject is stored only as a keyed hash. */
export async function spend(deps: Deps, quota: Quota, subject: string): Promise<Refused | null> {
  if (!deps.settings.rateLimits) return null;
  const now = deps.now();
  const expiresAt = now - (now % quota.per) + quota.per;
  const hashed = derivedId((await deps.keyring()).current.secret, subject);
  const counter = { pk: `quota#${quota.name}#${hashed}`, sk: `until#${expiresAt}`, expiresAt };
  const used = await updateDocument<number>(deps.table, counter, (count) =>
    (count ?? 0) < quota.count ? (count ?? 0) + 1 : new Throttled(quota.detail, expiresAt - now),
  );
  return isRefused(used) ? used : null;
}
