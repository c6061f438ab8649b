import { allows } from '../../../shared/players/scopes.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { formatInstant } from '../../../shared/time/instant.ts';
import type { Account } from '../accounts/account.ts';
import { changeAddress, digestOf, stopOn } from '../accounts/addresses.ts';
import { type Caller, updateOwnAccount } from '../accounts/caller.ts';
import { MAIL_QUOTAS } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { spend } from '../platform/quota.ts';
import { askToConfirm } from './registration.ts';
import { type ShownToken, showToken } from './tokens.ts';

type Choices = Pick<Account, 'reveal' | 'chat' | 'mail' | 'timeZone' | 'theme'>;

export interface Me extends Choices {
  readonly handle: string;
  readonly createdAt: string;
  readonly email?: string | null;
  readonly emailConfirmed: boolean;
  readonly token: ShownToken;
}

export function showMe({ account, grant }: Caller): Me {
  const { handle, email, reveal, chat, mail, timeZone, theme } = account;
  return {
    handle,
    createdAt: formatInstant(account.createdAt),
    email: allows(grant.scopes, 'account') ? (email?.address ?? null) : undefined,
    emailConfirmed: email?.confirmed ?? false,
    ...{ reveal, chat, mail, timeZone, theme },
    token: showToken(grant),
  };
}

/** Giving an address that is not confirmed sends its confirmation, again if need be. */
export async function setPreferences(
  deps: Deps,
  caller: Caller,
  wishes: Partial<Choices> & { email?: string | null },
): Promise<Me | Refused> {
  const { email: address, ...choices } = wishes;
  if (choices.theme && !deps.settings.themes.some(({ id }) => id === choices.theme)) {
    return refuse('invalid_request', 'There is no such theme. GET /v1/themes lists them.');
  }
  const isUnconfirmed = address && (address !== caller.account.email?.address || !caller.account.email.confirmed);
  const throttled = isUnconfirmed && (await spend(deps, MAIL_QUOTAS.requests, caller.account.handle));
  if (throttled) return throttled;
  const account = await updateOwnAccount(deps, caller, (current) => {
    if (address === undefined || address === current.email?.address) return { ...current, ...choices };
    return { ...current, ...choices, email: address ? { address, confirmed: false } : null };
  });
  if (isRefused(account)) return account;
  if (isUnconfirmed) await askToConfirm(deps, account);
  // An address's own player, asking for mail anew, lifts a stop that a bounce or complaint put on it.
  const digest =
    account.email?.confirmed && choices.mail && choices.mail !== 'none' ? digestOf(account.email.address) : null;
  if (digest && (await stopOn(deps, digest))) await changeAddress(deps, digest, { stopped: undefined });
  return showMe({ ...caller, account });
}
