import type { Reveal } from '../../../shared/game/terms.ts';
import type { WebhookFormat } from '../../../shared/notifications/webhook-body.ts';
import type { Scope } from '../../../shared/players/scopes.ts';
import { type Refused, refuse } from '../../../shared/refusals/index.ts';
import { quoted } from '../../../shared/rules/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { updateDocument } from '../../adapters/table/documents.ts';
import type { Key } from '../../adapters/table/item.ts';
import type { Deps } from '../deps.ts';

export const HANDLE_PATTERN = /^[A-Za-z0-9_-]{3,24}$/;

/** What a token may do. The JWT only points here, so taking a grant away revokes its token at once. */
export interface Grant {
  readonly id: string;
  readonly name: string;
  readonly scopes: readonly Scope[];
  readonly game: string | null;
  readonly createdAt: Instant;
  readonly expiresAt: Instant;
  /** How far ahead each renewal puts the expiry. */
  readonly lifetime: number;
  /** Made by signing in. At the limit of tokens the oldest of these makes room, so that nobody is locked out. */
  readonly signIn?: true;
}

export interface Endpoint {
  readonly id: string;
  readonly url: string;
  readonly format: WebhookFormat;
  readonly events: readonly string[] | null;
  readonly secret: string;
  /** The secret before the last rotation, which signs too for a while. */
  readonly previous?: { readonly secret: string; readonly until: Instant };
  /** The token that chose the address. Revoking it removes the endpoint. */
  readonly grantId: string;
  readonly createdAt: Instant;
  readonly disabled?: { readonly at: Instant; readonly reason: 'gone' | 'failing' | 'paused' };
  readonly request?: string;
}

/** All that is personal about a player, outside every log so that it can be erased. */
export interface Account {
  readonly handle: string;
  readonly createdAt: Instant;
  /** Makes the ids that derive from this player's idempotency keys impossible to guess. */
  readonly secret: string;
  readonly email: { readonly address: string; readonly confirmed: boolean } | null;
  readonly reveal: Reveal;
  readonly chat: boolean;
  readonly blocked: readonly string[];
  readonly endpoints: readonly Endpoint[];
  readonly grants: readonly Grant[];
  /** Digests of the outside identities that sign in to this account. */
  readonly identities: readonly string[];
}

/** The partition of all that belongs to a player. */
export function playerKey(handle: string): string {
  return `player#${handle.toLowerCase()}`;
}

export function accountKey(handle: string): Key {
  return { pk: playerKey(handle), sk: 'account' };
}

export async function findAccount({ table }: Deps, handle: string): Promise<Account | null> {
  if (!HANDLE_PATTERN.test(handle)) return null;
  return (await table.get<Account>(accountKey(handle)))?.value ?? null;
}

export function unknownPlayer(handle: string): Refused {
  return refuse('unknown_player', `Nobody has the handle ${quoted(handle)}.`);
}

export function updateAccount(
  { table }: Deps,
  handle: string,
  change: (account: Account) => Account | Refused,
): Promise<Account | Refused> {
  return updateDocument<Account>(table, accountKey(handle), (account) =>
    account ? change(account) : unknownPlayer(handle),
  );
}
