import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { updateDocument } from '../../adapters/table/documents.ts';
import type { Key } from '../../adapters/table/item.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import { type Account, findAccount, updateAccount } from './account.ts';

export type Stop = 'bounce' | 'complaint' | 'unsubscribed';

/** What is known of an address. It is stored under a digest, so a stop can outlive the account that it belonged to. */
interface Known {
  readonly player?: string;
  readonly stopped?: Stop;
}

export function digestOf(address: string): string {
  return derivedId('address', address.toLowerCase()) + derivedId('and', address.toLowerCase());
}

function addressKey(digest: string): Key {
  return { pk: `address#${digest}`, sk: 'address' };
}

/** The account that has confirmed an address. */
export async function ownerOf(deps: Deps, digest: string): Promise<Account | null> {
  const player = (await deps.table.get<Known>(addressKey(digest)))?.value.player;
  const account = player ? await findAccount(deps, player) : null;
  return account?.email?.confirmed && digestOf(account.email.address) === digest ? account : null;
}

export async function stopOn(deps: Deps, digest: string): Promise<Stop | undefined> {
  return (await deps.table.get<Known>(addressKey(digest)))?.value.stopped;
}

export async function changeAddress(deps: Deps, digest: string, changes: Known): Promise<void> {
  await updateDocument<Known>(deps.table, addressKey(digest), (known) => ({ ...known, ...changes }));
}

/** An address confirms one account at a time. */
export async function confirmAddress(deps: Deps, handle: string, address: string): Promise<Account | Refused> {
  const digest = digestOf(address);
  const owner = await ownerOf(deps, digest);
  if (owner && owner.handle !== handle)
    return refuse('address_taken', 'This address belongs to another account. Remove it there first.');
  const account = await updateAccount(deps, handle, (current) =>
    current.email?.address === address
      ? { ...current, email: { address, confirmed: true } }
      : refuse('not_found', 'The account has another address now.'),
  );
  if (!isRefused(account)) await changeAddress(deps, digest, { player: handle });
  return account;
}

export async function unsubscribe(deps: Deps, digest: string): Promise<void> {
  const owner = await ownerOf(deps, digest);
  if (owner) await updateAccount(deps, owner.handle, (account) => ({ ...account, mail: 'none' }));
  else await changeAddress(deps, digest, { stopped: 'unsubscribed' });
}
