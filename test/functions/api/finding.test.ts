import { describe, expect, test } from 'vitest';
import { ok, outcome } from '../../support/api.ts';
import { QUIET } from '../../support/games.ts';
import { notificationsOf } from '../../support/receiver.ts';
import { useService } from '../../support/use-service.ts';

const api = useService();
const idsAt = async (viewer, path) => {
  await api.settle();
  return (await viewer.all(path)).map(({ id }) => id);
};

describe('lists', () => {
  test('my games go by turn, status and deadline', async () => {
    const red = await api.register();
    const mine = await api.started({ red, clock: { perMove: 'P2D' } });
    const theirs = await api.started({ red, clock: { perMove: 'P1D' } });
    const setup = await api.joined({ red, clock: { perMove: 'P5D' } });
    const over = await api.started({ red });
    await theirs.play(QUIET[0]);
    await ok(red.post(`${over.path}/resign`));
    const list = (query) => idsAt(red, `/v1/me/games?limit=1&${query}`);
    expect(await list('')).toEqual([theirs.id, mine.id, setup.id, over.id]);
    expect(await list('turn=mine')).toEqual([mine.id, setup.id]);
    expect(await list('turn=theirs')).toEqual([theirs.id]);
    expect(await list('status=playing')).toEqual([theirs.id, mine.id]);
    expect(await list('status=finished')).toEqual([over.id]);
    expect(await list(`dueBefore=${(await mine.view()).deadline}`)).toEqual([theirs.id]);
  });

  test('open games are the public ones that anyone may still join', async () => {
    const [host, guest] = [await api.register(), await api.register()];
    const create = async (options = {}) => (await ok(host.post('/v1/games', { variant: 'barrage', ...options }))).id;
    const [open, taken, cancelled] = [await create(), await create(), await create()];
    for (const options of [{ visibility: 'private' }, { opponent: guest.handle }, { byLink: true }])
      await create(options);
    await api.settle();
    await ok(guest.post(`/v1/games/${taken}/join`));
    await ok(host.post(`/v1/games/${cancelled}/cancel`));
    expect(await idsAt(api.anyone, '/v1/games?variant=barrage')).toEqual([open]);
  });

  test('a public profile has finished public games, and nothing personal', async () => {
    const red = await api.register('Known', { email: 'known@example.org' });
    const [shown, secret] = [await api.started({ red }), await api.started({ red, visibility: 'private' })];
    await api.started({ red });
    for (const { path } of [shown, secret]) await ok(red.post(`${path}/resign`));
    expect(await idsAt(api.anyone, '/v1/players/known/games')).toEqual([shown.id]);
    const profile = await api.anyone.get('/v1/players/KNOWN');
    expect([profile.body.handle, profile.text.includes('@')]).toEqual(['Known', false]);
    expect(await outcome(api.anyone.get('/v1/players/unknown'))).toBe('404 not_found');
  });
});

describe('seeks', () => {
  const seek = (player, days, options = {}, headers = {}) =>
    ok(player.post('/v1/seeks', { variant: 'duel', clock: { perMove: `P${days}D` }, ...options }, headers));

  test('pair the same terms and fitting sides, and never a player with themselves', async () => {
    const [ada, bjorn] = [await api.register(), await api.register()];
    const waiting = await seek(ada, 1, { side: 'red' });
    expect(await seek(ada, 1, { side: 'red' })).toEqual(waiting);
    expect((await seek(ada, 1, { side: 'blue', rated: true })).game).toBeNull();
    expect((await seek(ada, 1, { rated: true })).game).toBeNull();
    expect((await seek(bjorn, 2)).game).toBeNull();
    expect((await seek(bjorn, 1, { side: 'red' })).game).toBeNull();

    const paired = await seek(bjorn, 1, {}, { 'idempotency-key': 'k' });
    expect(await seek(bjorn, 1, {}, { 'idempotency-key': 'k' })).toEqual(paired);
    expect(await ada.read(`/v1/games/${paired.game}`)).toMatchObject({ status: 'setup', you: 'red' });
    expect((await ada.read(`/v1/seeks/${waiting.id}`)).game).toBe(paired.game);
    expect(await outcome(ada.delete(`/v1/seeks/${waiting.id}`))).toBe('409 already_paired');
    await api.settle();
    expect(await notificationsOf(ada, 'game.joined')).toMatchObject([{ data: { game: paired.game } }]);
  });

  test('made at once give each player exactly one game', async () => {
    const players = await Promise.all(Array.from({ length: 12 }, () => api.register()));
    await Promise.all(players.map((player) => seek(player, 3)));
    const games = await Promise.all(players.map((player) => idsAt(player, '/v1/me/games')));
    expect(games.map(({ length }) => length)).toEqual(Array(12).fill(1));
    expect(new Set(games.flat()).size).toBe(6);
  });

  test('that are withdrawn or too old are not paired', async () => {
    const [ada, bjorn] = [await api.register(), await api.register()];
    const { id } = await seek(ada, 4);
    expect(await idsAt(api.anyone, '/v1/seeks?variant=duel')).toContain(id);
    expect(await outcome(bjorn.delete(`/v1/seeks/${id}`))).toBe('404 not_found');
    await ok(ada.delete(`/v1/seeks/${id}`));
    expect((await seek(bjorn, 4)).game).toBeNull();
    await api.pass('P14D');
    expect((await seek(ada, 4)).game).toBeNull();
  });
});

test('an invitation link takes someone with no account to the open seat, once', async () => {
  const host = await api.register();
  const { id } = await ok(host.post('/v1/games', { byLink: true, visibility: 'private' }));
  const { code, url } = await host.read(`/v1/games/${id}/invitation`);
  expect(url).toBe(`${api.url}/join/${code}`);
  expect((await api.anyone.read(`/v1/invitations/${code.toUpperCase()}`)).game).toMatchObject({ id, status: 'open' });

  const [friend, stranger] = [await api.register(), await api.register()];
  expect(await outcome(stranger.post(`/v1/games/${id}/join`))).toBe('404 not_found');
  expect(await outcome(stranger.post(`/v1/invitations/${id}${'0'.repeat(16)}/accept`))).toBe('404 not_found');
  expect((await ok(friend.post(`/v1/invitations/${code}/accept`))).game.status).toBe('setup');
  expect(await outcome(stranger.post(`/v1/invitations/${code}/accept`))).toBe('404 not_found');
  expect(await outcome(stranger.get(`/v1/invitations/${code}`))).toBe('404 not_found');
});

test('a rematch swaps the sides, and two who ask at once get one game', async () => {
  const game = await api.started({ rules: { twoSquares: 5 } });
  const ask = (side) => game[side].post(`${game.path}/rematch`);
  expect(await outcome(ask('red'))).toBe('409 not_finished');
  await ok(game.red.post(`${game.path}/resign`));
  const declined = await ok(ask('red'));
  await ok(game.blue.post(`/v1/games/${declined.id}/decline`));
  const [{ id }, other] = await Promise.all([ok(ask('red')), ok(ask('blue'))]);
  expect(other.id).toBe(id);
  expect(await game.red.read(`/v1/games/${id}`)).toMatchObject({
    status: 'setup',
    you: 'blue',
    rules: { twoSquares: 5 },
  });
});

test('a block keeps two players apart, both ways, until it is lifted', async () => {
  const game = await api.started();
  const { red, blue } = game;
  const { id } = await ok(red.post('/v1/games'));
  await ok(red.put(`/v1/me/blocks/${blue.handle.toUpperCase()}`));
  expect(await red.all('/v1/me/blocks')).toEqual([{ handle: blue.handle }]);
  expect(await outcome(blue.post(`/v1/games/${id}/join`))).toBe('403 blocked');
  expect(await outcome(blue.post('/v1/games', { opponent: red.handle }))).toBe('403 blocked');
  expect(await outcome(red.post('/v1/games', { opponent: blue.handle }))).toBe('403 blocked');
  expect(await outcome(blue.post(`${game.path}/chat`, { text: 'hi' }))).toBe('409 chat_off');
  await ok(red.post('/v1/seeks'));
  expect((await ok(blue.post('/v1/seeks'))).game).toBeNull();
  await game.play(QUIET[0], QUIET[1]);
  await ok(red.delete(`/v1/me/blocks/${blue.handle}`));
  expect(await outcome(blue.post(`/v1/games/${id}/join`))).toBe('200');
});
