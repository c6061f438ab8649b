import { levelOf } from '../../../shared/computer/levels.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import type { Game } from '../../../shared/game/state.ts';
import type { Reveal } from '../../../shared/game/terms.ts';
import {
  columnOf,
  type Draft,
  type Rank,
  rowOf,
  SIDES,
  SQUARES,
  type Square,
  squareAt,
  standing,
  WIDTH,
} from '../../../shared/rules/index.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import { playerKey } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { forAll } from '../platform/for-all.ts';
import { derivedId } from '../platform/ids.ts';

export const WARNING_CODES = ['in_play', 'shown'] as const;
const MAX_WARNINGS = 10;

interface Use {
  readonly game: string;
  /** Null while the game runs. */
  readonly shownTo: Reveal | null;
}

export interface Warning {
  readonly code: (typeof WARNING_CODES)[number];
  readonly game: string;
  readonly detail: Phrase;
}

/** Names a setup by its pieces as Red would have them. Its mirror image has the same name, as it hides no better. */
function usePrefix(pieces: readonly { square: Square; rank: Rank }[]): string {
  const written = (column: (square: Square) => number): string =>
    pieces
      .map(({ square, rank }) => `${squareAt(column(square), rowOf(square))} ${rank}`)
      .sort()
      .join();
  const images = [written(columnOf), written((square) => WIDTH - 1 - columnOf(square))];
  return `use#${derivedId(...images.sort())}#`;
}

/** Notes, for each player, that this game uses their setup, and who has been shown it. */
export async function recordSetupUse(deps: Deps, game: Game, events: readonly GameEvent[]): Promise<void> {
  const { position } = game;
  if (!position || !events.some(({ type }) => ['started', 'finished', 'reveal_changed'].includes(type))) return;
  const all = [...position.board, ...position.fallen];
  await forAll(SIDES, async (side) => {
    const { player, reveal } = game.seats[side];
    const pieces = all.flatMap((piece) =>
      piece?.side === side
        ? [{ square: side === 'red' ? piece.home : SQUARES.length - 1 - piece.home, rank: piece.rank }]
        : [],
    );
    if (!player || levelOf(player)) return;
    const value: Use = { game: game.id, shownTo: game.finished ? reveal : null };
    await deps.table.advance({
      pk: playerKey(player),
      sk: usePrefix(pieces) + game.id,
      value,
      version: game.seq,
    });
  });
}

export async function warningsOn(deps: Deps, player: string, setup: Draft): Promise<Warning[]> {
  const warnings: Warning[] = [];
  const range = { prefix: usePrefix(standing(setup, 'red')), pageSize: MAX_WARNINGS };
  for await (const { value } of deps.table.query<Use>(playerKey(player), range)) {
    const { game, shownTo } = value;
    if (shownTo === null) {
      warnings.push({ code: 'in_play', game, detail: phrase('warning.in_play') });
    } else if (shownTo !== 'nobody') {
      warnings.push({ code: 'shown', game, detail: phrase('warning.shown', { audience: shownTo }) });
    }
    if (warnings.length === MAX_WARNINGS) break;
  }
  return warnings;
}
