import { createHash } from 'node:crypto';
import { ok } from './api.ts';

export const REDIRECT = 'https://app.example/back?from=fieldpost';
export const VERIFIER = 'v'.repeat(43);
export const CHALLENGE = createHash('sha256').update(VERIFIER).digest('base64url');

/** A registered app, with the steps of the code flow. */
export async function registerApp(api, settings = {}) {
  const owner = await api.register();
  const app = await ok(owner.post('/v1/apps', { name: 'Board', redirectUris: [REDIRECT], ...settings }));
  const approve = (player, changes = {}) =>
    player.post('/v1/oauth/authorizations', {
      clientId: app.clientId,
      redirectUri: REDIRECT,
      scope: 'read webhooks',
      state: 'a b',
      codeChallenge: CHALLENGE,
      ...changes,
    });
  const codeFrom = async (player, changes = {}) =>
    new URL((await ok(approve(player, changes))).redirectTo).searchParams.get('code');
  const redeem = (code, changes = {}) => {
    const fields = {
      grant_type: 'authorization_code',
      code,
      client_id: app.clientId,
      redirect_uri: REDIRECT,
      code_verifier: VERIFIER,
    };
    return api.anyone.post('/v1/oauth/token', String(new URLSearchParams({ ...fields, ...changes })));
  };
  const grantedBy = async (player, changes = {}) =>
    api.as((await ok(redeem(await codeFrom(player, changes)))).access_token);
  return { ...app, owner, approve, codeFrom, redeem, grantedBy };
}
