import type { Club, ClubLogEvent } from '../../../shared/clubs/club.ts';
import { checkClubOrganizer, evolveClub } from '../../../shared/clubs/club.ts';
import type { MemberEvent, Membership } from '../../../shared/clubs/membership.ts';
import { evolveMembership, noMembership } from '../../../shared/clubs/membership.ts';
import type { Refused } from '../../../shared/refusals/index.ts';
import { isRefused, refuse } from '../../../shared/refusals/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Deps } from '../platform/deps.ts';
import { ID_PATTERN } from '../platform/ids.ts';
import { jsonLog } from '../platform/logs/json-log.ts';
import { loadHead, logKey } from '../platform/logs/log.ts';

export const CLUB_LOG = jsonLog<Club, ClubLogEvent>('club', 1, evolveClub);

/** One log for each player and club. */
export const MEMBER_LOG = jsonLog<Membership, MemberEvent>('member', 1, evolveMembership);

export function clubKey(id: string): string {
  return logKey(CLUB_LOG, id);
}

export function memberId(club: string, player: string): string {
  return `${club}.${player.toLowerCase()}`;
}

export function noSuchClub(): Refused {
  return refuse('not_found', phrase('club.not_found'));
}

export async function findClub(deps: Deps, typedId: string): Promise<Club | Refused> {
  const id = typedId.toLowerCase();
  return (ID_PATTERN.test(id) ? (await loadHead(deps.table, CLUB_LOG, id))?.state : null) ?? noSuchClub();
}

export async function organizedClub(deps: Deps, id: string, player: string): Promise<Club | Refused> {
  const club = await findClub(deps, id);
  return isRefused(club) ? club : (checkClubOrganizer(club, player) ?? club);
}

export async function organizersOfClub(deps: Deps, id: string | null | undefined): Promise<readonly string[]> {
  const club = id ? await findClub(deps, id) : null;
  return club && !isRefused(club) ? club.organizers : [];
}

export async function membershipOf(deps: Deps, club: string, player: string): Promise<Membership> {
  return (await loadHead(deps.table, MEMBER_LOG, memberId(club, player)))?.state ?? noMembership(club, player);
}
