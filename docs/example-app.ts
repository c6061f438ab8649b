import { createClient, subscribe } from 'fieldpost/client';
import * as oauth from 'openid-client';

/** Sends the player to Fieldpost to approve the app, and gives their token once they are back. */
async function signIn(service: string, clientId: string): Promise<string | undefined> {
  const execute = service.startsWith('http:') ? [oauth.allowInsecureRequests] : [];
  const config = await oauth.discovery(new URL(service), clientId, {}, oauth.None(), { algorithm: 'oauth2', execute });
  const here = new URL(location.href);
  const pkceCodeVerifier = sessionStorage.getItem('verifier');
  if (pkceCodeVerifier && here.searchParams.has('iss')) {
    sessionStorage.removeItem('verifier');
    history.replaceState(null, '', here.pathname);
    return (await oauth.authorizationCodeGrant(config, here, { pkceCodeVerifier })).access_token;
  }
  const verifier = oauth.randomPKCECodeVerifier();
  sessionStorage.setItem('verifier', verifier);
  const challenge = { code_challenge: await oauth.calculatePKCECodeChallenge(verifier), code_challenge_method: 'S256' };
  location.assign(
    oauth.buildAuthorizationUrl(config, { redirect_uri: here.origin + here.pathname, scope: 'read', ...challenge }),
  );
  return undefined;
}

/** Shows the player's most urgent game, and keeps it current. */
export async function start(service: string, clientId: string, board: HTMLElement): Promise<void> {
  const refused = (): undefined => void board.replaceChildren('You are not signed in. Reload to try again.');
  const token = sessionStorage.getItem('token') ?? (await signIn(service, clientId).catch(refused));
  if (!token) return;
  sessionStorage.setItem('token', token);
  const api = createClient(service, token);

  async function draw(): Promise<void> {
    const { data: games } = await api.GET('/v1/me/games', { params: { query: { limit: 1 } } });
    const id = games?.items[0]?.id;
    const drawn = id ? await api.GET('/v1/games/{id}/board.txt', { params: { path: { id } }, parseAs: 'text' }) : null;
    board.textContent = drawn?.data ?? 'You have no games yet.';
  }

  // One drawing waits for the last, so that a slow answer never covers a newer one.
  let drawing = Promise.resolve();
  subscribe(api, (event) => {
    if (event.type === 'connected' || event.type === 'game') drawing = drawing.then(draw, draw);
    if (event.type !== 'ended') return;
    sessionStorage.removeItem('token');
    board.textContent = event.detail;
  });
}
