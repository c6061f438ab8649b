// The table's shape, for both the CDK stack and the local server.

export const LIST_INDEX = { name: 'lists', partitionKey: 'listKey', sortKey: 'listOrder' } as const;
export const DUE_INDEX = { name: 'due', partitionKey: 'dueShard', sortKey: 'dueAt' } as const;
export const EXPIRY_ATTRIBUTE = 'expiresAt';

/** An index key that every game would share is spread over this many, to keep any one partition cool. */
export const SHARDS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

export function shardOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) >>> 0;
  return hash % SHARDS.length;
}
