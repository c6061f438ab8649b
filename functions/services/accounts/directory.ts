import type { Deps } from '../platform/deps.ts';
import { type Page, type PageRequest, pageOfList } from '../platform/paging.ts';
import { playerKey } from './account.ts';

const PLAYERS = 'players';

/** It lies with the player's own items, and so is erased with them. */
export function listHandle(deps: Deps, handle: string): Promise<void> {
  const listing = { list: PLAYERS, order: handle.toLowerCase() };
  return deps.table.put({ pk: playerKey(handle), sk: 'handle', value: { handle }, listing });
}

/** The players whose handles begin so, in alphabetical order. */
export function findPlayers(
  deps: Deps,
  { prefix, ...page }: PageRequest & { prefix: string },
): Promise<Page<{ handle: string }>> {
  return pageOfList(deps.table, PLAYERS, page, { prefix: prefix.toLowerCase() });
}
