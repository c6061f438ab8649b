import { notAPlayer } from '../../../shared/game/decide.ts';
import type { GameRecord, ShownEvent, View } from '../../../shared/game/shown.ts';
import { recordOf, showEvent, viewOf } from '../../../shared/game/view.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import type { Side } from '../../../shared/rules/index.ts';
import type { Deps } from '../deps.ts';
import { ID_PATTERN } from '../ids.ts';
import { loadHead, readEvents } from '../logs/log.ts';
import { collect, type Page, pageOf, type Stretch } from '../paging.ts';
import { type FetchedGame, GAME_LOG, HEAD, visibleGame } from './game-log.ts';

export type { FetchedGame };

export async function fetchGame(deps: Deps, typedId: string): Promise<FetchedGame> {
  const id = typedId.toLowerCase();
  return { id, [HEAD]: ID_PATTERN.test(id) ? await loadHead(deps.table, GAME_LOG, id) : null };
}

export function viewGame(fetched: FetchedGame, viewer: string | null): View | Refused {
  const game = visibleGame(fetched, viewer);
  return isRefused(game) ? game : viewOf(game, viewer);
}

/** The view of a game in which the caller must have a seat. */
export function seatedView(fetched: FetchedGame, player: string): (View & { readonly you: Side }) | Refused {
  const view = viewGame(fetched, player);
  if (isRefused(view)) return view;
  return view.you ? { ...view, you: view.you } : notAPlayer();
}

export async function listEvents(
  deps: Deps,
  fetched: FetchedGame,
  viewer: string | null,
  { after, limit }: Stretch,
): Promise<Page<ShownEvent> | Refused> {
  const game = visibleGame(fetched, viewer);
  if (isRefused(game)) return game;
  const events = after < game.seq ? readEvents(deps.table, GAME_LOG, game.id, { after, pageSize: limit + 4 }) : [];
  return pageOf(
    events,
    limit,
    ({ seq }) => String(seq),
    (event) => showEvent(game, event, viewer),
  );
}

export async function gameRecord(
  deps: Deps,
  fetched: FetchedGame,
  viewer: string | null,
): Promise<GameRecord | Refused> {
  const game = visibleGame(fetched, viewer);
  if (isRefused(game)) return game;
  return recordOf(game, game.finished ? await collect(readEvents(deps.table, GAME_LOG, game.id)) : [], viewer);
}
