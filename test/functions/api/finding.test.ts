import { describe, expect, test } from 'vitest';
import { ok, outcome } from '../../support/api.ts';
import { QUIET } from '../../support/games.ts';
import { openLeague } from '../../support/leagues.ts';
import { notificationsOf, startReceiver } from '../../support/receiver.ts';
import { useService } from '../../support/use-service.ts';

const api = useService();
const idsAt = async (caller, path) => (await caller.all(path)).map(({ id }) => id);

test('an earlier ply shows what was known then, and after the end what has been revealed', async () => {
  const game = await api.started({ reveal: 'opponent' });
  await api.settle();
  const then = [await game.view()];
  for (const move of ['e3-e4', 'a8-a5', 'e4-e5', 'a5-a3']) then.push(await game.play(move).then(() => game.view()));
  const at = (viewer, ply) => viewer.read(`${game.path}?ply=${ply}`);
  expect(await Promise.all(then.map((_, ply) => at(game.red, ply)))).toEqual(then);
  expect(await outcome(game.red.get(`${game.path}?ply=5`))).toBe('400 invalid_request');
  expect(await game.red.read(`${game.path}/board.txt?ply=1`)).toContain('You moved e3 to e4');
  const png = await api.fetch(`${game.path}/board.png?ply=1`, { method: 'GET', headers: {} });
  expect([
    png.headers.get('content-type'),
    Buffer.from(await png.arrayBuffer())
      .subarray(1, 4)
      .toString(),
  ]).toEqual(['image/png', 'PNG']);

  await ok(game.red.post(`${game.path}/resign`));
  const ranked = async (viewer) => (await at(viewer, 0)).pieces.filter(({ rank }) => rank).length;
  expect([await ranked(game.red), await ranked(api.anyone)]).toEqual([20, 2]);
  const { id } = await ok(
    game.red.post('/v1/imports', Buffer.from(JSON.stringify(await game.red.read(`${game.path}/record`)))),
  );
  expect(await game.red.read(`/v1/games/${id}?ply=2`)).toMatchObject({
    ply: 2,
    lastMove: { move: 'a8-a5' },
    result: null,
  });
});

test('a webhook can be limited to a game or a league, and can ping its owner alone', async () => {
  const [receiver, league] = [await startReceiver(), await openLeague(api, 2)];
  const [red] = league.players;
  const game = await api.joined({ red });
  const hooks = [
    { game: game.id },
    { league: league.path.split('/').at(-1) },
    { format: 'discord', mention: '80351110224678912' },
    { format: 'slack', mention: 'U012AB3CD' },
  ];
  await api.settle();
  const [ofGame, ofLeague, discord, slack] = await Promise.all(hooks.map((options) => receiver.hook(red, options)));
  await ok(game.blue.post(`${game.path}/chat`, { text: '<@1> @everyone' }));
  await api.settle();
  await ok(league.organizer.post(`${league.path}/start`));
  await api.settle();
  expect([ofGame.types(), ofLeague.types()]).toEqual([['game.chat'], ['game.joined']]);
  expect(discord.requests()[0].body).toMatchObject({
    content: expect.stringMatching(/^<@80351110224678912> /),
    allowed_mentions: { parse: [], users: ['80351110224678912'] },
  });
  expect(slack.requests()[0].body.text.match(/<[@!]\w+/g)).toEqual(['<@U012AB3CD']);
  for (const [{ path }, mention] of [
    [discord, '&80351110224678912'],
    [slack, '!channel'],
    [ofGame, 'U012AB3CD'],
  ])
    expect(await outcome(red.patch(path, { mention }))).toBe('400 invalid_request');
  expect((await ok(red.patch(ofGame.path, { game: null }))).game).toBeNull();
  receiver.stop();
});

describe('a bot', () => {
  const asBot = (player) => ok(player.patch('/v1/me', { bot: true })).then(() => player);

  test('is marked with every scope, for good, and wherever its handle shows, in earlier games too', async () => {
    const game = await api.started({ rated: true });
    const { red, blue, path } = game;
    await game.play(QUIET[0], QUIET[1]);
    await ok(blue.post(`${path}/resign`));
    await api.settle();
    const narrow = api.as((await ok(red.post('/v1/me/tokens', { name: 'Narrow', scopes: ['account'] }))).token);
    expect(await outcome(narrow.patch('/v1/me', { bot: true }))).toBe('403 insufficient_scope');
    expect(await outcome((await asBot(red)).patch('/v1/me', { bot: false }))).toBe('400 invalid_request');
    expect((await blue.read(path)).seats.map(({ bot }) => bot)).toEqual([true, undefined]);
    expect([
      (await blue.read(`/v1/players/${red.handle}`)).bot,
      (await notificationsOf(blue))[0].data.opponentIsBot,
    ]).toEqual([true, true]);
    const rated = async (query) => (await blue.all(`/v1/ratings?variant=duel${query}`)).map(({ player }) => player);
    expect([await rated(''), await rated('&bots=true')]).toEqual([[blue.handle], [red.handle, blue.handle]]);
    expect(
      await outcome(blue.post('/v1/imports', Buffer.from(JSON.stringify(await blue.read(`${path}/record`))))),
    ).toBe('201');
  });

  test('meets only people who ask for one', async () => {
    const [bot, ada, bob] = [await asBot(await api.register()), await api.register(), await api.register()];
    const seek = (player, more = {}) => ok(player.post('/v1/seeks', { variant: 'barrage', ...more }));
    const [wary, own] = [await seek(ada), await seek(bot)];
    expect([own.game, await outcome(bot.post(`/v1/seeks/${wary.id}/accept`))]).toEqual([null, '403 not_invited']);
    expect([await idsAt(bob, '/v1/seeks'), await idsAt(bob, '/v1/seeks?bots=true')]).toEqual([
      [wary.id],
      [wary.id, own.id],
    ]);
    await ok(ada.delete(`/v1/seeks/${wary.id}`));
    expect((await seek(bob, { bots: true })).game).not.toBeNull();
  });
});

test('a listed seek can be accepted, by one player, and again by the same', async () => {
  const [ada, ...others] = await Promise.all([1, 2, 3].map(() => api.register()));
  const { id } = await ok(ada.post('/v1/seeks', { side: 'blue', clock: { perMove: 'P5D' } }));
  const accept = (player) => player.post(`/v1/seeks/${id}/accept`);
  expect(await outcome(accept(ada))).toBe('409 own_game');
  const answers = await Promise.all(others.map(accept));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const place = answers.findIndex(({ status }) => status === 200);
  const { game } = await ok(accept(others[place]));
  expect([game, (await others[place].read(`/v1/games/${game}`)).you]).toEqual([answers[place].body.game, 'red']);
  const picky = await ok(ada.post('/v1/seeks', { opponentRating: { min: 2000 } }));
  expect(await outcome(others[0].post(`/v1/seeks/${picky.id}/accept`))).toBe('403 not_invited');
});

test('players are found by the start of their handle, until they are erased', async () => {
  const [gone] = await Promise.all(['Zed-gone', 'ZEBRA', 'zeta', 'azed'].map((handle) => api.register(handle)));
  await ok(gone.delete('/v1/me?confirm=Zed-gone'));
  await api.settle();
  expect(await api.anyone.all('/v1/players?prefix=Ze&limit=1')).toEqual([{ handle: 'ZEBRA' }, { handle: 'zeta' }]);
});

test('running public games are listed, and so are the games between two players', async () => {
  const red = await api.register();
  const [open, hidden, ended] = [
    await api.started({ red }),
    await api.started({ red, visibility: 'private' }),
    await api.started({ red }),
  ];
  await open.play(QUIET[0]);
  await ok(red.post(`${ended.path}/resign`));
  await api.settle();
  const running = (await api.anyone.all('/v1/games?status=playing')).filter(
    ({ seats }) => seats[0].player === red.handle,
  );
  expect(running).toMatchObject([{ id: open.id, ply: 1 }]);
  expect(await idsAt(red, `/v1/me/games?opponent=${hidden.blue.handle.toUpperCase()}`)).toEqual([hidden.id]);
  const between = ({ blue }) => idsAt(api.anyone, `/v1/players/${red.handle}/games?opponent=${blue.handle}`);
  expect([await between(ended), await between(open)]).toEqual([[ended.id], []]);
});

test("a decline's reason reaches the inviter once, and goes with its author", async () => {
  const [ada, bob] = [await api.register(), await api.register()];
  const path = `/v1/games/${(await ok(ada.post('/v1/games', { opponent: bob.handle }))).id}`;
  for (const reason of ['Too fast', 'Again']) await ok(bob.post(`${path}/decline`, { reason }));
  await api.settle();
  expect((await notificationsOf(ada, 'game.chat')).map(({ data }) => data.text)).toEqual(['Too fast']);
  await ok(bob.delete(`/v1/me?confirm=${bob.handle}`));
  await api.settle();
  expect(await ada.all(`${path}/chat`)).toEqual([]);
});
