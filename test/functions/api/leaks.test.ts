import { afterEach, expect, test, vi } from 'vitest';
import { ROUTES } from '../../../functions/api/routes/index.ts';
import { HEAD } from '../../../functions/services/games/game-log.ts';
import { squareNamed } from '../../../shared/rules/index.ts';
import { seeded, shuffled } from '../../support/games.ts';
import { stage, useTwinWorlds } from '../../support/twin-worlds.ts';

// Promise 1. Two services with the same accounts, keys and time each hold one of a pair of twin games. Whatever a
// viewer asks of both, the answers must be the same. The requests come from the route table, so no route is left out.

useTwinWorlds();
afterEach(() => vi.restoreAllMocks());

async function readEverything(seed, role) {
  const random = seeded(seed);
  const scene = await stage(random, role, 36);
  for (const side of shuffled(['red', 'blue'], random)) {
    await scene.setUp(side);
    await scene.crawl();
  }
  for (let ply = 0; ply < 36; ply += 12) {
    await scene.play(ply, ply + 12);
    await scene.crawl();
  }
  return scene;
}

const ROLES = ['red', 'blue', 'stranger', 'spectator', 'organizer'];

test.each(ROLES.map((role, n) => [role, 10 + n]))(
  'no read, and no refused move, tells %s the twins apart (seed %i)',
  async (role, seed) => {
    const scene = await readEverything(seed, role);
    if (role === 'blue') await scene.ask('POST', `${scene.path}/moves`, { move: 'a7-a6' });
    const { pieces } = (await scene.ask('GET', scene.path)).body;
    for (const { square } of pieces.filter(({ side }) => scene.hidden.includes(side)).slice(0, 20)) {
      const move = `${square}-${square[0]}${squareNamed(square) < 50 ? 7 : 4}`;
      expect((await scene.ask('POST', `${scene.path}/moves`, { move })).status).toBeGreaterThan(400);
    }
    const { ply, legalMoves } = (await scene.ask('GET', scene.path)).body;
    for (const plan of [
      legalMoves.filter((move) => !pieces.some(({ square }) => move.endsWith(square))).slice(0, 1),
      ['a7-a6', 'a4-a5'],
    ]) {
      await scene.ask('PUT', `${scene.path}/orders`, { afterPly: ply, plan });
    }
    await scene.ask('POST', `${scene.path}/resign`);
    await scene.crawl();
    if (role === 'red' || role === 'blue')
      expect(scene.seen.mails.some((mail) => mail.attachments.length > 0)).toBe(true);
  },
);

test.each(ROLES)('no write tells %s the twins apart', async (role) => {
  const random = seeded(ROLES.indexOf(role));
  let scene = null;
  for (const route of ROUTES.filter(({ method }) => method !== 'get')) {
    if (!scene || (await scene.isSpent())) {
      scene = await stage(random, role, 2);
      await scene.setUp('red');
      await scene.setUp('blue');
      await scene.play(0, role === 'blue' ? 1 : 2);
    }
    await scene.call(route);
  }
  await scene.crawl();
});

test('a planted leak is caught, though it is only the order of the pieces', async () => {
  const route = ROUTES.find(({ name }) => name === 'getGame');
  const honest = route.handle;
  vi.spyOn(route, 'handle').mockImplementation((call) => {
    const view = honest(call);
    const rankOn = ({ square }) => call.game[HEAD].state.position?.board[squareNamed(square)].rank ?? '';
    return { ...view, pieces: view.pieces.toSorted((a, b) => rankOn(a).localeCompare(rankOn(b))) };
  });
  await expect(readEverything(1, 'spectator')).rejects.toThrow(/GET \/v1\/games\/\w+ leaks to spectator/);
});
