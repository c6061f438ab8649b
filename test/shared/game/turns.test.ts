import { expect, test } from 'vitest';
import { packGame, unpackGame } from '#shared/game/snapshot.ts';
import { viewOf } from '#shared/game/view.ts';
import { legalMoves, moveName, moveNamed } from '#shared/rules/index.ts';
import { movesAfter } from '#shared/rules/seen-turn.ts';
import { DUEL, pick, seeded } from '../../support/games.ts';
import { begun, moved, toMove } from '../../support/matches.ts';

test.each([2, 3, 4, 5])(
  'with %i moves a turn, a view tells exactly what may be added, and a snapshot forgets nothing',
  (movesPerTurn) => {
    const random = seeded(movesPerTurn);
    let game = begun({ variant: 'duel', rules: { movesPerTurn }, red: DUEL, blue: DUEL });
    const undoing = { red: [], blue: [] };
    let barred = 0;
    while (!game.finished && game.position.ply < 80) {
      const side = toMove(game);
      const view = viewOf(game, side);
      const { position } = unpackGame(packGame(game));
      const turn = [];
      for (let open = view.legalMoves; open.length > 0; open = movesAfter(view, turn)) {
        for (const each of [game.position, position])
          expect(open).toEqual(legalMoves(each, view.rules, turn.map(moveNamed)).map(moveName));
        // Going back and forth brings the two-squares rule into play.
        turn.push(open.find((move) => undoing[side].includes(move)) ?? pick(open, random));
      }
      barred += view.barredMoves.length;
      undoing[side] = turn.map((move) => move.split('-').reverse().join('-'));
      game = moved(game, turn);
    }
    expect(barred).toBeGreaterThan(0);
  },
);
