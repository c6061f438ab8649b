import type { Deps } from '../platform/deps.ts';

/** What DynamoDB's time to live does by itself, for a store that has none. */
export async function deleteExpired({ table, now }: Deps, signal?: AbortSignal): Promise<void> {
  for await (const item of table.scan()) {
    if (signal?.aborted) return;
    if (item.expiresAt !== undefined && item.expiresAt <= now()) await table.delete(item, item.version);
  }
}
