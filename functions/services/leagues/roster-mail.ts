import type { LeagueEvent } from '../../../shared/league/events.ts';
import type { League } from '../../../shared/league/state.ts';
import type { Logged } from '../../../shared/time/instant.ts';
import { letterKey, type OwedLetter, oweLetter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import type { Checklist } from '../platform/logs/checklist.ts';
import { type Contact, uploadedContacts } from './contacts.ts';

/** The first row with an address gets the letter whose id comes from that alone, and any other row one of its own. */
async function mailRow(
  deps: Deps,
  league: League,
  by: string,
  { ref, name, language }: Contact,
  address: string,
): Promise<void> {
  const letter = {
    kind: 'invitation',
    by,
    address,
    to: { league: league.id, ref },
    name: name ?? undefined,
    language,
  } as const;
  const id = derivedId(league.secret, address);
  await oweLetter(deps, id, letter);
  const stored = (await deps.table.get<OwedLetter>(letterKey(id)))?.value.letter;
  const isAnothers = stored?.kind === 'invitation' && 'ref' in stored.to && stored.to.ref !== ref;
  if (isAnothers) await oweLetter(deps, derivedId(league.secret, address, ref), letter);
}

/** Each row with an address and no known handle gets one mail, however often it is uploaded. */
export async function mailInvitations(
  deps: Deps,
  league: League,
  { seq, by, upload, invitations }: Logged<Extract<LeagueEvent, { type: 'invited' }>>,
  checklist: Checklist,
): Promise<void> {
  const byLink = new Set(invitations.filter(({ player }) => !player).map(({ ref }) => ref));
  const contacts = upload ? await uploadedContacts(deps, league.id, upload) : [];
  const rows = contacts.flatMap((contact) =>
    contact.email && byLink.has(contact.ref) ? [{ id: contact.ref, contact, address: contact.email }] : [],
  );
  await checklist.each(seq, 'mail', rows, ({ contact, address }) => mailRow(deps, league, by, contact, address));
}
