import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../../functions/api/routes/index.ts';
import { ok, outcome } from '../../support/api.ts';
import { DUEL, DUEL_FLAG_ON_A8 } from '../../support/games.ts';
import { useService } from '../../support/use-service.ts';

const api = useService();

describe('chat', () => {
  test('is between the players, keeps their text as it is, and leaves the game unchanged', async () => {
    const game = await api.started();
    const before = await game.view();
    const say = (text, headers = {}) => game.red.post(`${game.path}/chat`, { text }, headers);
    const first = await ok(say(' <b>Hi</b>\r\nthere ', { 'idempotency-key': 'k' }));
    await ok(say('again'));
    expect(await ok(say(' <b>Hi</b>\r\nthere ', { 'idempotency-key': 'k' }))).toEqual(first);
    expect(await outcome(say('other', { 'idempotency-key': 'k' }))).toBe('422 idempotency_conflict');
    for (const bad of [' ', 'x'.repeat(1001), '\u001b[2J']) expect(await outcome(say(bad))).toBe('400 invalid_request');
    expect((await game.blue.all(`${game.path}/chat?limit=1`)).map(({ text }) => text)).toEqual([
      '<b>Hi</b>\nthere',
      'again',
    ]);
    expect(await outcome((await api.register()).get(`${game.path}/chat`))).toBe('403 not_a_player');
    expect(await game.view()).toEqual(before);
  });

  test('can be turned off in one game, or in all', async () => {
    const game = await api.started();
    const say = () => outcome(game.red.post(`${game.path}/chat`, { text: 'hi' }));
    for (const [path, field] of [
      [`${game.path}/chat`, 'enabled'],
      ['/v1/me', 'chat'],
    ]) {
      await ok(game.blue.patch(path, { [field]: false }));
      expect(await say()).toBe('409 chat_off');
      await ok(game.blue.patch(path, { [field]: true }));
      expect(await say()).toBe('201');
    }
  });
});

test('a guess stays with an enemy piece as it moves, and goes when it falls', async () => {
  const game = await api.started();
  const guess = (square, rank) => game.red.put(`${game.path}/guesses/${square}`, { rank });
  await ok(guess('F8', 'general'));
  await ok(guess('a8', 'miner'));
  await ok(guess('i10', 'bomb'));
  await ok(guess('i10', null));
  expect(await outcome(guess('a3', 'spy'))).toBe('422 no_enemy_piece');
  await ok(game.red.put(`${game.path}/notes`, { text: 'Watch the middle' }));
  await game.play('a3-a8', 'f8-f7');
  expect(await game.red.read(`${game.path}/notes`)).toEqual({
    text: 'Watch the middle',
    revision: 1,
    guesses: [{ square: 'f7', home: 'f8', rank: 'general' }],
  });
});

test('what a player keeps to themselves leaves no trace for the opponent, not even in an ETag', async () => {
  const game = await api.started();
  async function crawl() {
    await api.settle();
    const values = { id: game.id, handle: game.blue.handle };
    const paths = ROUTES.filter(({ method }) => method === 'get').map(({ path }) =>
      path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? 'none'),
    );
    const answers = await Promise.all(paths.map((path) => game.red.get(path)));
    return answers.map(({ text, headers }) => [text, headers.get('etag')]);
  }
  const before = await crawl();
  await ok(game.blue.put(`${game.path}/notes`, { text: 'The flag is on the left' }));
  await ok(game.blue.put(`${game.path}/guesses/b1`, { rank: 'flag' }));
  await ok(game.blue.put(`${game.path}/orders`, { afterPly: 0, plan: ['f8-f7'] }));
  await ok(game.blue.post('/v1/me/setups', { name: 'usual', variant: 'duel', rows: DUEL }));
  expect(await crawl()).toEqual(before);
});

describe('saved setups', () => {
  const save = (player, name, rows) => player.post('/v1/me/setups', { name, variant: 'duel', rows });

  test('are checked, replaced by name, deleted, and behind a scope of their own', async () => {
    const ada = await api.register();
    expect(await outcome(save(ada, 'bad', DUEL.slice(1)))).toBe('422 invalid_setup');
    await ok(save(ada, 'usual', DUEL_FLAG_ON_A8));
    const { id } = await ok(save(ada, 'usual', DUEL.join('\n').toLowerCase()));
    expect(await ada.all('/v1/me/setups')).toMatchObject([{ id, name: 'usual', rows: DUEL }]);
    const bot = api.as((await ok(ada.post('/v1/me/tokens', { name: 'bot' }))).token);
    expect(await outcome(bot.get('/v1/me/setups'))).toBe('403 insufficient_scope');
    await ok(ada.delete(`/v1/me/setups/${id}`));
    expect(await ada.all('/v1/me/setups')).toEqual([]);
  });

  test.each([
    ['opponent', ['shown']],
    ['nobody', []],
  ])('warn while one is in play, mirrored too, and after it was revealed to %s', async (reveal, afterwards) => {
    const game = await api.started({ reveal });
    await ok(
      save(
        game.blue,
        'mirror',
        DUEL.map((row) => row.split(' ').reverse().join(' ')),
      ),
    );
    await ok(save(game.blue, 'other', DUEL_FLAG_ON_A8));
    const warnings = async () => {
      await api.settle();
      return (await game.blue.all('/v1/me/setups')).map((setup) => setup.warnings.map(({ code }) => code));
    };
    expect(await warnings()).toEqual([['in_play'], []]);
    const bot = api.as((await ok(game.blue.post('/v1/me/tokens', { name: 'bot' }))).token);
    expect((await ok(bot.post('/v1/setups/advice', { variant: 'duel', rows: DUEL }))).warnings).toEqual([]);
    await ok(game.red.post(`${game.path}/resign`));
    expect(await warnings()).toEqual([afterwards, []]);
  });

  test('a random setup can be played', async () => {
    const random = async () => (await ok(api.anyone.post('/v1/setups/random'))).rows;
    const setups = { red: await random(), blue: await random() };
    expect(setups.red).not.toEqual(setups.blue);
    expect((await (await api.started({ variant: 'classic', setups })).view()).pieces).toHaveLength(80);
  });
});
