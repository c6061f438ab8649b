import { chooseMove } from '../../shared/computer/choose.ts';
import { decide } from '../../shared/game/decide.ts';
import { evolve } from '../../shared/game/evolve.ts';
import { viewOf } from '../../shared/game/view.ts';
import { chooseRules, moveNamed, SIDES, setupRows } from '../../shared/rules/index.ts';
import { sensibleSetup } from '../../shared/setups/random.ts';
import { pick, seeded } from './games.ts';

// Games in memory, with no store. The players are called `red` and `blue`.

const commanded = (game, player, command) =>
  decide(game, player, command, 0).reduce((state, event) => evolve(state, { ...event, at: 0 }), game);

export function begun(script) {
  const terms = {
    variant: script.variant,
    rules: chooseRules(script.variant, script.rules),
    clock: { perMove: 1 },
    visibility: 'public',
  };
  const created = evolve(null, {
    type: 'created',
    id: 'game',
    terms,
    seats: { red: 'red', blue: 'blue' },
    invitation: null,
    at: 0,
  });
  return SIDES.reduce(
    (game, side) => commanded(game, side, { type: 'set_up', rows: script[side], reveal: 'nobody', seed: 's' }),
    created,
  );
}

export const toMove = (game) => SIDES[game.position.ply % 2];
export const moved = (game, move) =>
  commanded(game, toMove(game), { type: 'move', move: moveNamed(move), afterPly: game.position.ply });

/** Whether the strongest level wins a classic game against another, or against `random`. They take turns at being Red. */
export function hardWins(opponent, seed, onMove = () => {}) {
  const random = seeded(seed);
  const setup = () => setupRows(sensibleSetup({ variant: 'classic', rules: { setupRows: 4 } }, random));
  const hard = SIDES[seed % 2];
  let game = begun({ variant: 'classic', red: setup(), blue: setup() });
  while (!game.finished) {
    const view = viewOf(game, toMove(game));
    const level = view.you === hard ? 'hard' : opponent;
    const start = performance.now();
    const move = level === 'random' ? pick(view.legalMoves, random) : chooseMove(view, level, random);
    onMove(performance.now() - start);
    game = moved(game, move);
  }
  return game.finished.result.winner === hard;
}
