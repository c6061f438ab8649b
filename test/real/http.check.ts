import { expect, test } from 'vitest';
import { outcome } from '../support/api.ts';
import { expectSnapshotsToMatchEvents } from '../support/logs.ts';
import { useService } from '../support/use-service.ts';
import { readGames } from './archive.ts';

const api = useService();
const games = readGames(process.env.REAL_DATA);
const named = (id) => games.find((game) => game.id === id);
const start = (script) => api.started({ variant: script.variant, rules: script.rules, setups: script });

const sample = new Set([
  ...['classic-2014.9-2150', 'classic-2014.1-697', 'classic-2014.2-1205'].map(named),
  ...games.filter(({ barred }) => barred.some(([, , rule]) => rule === 'more_squares')).slice(0, 3),
  ...games.filter((_, place) => place % 150 === 0),
]);

test.each([...sample])('$id is played over HTTP to its recorded result', async (script) => {
  const game = await start(script);
  for (const move of script.moves) {
    const mover = game.ply % 2 === 0 ? game.red : game.blue;
    const { legalMoves } = await game.view(mover);
    expect(legalMoves).toContain(move);
    for (const [, barred, rule] of script.barred.filter(([n]) => n === game.ply + 1)) {
      expect(legalMoves).not.toContain(barred);
      expect(await outcome(mover.post(`${game.path}/moves`, { move: barred }))).toBe(`422 ${rule}`);
    }
    await game.play(move);
    api.store.reset();
  }
  expect((await game.view()).result).toEqual(script.result);
  await expectSnapshotsToMatchEvents(api.deps.table, game.id);
});

test('of 58 different moves sent at once in a real position, one is played', async () => {
  const script = named('classic-2014.1-130');
  const game = await start(script);
  await game.play(...script.moves.slice(0, 145));
  const { legalMoves, seq } = await game.view(game.blue);
  const send = (move) => outcome(game.blue.post(`${game.path}/moves`, { move, afterPly: 145 }));
  expect((await Promise.all(legalMoves.map(send))).toSorted()).toEqual(['200', ...Array(57).fill('409 stale_ply')]);
  expect((await game.view()).seq).toBe(seq + 1);
});
