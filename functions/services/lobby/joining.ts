import { declineInvitation } from '../../../shared/game/commands/seating.ts';
import { decide, notAPlayer } from '../../../shared/game/decide.ts';
import type { Created } from '../../../shared/game/events.ts';
import { opponentIn, type Summary, type View } from '../../../shared/game/shown.ts';
import { type Game, sideOf } from '../../../shared/game/state.ts';
import { USUAL_WAIT } from '../../../shared/game/terms.ts';
import { summaryOf, viewOf } from '../../../shared/game/view.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { bySide, opposite } from '../../../shared/rules/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { type Account, activeAccount } from '../accounts/account.ts';
import { checkUnblocked } from '../accounts/blocking.ts';
import { type FetchedGame, GAME_LOG, HEAD, visibleGame } from '../games/game-log.ts';
import { fetchGame } from '../games/reading.ts';
import { transactInTime } from '../games/timekeeping.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import { transact } from '../platform/logs/transact.ts';
import { readCode, signCode } from '../platform/signed-codes.ts';
import { checkGameLimit } from './game-limit.ts';

const MAX_REMATCH_OFFERS = 3;
const LINK = 'game invitation';

/** Why a player may not begin a game with this game's other player; null if they may. */
async function checkOpponent(deps: Deps, game: Game, account: Account): Promise<Refused | null> {
  const opponent = opponentIn(summaryOf(game, null), account.handle);
  const other = opponent && (await activeAccount(deps, opponent));
  if (!other) return refuse('not_open', phrase('seat.opponent_gone'));
  return checkUnblocked(account, other) ?? checkGameLimit(deps, account.handle);
}

export async function joinGame(
  deps: Deps,
  fetched: FetchedGame,
  account: Account,
  hasLink = false,
): Promise<View | Refused> {
  const head = await transactInTime(deps, fetched, async (game, now) => {
    const decision = decide(game, account.handle, { type: 'join', hasLink }, now);
    if (isRefused(decision) || decision.length === 0) return decision;
    return (await checkOpponent(deps, game, account)) ?? decision;
  });
  return isRefused(head) ? head : viewOf(head.state, account.handle);
}

/** For the addressee of an invitation by mail, who may have no account. */
export async function declineByLink(deps: Deps, fetched: FetchedGame): Promise<Refused | null> {
  const head = await transactInTime(deps, fetched, declineInvitation);
  return isRefused(head) ? head : null;
}

export async function invitationLink(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
): Promise<{ code: string; url: string } | Refused> {
  const game = visibleGame(fetched, player);
  if (isRefused(game)) return game;
  if (!sideOf(game, player)) return notAPlayer();
  if (!game.invitation || game.finished) return refuse('not_open', phrase('seat.none_open'));
  if (typeof game.invitation.to === 'object') return refuse('not_open', phrase('seat.kept_for_named'));
  const code = await signCode(deps, LINK, game.id);
  return { code, url: `${deps.settings.publicUrl}/join/${code}` };
}

/** The game that a link's code opens; null if the code is not a game's. */
export async function gameOfLink(deps: Deps, code: string): Promise<FetchedGame | null> {
  const id = await readCode(deps, LINK, code);
  return id ? fetchGame(deps, id) : null;
}

/** What a link shows before it is used. Once the seat is taken it shows no more than the game's id would. */
export function previewGame(fetched: FetchedGame, viewer: string | null): Summary | Refused {
  const waiting = fetched[HEAD]?.state;
  const game = waiting?.invitation ? waiting : visibleGame(fetched, viewer);
  return isRefused(game) ? refuse('not_found', phrase('invitation.used')) : summaryOf(game, viewer);
}

/** Offers the same game again with the sides swapped. Both players arrive at one id, so the second to ask joins it. */
export async function rematch(deps: Deps, fetched: FetchedGame, account: Account): Promise<View | Refused> {
  const old = visibleGame(fetched, account.handle);
  if (isRefused(old)) return old;
  const side = sideOf(old, account.handle);
  if (!side) return notAPlayer();
  const opponent = old.seats[opposite(side)].player;
  if (!old.finished || !opponent) return refuse('not_finished', phrase('rematch.too_early'));

  for (let offer = 1; offer <= MAX_REMATCH_OFFERS; offer++) {
    const id = derivedId('rematch', old.id, offer);
    const head = await transact(deps, GAME_LOG, id, async (game, now) => {
      if (game) return [];
      const created: Created = {
        type: 'created',
        id,
        terms: old.terms,
        seats: bySide((each) => (each === side ? null : account.handle)),
        invitation: { to: { player: opponent }, expiresAt: now + USUAL_WAIT },
        rematchOf: old.id,
      };
      return (await checkOpponent(deps, old, account)) ?? [created];
    });
    if (isRefused(head)) return head;
    if (head.state.invitation && head.state.finished) continue;
    if (sideOf(head.state, account.handle)) return viewOf(head.state, account.handle);
    return joinGame(deps, { id, [HEAD]: head }, account);
  }
  return refuse('limit_reached', phrase('rematch.limit', { most: MAX_REMATCH_OFFERS }));
}
