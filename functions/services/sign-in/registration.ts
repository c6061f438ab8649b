import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { HOUR } from '../../../shared/time/duration.ts';
import { formatInstant } from '../../../shared/time/instant.ts';
import { type Account, accountKey, blankAccount, findAccount, type Grant } from '../accounts/account.ts';
import { oweLetter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { randomId, randomSecret } from '../platform/ids.ts';
import { type Quota, spend } from '../platform/quota.ts';
import { signToken } from './jwt.ts';
import { signInGrant } from './tokens.ts';

export const REGISTRATIONS: Quota = {
  name: 'registration',
  count: 60,
  per: HOUR,
  detail: 'Too many accounts have been made from your network address.',
};

/** Registration is closed while this item exists. */
export const REGISTRATION_CLOSED = { pk: 'service', sk: 'registration-closed' } as const;

export interface Newcomer {
  readonly handle: string;
  readonly email?: string;
  readonly timeZone?: string;
  /** Where the request came from, as limits count it. */
  readonly network: string;
}

export interface SignedIn {
  readonly player: { readonly handle: string };
  readonly token: string;
  readonly expiresAt: string;
}

export async function signedIn(deps: Deps, { handle }: Account, grant: Grant): Promise<SignedIn> {
  return { player: { handle }, token: await signToken(deps, handle, grant), expiresAt: formatInstant(grant.expiresAt) };
}

export async function createAccount(
  deps: Deps,
  { handle, email, timeZone, network }: Newcomer,
  contents: Partial<Account>,
): Promise<Account | Refused> {
  if (await deps.table.get(REGISTRATION_CLOSED))
    return refuse('registration_closed', 'This service takes no new players just now.');
  const taken = refuse('handle_taken', `The handle ${handle} is taken. Choose another.`);
  // Looked for first, so that trying out handles does not use up the quota.
  if (await findAccount(deps, handle)) return taken;
  const throttled = await spend(deps, REGISTRATIONS, network);
  if (throttled) return throttled;
  const blank = blankAccount(handle, deps.now(), randomSecret());
  const account: Account = {
    ...blank,
    email: email ? { address: email, confirmed: false } : null,
    timeZone: timeZone ?? blank.timeZone,
    ...contents,
  };
  return (await deps.table.create({ ...accountKey(handle), value: account, version: 1 })) ? account : taken;
}

export async function askToConfirm(deps: Deps, { handle, email }: Account): Promise<void> {
  if (email && !email.confirmed)
    await oweLetter(deps, randomId(), { kind: 'confirm', player: handle, address: email.address });
}

export async function register(deps: Deps, newcomer: Newcomer): Promise<SignedIn | Refused> {
  const grant = signInGrant('Registration', deps.now());
  const account = await createAccount(deps, newcomer, { grants: [grant] });
  if (isRefused(account)) return account;
  await askToConfirm(deps, account);
  return signedIn(deps, account, grant);
}
