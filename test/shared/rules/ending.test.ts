import { expect, test } from 'vitest';
import { play, position } from '../../support/boards.ts';

test('taking the flag wins, even with the last piece that could move', () => {
  const before = position`
    3 |  rB
    2 |  bF rB
    1 |  r2 rB .  b9`;
  expect(play(before, 'a1-a2').ending).toEqual({ winner: 'red', reason: 'flag' });
});

test('a side whose last moving piece falls has lost, though it is not its turn', () => {
  const before = position`
    2 |  bB .  b2
    1 |  r9 rF`;
  expect(play(before, 'a1-a2').ending).toEqual({ winner: 'blue', reason: 'no_moves' });
});

test('a side that is walled in loses at once', () => {
  const before = position`
    10 |  b9 bB .  .
     9 |  bF .  .  b2
     8 |  .  .  .  r5`;
  expect(play(before, 'd8-d9').ending).toEqual({ winner: 'red', reason: 'no_moves' });
});

test('when neither side can move, it is a draw', () => {
  const before = position`
    2 |  b5 bF
    1 |  r5 rF`;
  expect(play(before, 'a1-a2').ending).toEqual({ winner: null, reason: 'no_moves' });
});

test('a side whose only move breaks two squares has no move', () => {
  const before = position`
    10 |  b5
     3 |  rB
     2 |  .  rB
     1 |  r5 rF`;
  expect(play(before, 'a1-a2 a10-b10  a2-a1 b10-c10').ending).toBeNull();
  expect(play(before, 'a1-a2 a10-b10  a2-a1 b10-c10  a1-a2').ending).toEqual({ winner: 'blue', reason: 'no_moves' });
});

test('the game is drawn at the limit of quiet moves, and a battle starts the count again', () => {
  const before = position`
    10 |  b5
     2 |  .  .  .  .  .  .  .  .  .  b2
     1 |  r5`;
  const columns = [...'abcdefghij'];
  const walk = columns.slice(1).map((to, from) => `${columns[from]}1-${to}1 ${columns[from]}10-${to}10`);
  const eighteen = walk.join(' ');
  expect(play(before, `${eighteen} j1-i1`, { quietLimit: 20 }).ending).toBeNull();
  expect(play(before, `${eighteen} j1-i1 j10-j9`, { quietLimit: 20 }).ending).toEqual({
    winner: null,
    reason: 'quiet',
  });
  expect(play(before, `${eighteen} j1-j2 j10-j9`, { quietLimit: 20 }).ending).toBeNull();
});
