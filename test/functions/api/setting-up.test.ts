import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ok, outcome } from '../../support/api.ts';
import { DUEL, DUEL_FLAG_ON_A8 } from '../../support/games.ts';
import { useService } from '../../support/use-service.ts';

const api = useService();
const setUp = (game, side, rows = DUEL, reveal = undefined) => game[side].put(`${game.path}/setup`, { rows, reveal });
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test('until both are in, a setup is seen by its owner alone, and may be replaced', async () => {
  const game = await api.joined();
  await ok(setUp(game, 'blue'));
  const replaced = await ok(setUp(game, 'blue', DUEL_FLAG_ON_A8));
  expect(replaced).toMatchObject({ status: 'setup', waitingFor: ['red'] });
  expect(replaced.pieces).toContainEqual(expect.objectContaining({ square: 'a8', rank: 'flag' }));
  for (const viewer of [game.red, api.anyone]) {
    expect((await game.view(viewer)).pieces).toEqual([]);
    expect((await game.events(viewer)).filter(({ rows }) => rows)).toEqual([]);
  }
  expect(await ok(setUp(game, 'red'))).toMatchObject({ status: 'playing', turn: 'red' });
});

test('both setups sent at the same instant are kept, and the game starts once', async () => {
  const game = await api.joined();
  await Promise.all([ok(setUp(game, 'red')), ok(setUp(game, 'blue'))]);
  expect((await game.events()).map(({ type }) => type)).toEqual(['created', 'joined', 'set_up', 'set_up', 'started']);
  expect((await game.view()).pieces).toHaveLength(20);
});

test('once play has begun, the same setup is a repeat and another is refused', async () => {
  const game = await api.started();
  await game.play('a3-a8');
  expect((await ok(setUp(game, 'red'))).seq).toBe(6);
  expect(await outcome(setUp(game, 'red', DUEL_FLAG_ON_A8))).toBe('409 already_started');
});

test('a wrong setup is refused and changes nothing', async () => {
  const game = await api.joined();
  const before = await ok(setUp(game, 'red'));
  expect(await outcome(setUp(game, 'red', DUEL.slice(1)))).toBe('422 invalid_setup');
  expect(await game.view()).toEqual(before);
});

test.each(['utf8', 'utf16le'])('a setup may be sent as the %s file that it was saved in', async (encoding) => {
  const game = await api.joined();
  const file = Buffer.from(`\ufeff${DUEL.join('\r\n')}\r\n`, encoding);
  await ok(game.red.put(`${game.path}/setup`, file, { 'content-type': 'text/plain' }));
  expect((await game.events()).at(-1).rows).toEqual(DUEL);
});

describe('the record', () => {
  async function finished(reveal) {
    const game = await api.started({ reveal });
    await game.play('a3-a8');
    expect(await outcome(game.red.get(`${game.path}/record`))).toBe('409 not_finished');
    await ok(game.red.post(`${game.path}/resign`));
    return game;
  }

  async function openedOfBlue(game, reader) {
    const { setups } = await reader.read(`${game.path}/record`);
    const sealed = setups[1].squares.filter(({ salt }) => salt === null);
    expect(sealed.filter(({ rank }) => rank !== null)).toEqual([]);
    const inView = (await game.view(reader)).pieces.filter(({ side, rank }) => side === 'blue' && rank === null);
    expect(inView).toHaveLength(sealed.length);
    return 10 - sealed.length;
  }

  test('opens squares that hash to the commitments made at the start', async () => {
    const game = await finished();
    const { commitments } = (await game.events(api.anyone)).find(({ type }) => type === 'started');
    const record = await game.red.read(`${game.path}/record`);
    expect(record.moves).toMatchObject([{ ply: 1, move: 'a3-a8' }]);
    expect(record.setups).toHaveLength(2);
    for (const { side, squares } of record.setups) {
      const hashes = squares.map(({ salt, square, rank }) => sha256(`${salt}:${square}:${rank ?? 'empty'}`));
      expect(sha256(hashes.join(''))).toBe(commitments[side]);
      expect(new Set(squares.map(({ salt }) => salt)).size).toBe(30);
    }
  });

  test.each([
    ['nobody', 1, 1],
    ['opponent', 10, 1],
    ['everyone', 10, 10],
  ])('with reveal %s, opens %i pieces to the opponent and %i to a spectator', async (reveal, opponent, spectator) => {
    const game = await finished(reveal);
    expect(await openedOfBlue(game, game.blue)).toBe(10);
    expect(await openedOfBlue(game, game.red)).toBe(opponent);
    expect(await openedOfBlue(game, api.anyone)).toBe(spectator);
  });

  test("follows the account's default, and the owner's later wish to show more", async () => {
    const blue = await api.register();
    await ok(blue.patch('/v1/me', { reveal: 'nobody' }));
    const game = await api.started({ blue });
    expect(await outcome(blue.post(`${game.path}/reveal`, { to: 'everyone' }))).toBe('409 not_finished');
    await ok(game.red.post(`${game.path}/resign`));
    expect(await openedOfBlue(game, game.red)).toBe(0);
    await ok(blue.post(`${game.path}/reveal`, { to: 'everyone' }));
    expect(await openedOfBlue(game, api.anyone)).toBe(10);
  });

  test('of a game that never began reveals nothing', async () => {
    const game = await api.joined();
    await ok(setUp(game, 'red', DUEL, 'everyone'));
    const { result, pieces } = await ok(game.blue.post(`${game.path}/resign`));
    expect(result).toMatchObject({ winner: null, reason: 'aborted', absent: ['blue'] });
    expect(pieces).toEqual([]);
    expect((await game.blue.read(`${game.path}/record`)).setups).toEqual([]);
    expect(JSON.stringify(await game.events(game.blue))).not.toContain('rows');
  });
});
