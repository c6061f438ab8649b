import { isRefused, refuse } from '../../refusals/index.ts';
import { bySide, opposite, parseSetup, type Setup, type Side, setupRows, standing } from '../../rules/index.ts';
import { phrase } from '../../words/phrase.ts';
import type { SetUp } from '../events.ts';
import { commitmentOver, seal } from '../seal.ts';
import type { Game } from '../state.ts';
import { REVEALS, type Reveal } from '../terms.ts';
import { type Decision, gameOver } from './decision.ts';

const MAX_SETUPS_PER_SIDE = 50;

export interface SetupOffer {
  readonly rows: string | readonly string[];
  readonly reveal: Reveal;
  /** Fresh from a secure generator. */
  readonly seed: string;
}

export function setUp(game: Game, side: Side, { rows, reveal, seed }: SetupOffer): Decision {
  const setup = parseSetup(rows, game.terms);
  if (game.position || game.finished) {
    if (!isRefused(setup) && isInUse(game, side, setup)) return [];
    return game.finished ? gameOver() : refuse('already_started', phrase('setup.sealed'));
  }
  if (isRefused(setup)) return setup;
  const seat = game.seats[side];
  if (isInUse(game, side, setup) && seat.reveal === reveal) return [];
  if ((seat.setup?.count ?? 0) >= MAX_SETUPS_PER_SIDE) {
    return refuse('limit_reached', phrase('setup.limit', { most: MAX_SETUPS_PER_SIDE }));
  }

  const commitment = commitmentOver(seal(setup, side, seed));
  const event: SetUp = { type: 'set_up', side, rows: setupRows(setup), reveal, seed, commitment };
  const other = game.seats[opposite(side)].setup;
  if (!other) return [event];
  return [event, { type: 'started', commitments: bySide((each) => (each === side ? commitment : other.commitment)) }];
}

function isInUse(game: Game, side: Side, setup: Setup): boolean {
  if (!game.position) return game.seats[side].setup?.rows.join() === setupRows(setup).join();
  const pieces = [...game.position.board, ...game.position.fallen];
  return standing(setup, side).every(({ square, rank }) =>
    pieces.some((piece) => piece?.home === square && piece.rank === rank),
  );
}

/** What has been shown cannot be taken back, so after the game the circle can only widen. */
export function reveal(game: Game, side: Side, to: Reveal): Decision {
  if (!game.finished) return refuse('not_finished', phrase('reveal.too_early'));
  if (!game.position) return refuse('not_started', phrase('reveal.never_began'));
  if (REVEALS.indexOf(to) <= REVEALS.indexOf(game.seats[side].reveal)) return [];
  return [{ type: 'reveal_changed', side, reveal: to }];
}
