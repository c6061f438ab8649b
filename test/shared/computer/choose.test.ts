import { expect, test } from 'vitest';
import { remembered } from '../../../shared/computer/beliefs.ts';
import { chooseMove } from '../../../shared/computer/choose.ts';
import { LEVELS } from '../../../shared/computer/levels.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { randomGame, seeded } from '../../support/games.ts';
import { begun, hardWins, moved } from '../../support/matches.ts';
import { twinGames } from '../../support/twins.ts';

test('every level makes the same move in twin games', () => {
  for (let seed = 0; seed < 10; seed++) {
    const twins = twinGames(seeded(seed), ['blue'], { plies: 60 });
    const [one, other] = twins.map((script) => viewOf(script.moves.reduce(moved, begun(script)), 'red'));
    for (const level of LEVELS)
      expect(chooseMove(other, level, seeded(level))).toBe(chooseMove(one, level, seeded(level)));
  }
});

test('in a tabletop game it remembers all that assisted memory would show', () => {
  const script = randomGame(seeded(1), { plies: 200, attacks: 0.6 });
  const history = [];
  const tabletop = script.moves.reduce(
    (game, move) => {
      const next = moved(game, move);
      history.push(viewOf(next, 'red').lastMove);
      return next;
    },
    begun({ ...script, rules: { memory: 'tabletop' } }),
  );
  expect(remembered(viewOf(tabletop, 'red'), history).pieces).toEqual(
    viewOf(script.moves.reduce(moved, begun(script)), 'red').pieces,
  );
});

test('the strongest level beats random moves', () => {
  expect([0, 1].map((seed) => hardWins('random', seed))).toEqual([true, true]);
});
