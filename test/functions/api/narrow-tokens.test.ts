import { describe, expect, test } from 'vitest';
import { suspend } from '../../../infra/cli/operations.ts';
import { ok, outcome } from '../../support/api.ts';
import { DUEL, QUIET } from '../../support/games.ts';
import { useService } from '../../support/use-service.ts';

// What is taken away stays away, and a narrow token stays narrow.

const posted = [];
const api = useService(
  {},
  {
    overrides: {
      post: async ({ url }) => posted.push(url.pathname) && { status: 200 },
      issuer: async () => ({ verify: async (subject) => ({ issuer: 'issuer', subject }) }),
    },
  },
);

async function tokenFrom(maker, scopes, rest = {}) {
  const { id, token } = await ok(maker.post('/v1/me/tokens', { name: 'App', scopes, ...rest }));
  return { ...api.as(token, maker.handle), id };
}
const hookOf = (player, name, headers = {}) =>
  ok(player.post('/v1/me/webhooks', { url: `https://hook.example/${name}` }, headers));
const statusOf = async (player) => (await player.get('/v1/me')).status;

describe('a token with only the scope account', () => {
  test('exports nothing that another scope guards, where a full one exports every kind', async () => {
    const game = await api.joined();
    const { red } = game;
    await hookOf(red, 'secret');
    await ok(red.put(`${game.path}/setup`, { rows: DUEL }));
    await ok(red.put(`${game.path}/notes`, { text: 'secret' }));
    await ok(red.post('/v1/me/setups', { name: 'secret', variant: 'duel', rows: DUEL }));
    await ok(game.blue.post(`${game.path}/chat`, { text: 'secret' }));
    await api.settle();
    const exported = async (scopes) => (await tokenFrom(red, ['account', ...scopes])).all('/v1/me/export');
    const kindsFor = async (...scopes) => [...new Set((await exported(scopes)).map(({ kind }) => kind))].join(' ');
    expect(JSON.stringify(await exported([]))).not.toMatch(/secret|marshal/);
    expect([await kindsFor(), await kindsFor('setups'), await kindsFor('webhooks'), await kindsFor('read')]).toEqual([
      'account room',
      'account room setups',
      'account delivery room',
      'account game notes notification room',
    ]);
  });

  test('cannot get a full one by changing the address or linking an identity', async () => {
    const player = await api.register(undefined, { email: 'own@example.org' });
    const narrow = await tokenFrom(player, ['account']);
    const attempts = [
      narrow.patch('/v1/me', { email: 'thief@example.org' }),
      narrow.patch('/v1/me', { email: null }),
      narrow.post('/v1/sign-in/oidc', { idToken: 'thief' }),
    ];
    expect(await Promise.all(attempts.map(outcome))).toEqual(Array(3).fill('403 insufficient_scope'));
    expect(await ok(narrow.patch('/v1/me', { email: 'own@example.org', chat: false }))).toMatchObject({ chat: false });
  });
});

describe("an app's token", () => {
  test('reaches only its own webhooks', async () => {
    const player = await api.register();
    const [app, key] = [await tokenFrom(player, ['webhooks']), { 'idempotency-key': 'same' }];
    const [others, own] = [await hookOf(player, 'player', key), await hookOf(app, 'app')];
    const path = `/v1/me/webhooks/${others.id}`;
    const ping = await ok(player.post(`${path}/ping`));
    expect(await app.all('/v1/me/webhooks')).toMatchObject([{ id: own.id }]);
    const attempts = [
      app.patch(path, { enabled: false }),
      app.delete(path),
      app.get(`${path}/deliveries`),
      ...['rotate', 'ping', `deliveries/${ping.id}/redeliver`].map((action) => app.post(`${path}/${action}`)),
    ];
    expect(await Promise.all(attempts.map(outcome))).toEqual(Array(6).fill('404 not_found'));
    expect(await outcome(app.post('/v1/me/webhooks', { url: 'https://hook.example/player' }, key))).toBe(
      '422 idempotency_conflict',
    );
    expect(await player.all('/v1/me/webhooks')).toHaveLength(2);
  });

  test('takes its webhook with it when it expires, for good', async () => {
    const game = await api.started();
    await hookOf(await tokenFrom(game.red, ['webhooks'], { lifetime: 'PT1H' }), 'expiring');
    await hookOf(game.red, 'lasting');
    await api.pass('PT2H');
    posted.length = 0;
    for (const text of ['expired', 'and forgotten']) {
      await ok(game.blue.post(`${game.path}/chat`, { text }));
      await api.settle();
      await tokenFrom(game.red, ['read']);
    }
    expect(posted.filter((path) => /expiring|lasting/.test(path))).toEqual(['/lasting', '/lasting']);
  });
});

describe('the tokens that a token made', () => {
  async function family() {
    const player = await api.register();
    const keeper = api.as((await ok(player.post('/v1/sign-in/oidc', { idToken: player.handle }))).token);
    const app = await tokenFrom(player, ['account', 'webhooks']);
    const child = await tokenFrom(app, ['account', 'webhooks'], { lifetime: 'PT1H' });
    await api.pass('PT30M');
    const grandchild = await tokenFrom(child, ['webhooks']);
    for (const maker of [player, grandchild]) await hookOf(maker, 'family');
    await api.pass('PT31M');
    await tokenFrom(keeper, ['read']);
    const left = async () => [
      await statusOf(app),
      await statusOf(grandchild),
      (await keeper.all('/v1/me/webhooks')).length,
    ];
    return { player, keeper, app, left };
  }

  test.each([
    [
      'go when it is revoked, past one that has expired',
      ({ keeper, app }) => keeper.delete(`/v1/me/tokens/${app.id}`),
      [401, 401, 1],
    ],
    ['go when an app revokes its own', ({ app }) => app.delete('/v1/me/tokens/current'), [401, 401, 1]],
    ['stay when their player signs out', ({ player }) => player.delete('/v1/me/tokens/current'), [200, 200, 2]],
    [
      'go when a sign-in is revoked by its id',
      async ({ keeper, player }) => keeper.delete(`/v1/me/tokens/${(await player.read('/v1/me')).token.id}`),
      [401, 401, 0],
    ],
  ])('%s', async (_, revoke, expected) => {
    const tokens = await family();
    await ok(revoke(tokens));
    expect(await tokens.left()).toEqual(expected);
  });
});

test("a suspended player's seek, open game and orders do nothing", async () => {
  const game = await api.started();
  const [suspended, other] = [game.blue, await api.register()];
  await ok(suspended.put(`${game.path}/orders`, { afterPly: 0, plan: [QUIET[1]] }));
  await ok(suspended.post('/v1/seeks'));
  const open = await ok(suspended.post('/v1/games'));
  await suspend(api, suspended.handle, false);
  expect((await ok(other.post('/v1/seeks'))).game).toBeNull();
  expect(await outcome(other.post(`/v1/games/${open.id}/join`))).toBe('409 not_open');
  await game.play(QUIET[0]);
  await api.settle();
  expect((await game.view()).ply).toBe(1);
});
