import { afterPeriod, type RatedGame, type Rating, UNRATED } from '../../../shared/ratings/glicko.ts';
import { VARIANTS, type Variant } from '../../../shared/rules/index.ts';
import { formatInstant, type Instant } from '../../../shared/time/instant.ts';
import { type Key, sortable } from '../../adapters/table/item.ts';
import { findAccount, playerKey } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { collect, type Page, type PageRequest, pageOf, pageOfList } from '../platform/paging.ts';

const PROVISIONAL_ABOVE = 110;

/** One item for each player and rated game, so that a game counts once however often it is reported. */
export interface Counted extends RatedGame {
  /** Null for a private game. */
  readonly game: string | null;
  readonly at: Instant;
}

interface Current extends Rating {
  readonly player: string;
  readonly variant: Variant;
  readonly games: number;
}

export interface ShownRating {
  readonly player: string;
  readonly variant: Variant;
  readonly rating: number;
  readonly deviation: number;
  readonly games: number;
  readonly provisional: boolean;
}

export interface HistoryEntry extends Pick<ShownRating, 'rating' | 'deviation'> {
  readonly game: string | null;
  readonly at: string;
  readonly score: number;
}

function ratingKey(player: string, variant: Variant): Key {
  return { pk: playerKey(player), sk: `rating#${variant}` };
}

function show({ player, variant, rating, deviation, games }: Current): ShownRating {
  return {
    player,
    variant,
    rating: Math.round(rating),
    deviation: Math.round(deviation),
    games,
    provisional: deviation > PROVISIONAL_ABOVE,
  };
}

export async function ratingOf(deps: Deps, player: string, variant: Variant): Promise<RatedGame['opponent']> {
  const { rating, deviation } = (await deps.table.get<Current>(ratingKey(player, variant)))?.value ?? UNRATED;
  return { rating, deviation };
}

/** A rating is the fold of a player's games in order of ending, each a rating period of its own. */
async function fold(deps: Deps, player: string, variant: Variant): Promise<(Counted & { after: Rating })[]> {
  const games = await collect(deps.table.query<Counted>(playerKey(player), { prefix: `rated#${variant}#` }));
  let after = UNRATED;
  return games.map(({ value }) => {
    after = afterPeriod(after, [value]);
    return { ...value, after };
  });
}

export async function countGame(
  deps: Deps,
  player: string,
  variant: Variant,
  id: string,
  counted: Counted,
): Promise<void> {
  if (!(await findAccount(deps, player))) return;
  await deps.table.put({
    pk: playerKey(player),
    sk: `rated#${variant}#${sortable(counted.at, 14)}#${id}`,
    value: counted,
  });
  const history = await fold(deps, player, variant);
  const value: Current = { player, variant, games: history.length, ...(history.at(-1)?.after ?? UNRATED) };
  const order = `${sortable(Math.round(1e6 - value.rating * 100))}.${player}`;
  await deps.table.advance({
    ...ratingKey(player, variant),
    value,
    version: history.length,
    listing: { list: `ratings#${variant}`, order },
  });
}

export async function ratingsOf(deps: Deps, player: string): Promise<ShownRating[]> {
  const found = await Promise.all(VARIANTS.map((variant) => deps.table.get<Current>(ratingKey(player, variant))));
  return found.flatMap((item) => (item ? [show(item.value)] : []));
}

export async function ratingHistory(
  deps: Deps,
  player: string,
  variant: Variant,
  page: PageRequest,
): Promise<Page<HistoryEntry>> {
  const history = [...(await fold(deps, player, variant)).entries()].slice(Number(page.cursor) || 0);
  return pageOf(
    history,
    page.limit,
    ([place]) => String(place + 1),
    ([, { game, at, score, after }]) => {
      return {
        game,
        at: formatInstant(at),
        score,
        rating: Math.round(after.rating),
        deviation: Math.round(after.deviation),
      };
    },
  );
}

export async function leaderboard(deps: Deps, variant: Variant, page: PageRequest): Promise<Page<ShownRating>> {
  const { items, next } = await pageOfList<Current>(deps.table, `ratings#${variant}`, page);
  return { items: items.map(show), next };
}
