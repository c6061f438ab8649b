import type { Person } from '../../../shared/league/roster/roster.ts';
import type { League } from '../../../shared/league/state.ts';
import type { Language } from '../../../shared/words/languages.ts';
import { isSameAddress } from '../accounts/addresses.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { ID_LENGTH, randomId } from '../platform/ids.ts';
import { collect } from '../platform/paging.ts';
import { readCode, signCode } from '../platform/signed-codes.ts';
import { leagueKey } from './league-log.ts';

const CONTACTS_IN_AN_ITEM = 200;
const LINK = 'league invitation';

/** Who an invitation is for, as the roster had it. This is personal, so it is kept out of the league's log. */
export interface Contact extends Person {
  readonly ref: string;
  readonly language?: Language;
}

/** Stores a roster's people, and gives the id by which a commit can adopt them. */
export async function storeContacts(deps: Deps, league: League, contacts: readonly Contact[]): Promise<string> {
  const upload = randomId();
  const parts = Array.from({ length: Math.ceil(contacts.length / CONTACTS_IN_AN_ITEM) }, (_, part) => part);
  await forAll(parts, (part) => {
    const value = contacts.slice(part * CONTACTS_IN_AN_ITEM, (part + 1) * CONTACTS_IN_AN_ITEM);
    return deps.table.put({ pk: leagueKey(league.id), sk: `roster#${upload}#${part}`, value });
  });
  return upload;
}

export async function uploadedContacts(deps: Deps, league: string, upload: string): Promise<Contact[]> {
  const parts = await collect(deps.table.query<Contact[]>(leagueKey(league), { prefix: `roster#${upload}#` }));
  return parts.flatMap(({ value }) => value);
}

/** The latest of each person, from all the uploads that the league has adopted. */
export async function contactsOf(deps: Deps, league: League): Promise<Contact[]> {
  const uploads = await Promise.all(league.uploads.map((upload) => uploadedContacts(deps, league.id, upload)));
  return [...new Map(uploads.flat().map((contact) => [contact.ref, contact])).values()];
}

/** A no only informs the organizer, and a later yes still joins. So it stays out of the league's log. */
export function noteDeclined(deps: Deps, league: string, ref: string): Promise<void> {
  return deps.table.put({ pk: leagueKey(league), sk: `declined#${ref}`, value: ref });
}

export async function declinedRefs(deps: Deps, league: League): Promise<Set<string>> {
  const notes = await collect(deps.table.query<string>(leagueKey(league.id), { prefix: 'declined#' }));
  return new Set(notes.map(({ value }) => value));
}

export async function invitationUrl(deps: Deps, league: string, ref: string): Promise<string> {
  return `${deps.settings.publicUrl}/join/${await signCode(deps, LINK, league + ref)}`;
}

export async function invitationOfLink(deps: Deps, code: string): Promise<{ league: string; ref: string } | null> {
  const payload = await readCode(deps, LINK, code);
  return payload ? { league: payload.slice(0, ID_LENGTH), ref: payload.slice(ID_LENGTH) } : null;
}

/** Who has taken an invitation, and the players whom the roster lists at its address in other rows, such as family. */
export async function standingOfInvitation(
  deps: Deps,
  league: League,
  ref: string,
): Promise<{ holder?: string; housemates: string[] }> {
  const contacts = await contactsOf(deps, league);
  const address = contacts.find((contact) => contact.ref === ref)?.email;
  const alike = new Set(
    contacts.filter(({ email }) => address && email && isSameAddress(email, address)).map((contact) => contact.ref),
  );
  const housemates = league.invitations.flatMap(
    (other) => (other.ref !== ref && alike.has(other.ref) && (other.holder ?? other.player)) || [],
  );
  return { holder: league.invitations.find((other) => other.ref === ref)?.holder, housemates };
}
