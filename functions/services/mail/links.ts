import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { LOST_RACE, untilWon } from '../../adapters/table/contention.ts';
import { revise } from '../../adapters/table/documents.ts';
import type { Item } from '../../adapters/table/item.ts';
import { type Account, findAccount, updateAccount } from '../accounts/account.ts';
import { confirmAddress, digestOf, ownerOf, unsubscribe } from '../accounts/addresses.ts';
import { fetchGame } from '../games/reading.ts';
import { gameInvitation, type Invitation, leagueInvitation } from '../invitations/invitations.ts';
import { joinLeague } from '../leagues/commands.ts';
import { joinGame } from '../lobby/joining.ts';
import { type Invited, type Letter, letterKey, MAIL_QUOTAS, type OwedLetter, oweLetter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId, randomId } from '../platform/ids.ts';
import { spend } from '../platform/quota.ts';
import { readCode, signCode } from '../platform/signed-codes.ts';
import { createAccount, type SignedIn, signedIn } from '../sign-in/registration.ts';
import { signInGrant, withGrant } from '../sign-in/tokens.ts';

const [LINK, UNSUBSCRIBE] = ['mail link', 'unsubscribe'];

type Linked = Extract<Letter, { address: string }>;

export interface LinkPreview extends Invitation {
  readonly purpose: Linked['kind'];
  /** The account that it concerns; null if accepting will make one. */
  readonly handle: string | null;
}

/** The code is after the `#`, so that fetching the address sends it nowhere. */
export async function linkTo(deps: Deps, letterId: string): Promise<string> {
  return `${deps.settings.publicUrl}/mail#${await signCode(deps, LINK, letterId)}`;
}

export async function unsubscribeLink(deps: Deps, address: string): Promise<string> {
  return `${deps.settings.publicUrl}/unsubscribe/${await signCode(deps, UNSUBSCRIBE, digestOf(address))}`;
}

function spent(): Refused {
  return refuse('not_found', 'This link has been used, or is too old.');
}

export async function unsubscribeByCode(deps: Deps, code: string): Promise<Refused | null> {
  const digest = await readCode(deps, UNSUBSCRIBE, code);
  if (digest) await unsubscribe(deps, digest);
  return digest ? null : refuse('not_found', 'This link is not whole.');
}

export async function linkedLetter(
  deps: Deps,
  id: string | null,
): Promise<{ item: Item<OwedLetter>; letter: Linked } | Refused> {
  const item = id ? await deps.table.get<OwedLetter>(letterKey(id)) : null;
  const letter = item?.value.letter;
  return item && letter && 'address' in letter && !item.value.used && (item.expiresAt ?? 0) > deps.now()
    ? { item, letter }
    : spent();
}

export async function describeInvited(deps: Deps, to: Invited, viewer: string | null): Promise<Invitation | Refused> {
  return 'game' in to
    ? gameInvitation(await fetchGame(deps, to.game), viewer)
    : leagueInvitation(deps, to.league, viewer);
}

export async function previewLink(deps: Deps, code: string): Promise<LinkPreview | Refused> {
  const found = await linkedLetter(deps, await readCode(deps, LINK, code));
  if (isRefused(found)) return found;
  const { letter } = found;
  if (letter.kind !== 'invitation') return { purpose: letter.kind, handle: letter.player };
  const handle = (await ownerOf(deps, digestOf(letter.address)))?.handle ?? null;
  const invited = await describeInvited(deps, letter.to, handle);
  return isRefused(invited) ? invited : { purpose: letter.kind, handle, ...invited };
}

/** The address's account, made if there is none. A handle that we choose derives from the letter, so a repeat finds it. */
async function accountFor(
  deps: Deps,
  id: string,
  address: string,
  wanted: string | undefined,
): Promise<Account | Refused> {
  const owner = await ownerOf(deps, digestOf(address));
  if (owner) return owner;
  const handle = wanted ?? `player-${derivedId(id).slice(0, 8)}`;
  const earlier = await findAccount(deps, handle);
  const email = { address, confirmed: false };
  const account =
    !wanted && earlier?.email?.address === address
      ? earlier
      : await createAccount(deps, { handle, network: digestOf(address) }, { email });
  return isRefused(account) ? account : confirmAddress(deps, account.handle, address);
}

/** Confirms the address, makes the account and joins, all as far as they have not been done. */
export async function acceptByMail(
  deps: Deps,
  id: string,
  letter: Extract<Letter, { kind: 'invitation' }>,
  handle?: string,
): Promise<Account | Refused> {
  const { to, address } = letter;
  const invited = await describeInvited(deps, to, (await ownerOf(deps, digestOf(address)))?.handle ?? null);
  if (isRefused(invited)) return invited;
  if (invited.game && !invited.game.you && invited.game.status !== 'open')
    return refuse('not_open', 'This game no longer has an open seat.');
  const account = await accountFor(deps, id, address, handle);
  if (isRefused(account)) return account;
  const player = account.handle;
  const joined =
    'game' in to
      ? await joinGame(deps, await fetchGame(deps, to.game), account, true)
      : await joinLeague(deps, to.league, player, { ref: to.ref });
  const text = isRefused(joined)
    ? joined.detail
    : 'name' in joined
      ? `You have joined ${joined.name}, as ${player}. You will get a mail when your first game begins.`
      : `You have joined, as ${player}.`;
  await oweLetter(deps, derivedId(id, 'welcome'), {
    kind: 'answer',
    player,
    text,
    game: 'game' in to && !isRefused(joined) ? to.game : undefined,
  });
  return isRefused(joined) ? joined : account;
}

/** What pressing a link's button does. A link signs in once. */
export async function useLink(
  deps: Deps,
  code: string,
  handle?: string,
): Promise<{ signedIn: SignedIn | null } | Refused> {
  const id = await readCode(deps, LINK, code);
  const found = await linkedLetter(deps, id);
  if (isRefused(found)) return found;
  const { letter, item } = found;
  if (letter.kind === 'confirm') {
    const confirmed = await confirmAddress(deps, letter.player, letter.address);
    return isRefused(confirmed) ? confirmed : { signedIn: null };
  }
  const owner =
    letter.kind === 'invitation'
      ? await acceptByMail(deps, item.value.id, letter, handle)
      : await ownerOf(deps, digestOf(letter.address));
  if (!owner || isRefused(owner)) return owner ?? spent();
  return untilWon(async () => {
    const fresh = await linkedLetter(deps, id);
    if (isRefused(fresh)) return fresh;
    const { value, expiresAt } = fresh.item;
    if (!(await revise(deps.table, fresh.item, { value: { ...value, used: true }, dueAt: expiresAt })))
      return LOST_RACE;
    const grant = signInGrant('Sign-in by mail', deps.now());
    const account = await updateAccount(deps, owner.handle, (current) => withGrant(current, grant));
    return isRefused(account) ? account : { signedIn: await signedIn(deps, account, grant) };
  });
}

/** It answers the same whether or not the address has an account. */
export async function requestSignIn(deps: Deps, address: string, network: string): Promise<Refused | null> {
  if (!deps.settings.mailDomain) return refuse('not_found', 'This service sends no mail.');
  const throttled = await spend(deps, MAIL_QUOTAS.requests, network);
  const owner = throttled ? null : await ownerOf(deps, digestOf(address));
  if (owner?.email)
    await oweLetter(deps, randomId(), { kind: 'sign_in', player: owner.handle, address: owner.email.address });
  return throttled;
}
