import { describe, expect, test } from 'vitest';
import { SEASONS } from '#services/competitions/leagues/setting-up.ts';
import { spend } from '#services/platform/quota.ts';
import { IMPORTS } from '#services/play/records/importing.ts';
import { REGISTRATIONS } from '#services/sign-in/registration.ts';
import { wait } from '#shared/seeks/seeks.ts';
import { networkOf } from '../../../functions/api/network.ts';
import { RATE } from '../../../functions/api/rate-limit.ts';
import { ok, outcome } from '../../support/api.ts';
import { openLeague } from '../../support/leagues.ts';
import { notificationsOf } from '../../support/receiver.ts';
import { useService } from '../../support/use-service.ts';

const api = useService({ FIELDPOST_RATE_LIMIT: 'on', FIELDPOST_BEHIND_PROXY: 'on' });
const register = (body, headers = {}) => api.anyone.post('/v1/players', body, headers);

describe('bodies', () => {
  test('JSON is read with a byte-order mark, and whatever its Content-Type', async () => {
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    expect(await outcome(register('\ufeff{"handle":"curl-user"}\r\n', form))).toBe('201');
  });

  test.each([
    ['{"handle":', '400 malformed_request', 'not JSON'],
    ['[]', '400 invalid_request', 'expected object'],
    ['null', '400 invalid_request', 'expected object'],
    ['{"handle":"Søren"}', '400 invalid_request', 'the letters A to Z'],
    ['{"handle":"abc","email":"sø@example.org"}', '400 invalid_request', 'before the @'],
    ['{}', '400 invalid_request', 'handle is missing'],
    ['{"handle":"abc","__proto__":1}', '400 invalid_request', '__proto__'],
    ['['.repeat(30_000), '400 malformed_request', 'nests more than 32'],
    [`{"handle":"${'x'.repeat(65_536)}"}`, '413 body_too_large', '64 KB'],
  ])('bad body %# is refused with its cause', async (body, refusal, cause) => {
    const answer = await register(body);
    expect(await outcome(answer)).toBe(refusal);
    expect(answer.body.detail).toContain(cause);
  });

  test('a body of unstated length is cut off at the limit', async () => {
    const body = new Blob(['x'.repeat(70_000)]).stream();
    expect((await fetch(`${api.url}/v1/players`, { method: 'POST', body, duplex: 'half' })).status).toBe(413);
  });
});

test('an unknown route, method or query parameter is a problem like any other', async () => {
  expect(await outcome(api.anyone.get('/v1/nothing'))).toBe('404 not_found');
  const wrong = await api.anyone.delete('/v1/games/000000000000/moves');
  expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'POST']);
  expect((await api.anyone.get('/v1/games/000000000000/events?afer=1')).body.detail).toContain('"afer"');
  expect(wrong.headers.get('x-request-id')).toMatch(/^[0-9a-f-]{36}$/);
});

test('any origin may call, with a token and an idempotency key', async () => {
  const { status, headers } = await api.anyone.send('OPTIONS', '/v1/games');
  expect([status, headers.get('access-control-allow-origin')]).toEqual([204, '*']);
  expect(headers.get('access-control-allow-headers')).toMatch(/Authorization.*Idempotency-Key/);
  expect((await api.anyone.get('/v1/me')).headers.get('access-control-expose-headers')).toContain('ETag');
});

test('an answer of 304 keeps the headers that a browser and an operator need', async () => {
  const etag = (await api.anyone.get('/v1/themes')).headers.get('etag');
  const { status, headers } = await api.anyone.get('/v1/themes', { 'if-none-match': etag, 'x-request-id': 'forged' });
  expect([status, headers.get('access-control-allow-origin'), headers.get('etag')]).toEqual([304, '*', etag]);
  expect(headers.get('x-request-id')).toMatch(/^[0-9a-f-]{36}$/);
});

test('the reference is served with all that it loads', async () => {
  const page = await api.anyone.read('/docs');
  const paths = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  expect(paths).toEqual(['/icon.svg', '/docs/reference.js', '/docs/rapidoc.js', '/openapi.yaml']);
  for (const path of paths) expect(await outcome(api.anyone.get(path))).toBe('200');
});

describe('floods', () => {
  test('a player who floods waits, and nobody else does', async () => {
    const [ada, bjorn] = await Promise.all([api.register(), api.register()]);
    for (let sent = 0; sent < RATE.burst; sent++) await ada.read('/health');
    const refused = await ada.get('/v1/me');
    expect([await outcome(refused), refused.headers.get('retry-after')]).toEqual(['429 rate_limited', '1']);
    expect(await outcome(bjorn.get('/v1/me'))).toBe('200');
    api.clock.pass('PT1S');
    expect(await outcome(ada.get('/v1/me'))).toBe('200');
  });

  test('a revoked token does not use up the requests of its player', async () => {
    const ada = await api.register();
    const { id, token } = await ok(ada.post('/v1/me/tokens', { name: 'Leaked' }));
    await ok(ada.delete(`/v1/me/tokens/${id}`));
    for (let sent = 0; sent < RATE.burst; sent++) await api.as(token).get('/v1/me');
    expect([await outcome(api.as(token).get('/v1/me')), await outcome(ada.get('/v1/me'))]).toEqual([
      '429 rate_limited',
      '200',
    ]);
  });

  test('gifts of time and chat switches have limits, and a gift does not notify past a block', async () => {
    const game = await api.started();
    await ok(game.red.put(`/v1/me/blocks/${game.blue.handle}`));
    const [gifts, switches] = [[], []];
    for (let n = 0; n < 22; n++) {
      gifts.push(await outcome(game.blue.post(`${game.path}/time`, { amount: 'PT1S' })));
      switches.push(await outcome(game.blue.patch(`${game.path}/chat`, { enabled: n % 2 === 1 })));
    }
    expect([gifts.indexOf('409 limit_reached'), switches.indexOf('409 limit_reached')]).toEqual([20, 21]);
    await api.settle();
    expect(await notificationsOf(game.red, 'game.time_added')).toEqual([]);
  });

  test('a full pool of seeks makes room, at the cost of whoever has most', () => {
    const open = Array.from({ length: 500 }, (_, n) => ({
      id: `${n}`,
      player: n < 5 ? `modest${n}` : `greedy${n % 99}`,
    }));
    const seek = { id: 'new', player: 'newcomer' };
    expect(wait(open, seek)).toEqual([
      { type: 'withdrawn', id: '5' },
      { type: 'sought', seek },
    ]);
  });

  test('registrations are counted for each network address, which a caller cannot choose', async () => {
    const from = (address, n) => register({ handle: `flood${n}` }, { 'x-forwarded-for': `10.0.0.${n}, ${address}` });
    for (let n = 0; n < REGISTRATIONS.count; n++) expect(await outcome(from('192.0.2.1', n))).toBe('201');
    expect(await outcome(from('192.0.2.1', 100))).toBe('429 rate_limited');
    expect(await outcome(from('192.0.2.2', 101))).toBe('201');
    api.clock.pass('PT1H');
    expect(await outcome(from('192.0.2.1', 102))).toBe('201');
  });

  test('leagues and next seasons share a daily count, which a repeated request does not use', async () => {
    const first = await openLeague(api, 2);
    await first.start();
    await first.playOut();
    await ok(first.rule({ type: 'close' }));
    const create = (n) =>
      first.organizer.post('/v1/leagues', { name: 'Winter', format: 'swiss' }, { 'idempotency-key': `${n}` });
    const nextSeason = () => first.organizer.post(`${first.path}/next-season`, {});
    for (let n = 1; n < SEASONS.count; n++) await ok(create(n));
    expect(await outcome(create(1))).toBe('201');
    expect(await outcome(create(SEASONS.count))).toBe('429 rate_limited');
    expect(await outcome(nextSeason())).toBe('429 rate_limited');
    await api.pass('P1D');
    expect(await outcome(nextSeason())).toBe('201');
  });

  test('imports are counted by the day, and a game that is already there is not', async () => {
    const game = await api.started();
    await ok(game.red.post(`${game.path}/resign`));
    const record = await game.red.read(`${game.path}/record`);
    const upload = (file) => game.red.post('/v1/imports', Buffer.from(JSON.stringify(file)));
    await ok(upload(record));
    for (let n = 1; n < IMPORTS.count; n++) await spend(api.deps, IMPORTS, game.red.handle);
    const other = { ...record, result: { ...record.result, winner: 'red' } };
    expect(await outcome(upload(record))).toBe('201');
    expect(await outcome(upload(other))).toBe('429 rate_limited');
    await api.pass('P1D');
    expect(await outcome(upload(other))).toBe('201');
  });

  test('one IPv6 network counts as one address', () => {
    expect(networkOf('2001:db8:1:2::1')).toBe(networkOf('2001:db8:1:2:ffff::9'));
    expect(networkOf('2001:db8:1:2::1')).not.toBe(networkOf('2001:db8:1:3::1'));
    expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
  });
});
