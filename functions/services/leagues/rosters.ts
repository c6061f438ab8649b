import { checkEntryOpen, checkOrganizer } from '../../../shared/league/entry.ts';
import type { Invitation } from '../../../shared/league/events.ts';
import type { Mapping } from '../../../shared/league/roster/columns.ts';
import { PeopleIndex } from '../../../shared/league/roster/people.ts';
import { type Listed, type Person, type Roster, readRoster } from '../../../shared/league/roster/roster.ts';
import { LEAGUE_LIMITS } from '../../../shared/league/settings.ts';
import { entrantOf, type League } from '../../../shared/league/state.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import type { Language } from '../../../shared/words/languages.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { type Account, findAccount } from '../accounts/account.ts';
import { eitherBlocks } from '../accounts/blocking.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { randomId } from '../platform/ids.ts';
import { giving } from '../platform/logs/transact.ts';
import { type Contact, contactsOf, declinedRefs, invitationUrl, storeContacts } from './contacts.ts';
import { commandFor } from './deciding.ts';
import { organizedLeague } from './league-log.ts';

export interface RosterEntry extends Omit<Listed, 'line'> {
  readonly line?: number;
  readonly status: 'invited' | 'already_invited' | 'joined' | 'declined';
  /** For someone who was not found by handle. */
  readonly link: string | null;
}

export type RosterReport = Omit<Roster, 'people'> & {
  readonly items: readonly RosterEntry[];
  readonly dryRun: boolean;
  readonly next: null;
};

interface Planned {
  readonly person: Listed;
  readonly invitation: Invitation;
  readonly earlier?: League['invitations'][number];
  readonly isChanged: boolean;
}

/** Only a row's own handle is looked up, never its address, so an upload cannot tell whose an address is. */
async function handlesOf(deps: Deps, organizer: Account, people: readonly Person[]): Promise<Map<Person, string>> {
  const found = new Map<Person, string>();
  await forAll(
    people,
    async (person) => {
      const account = person.handle ? await findAccount(deps, person.handle) : null;
      if (account && !eitherBlocks(organizer, account)) found.set(person, account.handle);
    },
    16,
  );
  return found;
}

function plan(league: League, unclaimed: PeopleIndex<Contact>, person: Listed, player: string | undefined): Planned {
  const contact = unclaimed.take(person);
  const earlier = league.invitations.find((other) =>
    contact ? other.ref === contact.ref : player && other.player === player,
  );
  const { seed, rating, division, team } = person;
  const placing = {
    seed: seed ?? undefined,
    rating: rating ?? undefined,
    division: division ?? undefined,
    team: team ?? undefined,
  };
  const again = earlier && (earlier.player || !player) ? true : undefined;
  const invitation: Invitation = {
    ref: earlier?.ref ?? randomId(),
    player: earlier?.player ?? player,
    ...placing,
    again,
  };
  const facts = (one?: Invitation, who?: Person): string =>
    JSON.stringify([one?.player, one?.seed, one?.rating, one?.division, one?.team, who?.name, who?.email, who?.handle]);
  return { person, invitation, earlier, isChanged: facts(invitation, person) !== facts(earlier, contact) };
}

async function planAll(
  deps: Deps,
  league: League,
  roster: Roster,
  handles: ReadonlyMap<Person, string>,
): Promise<Planned[] | Refused> {
  const contacts = new PeopleIndex<Contact>();
  for (const contact of await contactsOf(deps, league)) contacts.add(contact);
  const planned = roster.people.map((person) => plan(league, contacts, person, handles.get(person)));
  const total = league.invitations.length + planned.filter(({ earlier }) => !earlier).length;
  if (total > LEAGUE_LIMITS.invitations) return tooMany(total);
  if (league.uploads.length >= LEAGUE_LIMITS.uploads)
    return refuse('limit_reached', phrase('roster.uploads', { most: LEAGUE_LIMITS.uploads }));
  return checkEntryOpen(league) ?? planned;
}

function hasJoined(league: League, { player, holder }: { player?: string; holder?: string }): boolean {
  return Boolean(player ? entrantOf(league, player) : holder);
}

function tooMany(count: number): Refused {
  return refuse('limit_reached', phrase('roster.too_many', { count, most: LEAGUE_LIMITS.invitations }));
}

export async function uploadRoster(
  deps: Deps,
  id: string,
  organizer: Account,
  file: Uint8Array,
  { dryRun, language, ...mapping }: Mapping & { dryRun: boolean; language?: Language },
): Promise<RosterReport | Refused> {
  const found = await organizedLeague(deps, id, organizer.handle);
  if (isRefused(found)) return found;
  const roster = readRoster(file, mapping, found.settings.divisions);
  if (isRefused(roster)) return roster;
  if (roster.people.length > LEAGUE_LIMITS.invitations) return tooMany(roster.people.length);
  const handles = await handlesOf(deps, organizer, roster.people);

  const done = await commandFor(deps, id, async (state) => {
    const planned = checkOrganizer(state, organizer.handle) ?? (await planAll(deps, state, roster, handles));
    if (isRefused(planned)) return planned;
    const changed = dryRun ? [] : planned.filter(({ isChanged }) => isChanged);
    if (changed.length === 0) return giving(planned, []);
    // Names and addresses are stored aside, where they count for nothing until this one commit adopts them.
    const upload = await storeContacts(
      deps,
      state,
      changed.map(({ person: { name, email, handle }, invitation: { ref } }) => ({
        ref,
        name,
        email,
        handle,
        language,
      })),
    );
    const invitations = changed.map(({ invitation }) => invitation);
    return giving(planned, [{ type: 'invited', by: organizer.handle, upload, invitations }]);
  });
  if (isRefused(done)) return done;
  const { league, value: planned } = done;

  const items = planned.map(async ({ person, invitation, earlier }): Promise<RosterEntry> => {
    const joined = hasJoined(league, { ...earlier, ...invitation });
    const link =
      invitation.player || (dryRun && !earlier) ? null : await invitationUrl(deps, league.id, invitation.ref);
    return { ...person, status: joined ? 'joined' : earlier ? 'already_invited' : 'invited', link };
  });
  return { items: await Promise.all(items), next: null, dryRun, columns: roster.columns, replaced: roster.replaced };
}

/** Everyone who has been invited. Someone who came by link is shown as joined, but not under which handle. */
export async function listRoster(deps: Deps, id: string, by: string): Promise<RosterEntry[] | Refused> {
  const league = await organizedLeague(deps, id, by);
  if (isRefused(league)) return league;
  const contacts = new Map((await contactsOf(deps, league)).map((contact) => [contact.ref, contact]));
  const declined = await declinedRefs(deps, league);
  return Promise.all(
    league.invitations.map(
      async ({ ref, player, holder, seed = null, rating = null, division = null, team = null }) => {
        const { name, email, handle } = contacts.get(ref) ?? { name: null, email: null, handle: player ?? null };
        const status = hasJoined(league, { player, holder }) ? 'joined' : declined.has(ref) ? 'declined' : 'invited';
        return {
          name,
          email,
          handle,
          seed,
          rating,
          division,
          team,
          status,
          link: player ? null : await invitationUrl(deps, league.id, ref),
        } as const;
      },
    ),
  );
}
