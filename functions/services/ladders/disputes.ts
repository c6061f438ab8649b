import type { Club } from '../../../shared/clubs/club.ts';
import type { ShownDispute } from '../../../shared/moderation/dispute.ts';
import type { Refused } from '../../../shared/refusals/index.ts';
import { isRefused, refuse } from '../../../shared/refusals/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { Message } from '../chat/chat.ts';
import { messagesOf } from '../chat/chat.ts';
import { organizedClub } from '../clubs/club-log.ts';
import { fetchGame, seatedView } from '../games/reading.ts';
import type { Deps } from '../platform/deps.ts';
import type { Page, Stretch } from '../platform/paging.ts';
import { pageOf } from '../platform/paging.ts';
import { closeReports, reportsAt, reportsOf } from '../reports/reports.ts';

// A ladder has no organizers of its own, so a dispute about one of its games goes to its club's.

const DISPUTES_SHOWN = 200;

export async function clubDisputes(
  deps: Deps,
  id: string,
  by: string,
  onlyOpen = false,
): Promise<readonly ShownDispute[] | Refused> {
  const club = await organizedClub(deps, id, by);
  if (isRefused(club)) return club;
  return (
    await pageOf(
      reportsAt(deps, club.id, onlyOpen),
      DISPUTES_SHOWN,
      ({ game }) => game,
      (dispute) => dispute,
    )
  ).items;
}

async function disputingClub(deps: Deps, id: string, by: string, game: string): Promise<Club | Refused> {
  const club = await organizedClub(deps, id, by);
  if (isRefused(club)) return club;
  return (await reportsOf(deps, game)).some((report) => report.club === club.id)
    ? club
    : refuse('not_found', phrase('dispute.none'));
}

export async function clubDisputedChat(
  deps: Deps,
  id: string,
  by: string,
  game: string,
  stretch: Stretch,
): Promise<Page<Message> | Refused> {
  const club = await disputingClub(deps, id, by, game);
  return isRefused(club) ? club : messagesOf(deps, game, stretch);
}

export async function closeClubDisputes(
  deps: Deps,
  id: string,
  by: string,
  game: string,
  text: string,
): Promise<Refused | null> {
  const club = await disputingClub(deps, id, by, game);
  if (isRefused(club)) return club;
  const isOwn = !isRefused(seatedView(await fetchGame(deps, game), by));
  return isOwn ? refuse('own_ruling', phrase('ruling.own_game')) : closeReports(deps, game, club.id, by, text);
}
