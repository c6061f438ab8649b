import type { Reveal } from '../../../shared/game/terms.ts';
import { allows } from '../../../shared/players/scopes.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { formatInstant } from '../../../shared/time/instant.ts';
import type { Deps } from '../deps.ts';
import { type Caller, type ShownToken, showToken, updateOwnAccount } from './tokens.ts';

export interface Me {
  readonly handle: string;
  readonly createdAt: string;
  readonly email?: string | null;
  readonly reveal: Reveal;
  readonly chat: boolean;
  readonly token: ShownToken;
}

export interface Preferences {
  readonly email?: string | null;
  readonly reveal?: Reveal;
  readonly chat?: boolean;
}

export function showMe({ account, grant }: Caller): Me {
  return {
    handle: account.handle,
    createdAt: formatInstant(account.createdAt),
    email: allows(grant.scopes, 'account') ? (account.email?.address ?? null) : undefined,
    reveal: account.reveal,
    chat: account.chat,
    token: showToken(grant),
  };
}

export async function setPreferences(deps: Deps, caller: Caller, wishes: Preferences): Promise<Me | Refused> {
  const { email: address, ...rest } = wishes;
  const account = await updateOwnAccount(deps, caller, (current) => {
    if (address === undefined || address === current.email?.address) return { ...current, ...rest };
    return { ...current, ...rest, email: address ? { address, confirmed: false } : null };
  });
  return isRefused(account) ? account : showMe({ ...caller, account });
}
