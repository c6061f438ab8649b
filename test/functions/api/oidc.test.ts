import { OAuth2Server } from 'oauth2-mock-server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok, outcome } from '../../support/api.ts';
import { startService } from '../../support/service.ts';

async function startIssuer() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate('RS256');
  await server.start(0, '127.0.0.1');
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;
  return server;
}

const serviceFor = ({ issuer }) =>
  startService({ FIELDPOST_OIDC_ISSUER: issuer.url, FIELDPOST_OIDC_AUDIENCE: 'club' }, { now: Date.now });

let provider;
let api;
beforeAll(async () => {
  provider = await startIssuer();
  api = await serviceFor(provider);
});
afterAll(() => Promise.all([api.stop(), provider.stop()]));

const idToken = (claims, { issuer } = provider) =>
  issuer.buildToken({ scopesOrTransform: (_, payload) => Object.assign(payload, { aud: 'club', ...claims }) });
const signIn = async (claims, rest = {}, who = api.anyone) =>
  who.post('/v1/sign-in/oidc', { idToken: await idToken(claims), ...rest });

test('a first sign-in chooses a handle, and later ones find it', async () => {
  expect(await outcome(signIn({ sub: 'one' }))).toBe('422 handle_required');
  await ok(signIn({ sub: 'one' }, { handle: 'outsider' }));
  const { token } = await ok(signIn({ sub: 'one' }));
  expect((await api.as(token).read('/v1/me')).handle).toBe('outsider');
});

test('an identity whose account was deleted can begin again', async () => {
  const { token } = await ok(signIn({ sub: 'twice' }, { handle: 'olga' }));
  await ok(api.as(token).delete('/v1/me?confirm=olga'));
  await ok(signIn({ sub: 'twice' }, { handle: 'olga2' }));
  await api.settle();
  expect((await ok(signIn({ sub: 'twice' }))).player.handle).toBe('olga2');
});

test('an account is linked by its own token, never by its e-mail address', async () => {
  const ada = await api.register('ada', { email: 'ada@example.org' });
  const claims = { sub: 'two', email: 'ada@example.org', email_verified: true };
  expect(await outcome(signIn(claims, { handle: 'ada' }))).toBe('409 handle_taken');
  await ok(signIn(claims, {}, ada));
  expect((await ok(signIn(claims))).player.handle).toBe('ada');
  expect(await outcome(signIn(claims, {}, await api.register()))).toBe('409 identity_linked');
});

test.each([
  { aud: 'another app' },
  { iss: 'https://other.example' },
  { exp: 1 },
  { exp: undefined },
  { sub: undefined },
])('an ID token with %o is refused', async (claims) => {
  expect(await outcome(signIn({ sub: 'three', ...claims }, { handle: 'three' }))).toBe('401 invalid_token');
});

test('an ID token is no bearer token, and ours is no ID token', async () => {
  expect(await outcome(api.as(await idToken({ sub: 'one' })).get('/v1/me'))).toBe('401 invalid_token');
  const { token } = await api.register();
  expect(await outcome(api.anyone.post('/v1/sign-in/oidc', { idToken: token }))).toBe('401 invalid_token');
});

test("another issuer's key is refused, and an issuer that is down is a 503", async () => {
  const other = await startIssuer();
  const forged = await idToken({ sub: 'one', iss: provider.issuer.url }, other);
  expect(await outcome(api.anyone.post('/v1/sign-in/oidc', { idToken: forged }))).toBe('401 invalid_token');

  const stranded = await serviceFor(other);
  await other.stop();
  expect(await outcome(stranded.anyone.post('/v1/sign-in/oidc', { idToken: forged }))).toBe('503 unavailable');
  await stranded.stop();
});
