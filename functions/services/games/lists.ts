import { levelOf } from '../../../shared/computer/levels.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import { opponentIn, type Summary } from '../../../shared/game/shown.ts';
import { type Game, invitedPlayer } from '../../../shared/game/state.ts';
import type { Status } from '../../../shared/game/terms.ts';
import { summaryOf } from '../../../shared/game/view.ts';
import type { Refused } from '../../../shared/refusals/index.ts';
import { SIDES, type Variant } from '../../../shared/rules/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { type Item, newestFirst, sortable } from '../../adapters/table/item.ts';
import { type Account, findAccount, playerKey } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { logKey } from '../platform/logs/log.ts';
import { collect, type Page, type PageRequest, pageOfList } from '../platform/paging.ts';
import { noSuchPlayer } from '../ratings/public-profile.ts';
import { GAME_LOG } from './game-log.ts';

// A row is a game's summary at some `seq`. It only moves to a higher one, and leaves a list by losing its listing,
// never by being deleted: a slow reactor could otherwise bring an old row back.

const OPEN_GAMES = 'open-games';
const [UNFINISHED, FINISHED] = ['0.', '1.'];

export type Row = Item<Summary> & { readonly version: number };

function gamesOf(player: string): string {
  return `games#${player.toLowerCase()}`;
}

function orderOf({ id, deadline, finishedAt }: Summary): string {
  if (finishedAt) return `${FINISHED}${newestFirst(Date.parse(finishedAt))}.${id}`;
  return `${UNFINISHED}${deadline ? sortable(Date.parse(deadline), 14) : '~'}.${id}`;
}

function playerRow(game: Game, player: string): Row {
  const value = summaryOf(game, player);
  const listing =
    value.you || game.imported || !game.finished ? { list: gamesOf(player), order: orderOf(value) } : undefined;
  return { pk: playerKey(player), sk: `game#${game.id}`, value, version: game.seq, listing };
}

function lobbyRow(game: Game): Row {
  const isOpen = game.invitation?.to === 'anyone' && !game.finished;
  const listing = isOpen ? { list: OPEN_GAMES, order: `${newestFirst(game.createdAt)}.${game.id}` } : undefined;
  return { pk: logKey(GAME_LOG, game.id), sk: 'lobby', value: summaryOf(game, null), version: game.seq, listing };
}

/** The rows that a game should have after these events. */
export function rowsOf(game: Game, events: readonly GameEvent[]): Row[] {
  const players = [...SIDES.map((side) => game.seats[side].player), invitedPlayer(game), game.imported?.by];
  const wasOpen = game.invitation !== null || events.some(({ type }) => type === 'joined');
  return [
    ...players.flatMap((player) => (player && !levelOf(player) ? [playerRow(game, player)] : [])),
    ...(wasOpen && game.terms.visibility === 'public' ? [lobbyRow(game)] : []),
  ];
}

export interface GameFilter extends PageRequest {
  readonly turn?: 'mine' | 'theirs';
  readonly status?: Status | 'unfinished';
  readonly dueBefore?: Instant;
}

export function awaitsViewer({ you, waitingFor, status }: Summary): boolean {
  return you ? waitingFor.includes(you) : status === 'open';
}

/** Unfinished games by deadline, then finished ones from the newest. */
export function myGames(deps: Deps, player: string, filter: GameFilter): Promise<Page<Summary>> {
  const { turn, status, dueBefore } = filter;
  const prefix = status === 'finished' ? FINISHED : turn || status || dueBefore ? UNFINISHED : '';
  const wanted = (game: Summary): boolean =>
    (!turn || (!game.finishedAt && awaitsViewer(game) === (turn === 'mine'))) &&
    (!status || status === 'unfinished' || game.status === status) &&
    (!dueBefore || Date.parse(game.deadline ?? '') < dueBefore);
  return pageOfList(deps.table, gamesOf(player), filter, { prefix, wanted });
}

export async function unfinishedGames(deps: Deps, player: string): Promise<Summary[]> {
  return (await collect(deps.table.list<Summary>(gamesOf(player), { prefix: UNFINISHED }))).map(({ value }) => value);
}

export async function publicGames(deps: Deps, handle: string, page: PageRequest): Promise<Page<Summary> | Refused> {
  if (!(await findAccount(deps, handle))) return noSuchPlayer();
  const wanted = ({ visibility, result }: Summary): boolean => visibility === 'public' && result?.reason !== 'aborted';
  const { items, next } = await pageOfList(deps.table, gamesOf(handle), page, { prefix: FINISHED, wanted });
  // The cursor is the last game shown: the last row read could be a private game's.
  const last = items.at(-1);
  return { items: items.map((game) => ({ ...game, you: null })), next: next && last ? orderOf(last) : null };
}

export function openGames(
  deps: Deps,
  viewer: Account | undefined,
  filter: PageRequest & { readonly variant?: Variant },
): Promise<Page<Summary>> {
  const wanted = (game: Summary): boolean =>
    (!filter.variant || game.variant === filter.variant) &&
    Date.parse(game.deadline ?? '') > deps.now() &&
    !viewer?.blocked.includes(opponentIn(game, '') ?? '');
  return pageOfList(deps.table, OPEN_GAMES, filter, { wanted });
}
