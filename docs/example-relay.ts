import { createServer, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient, type Schemas } from 'fieldpost/client';
import * as oauth from 'openid-client';
import { Webhook } from 'standardwebhooks';

/** Sends a message to one user of your chat service. */
type Tell = (user: string, message: string, picture?: ArrayBuffer) => Promise<void>;

/** A chat bot that shows each of its users their board when it is their move. All of them share one webhook. */
export async function createRelay(
  service: string,
  app: { clientId: string; webhookSecret: string },
  tell: Tell,
): Promise<{ server: Server; connect(user: string): Promise<void> }> {
  const execute = service.startsWith('http:') ? [oauth.allowInsecureRequests] : [];
  const config = await oauth.discovery(new URL(service), app.clientId, {}, oauth.None(), {
    algorithm: 'oauth2',
    execute,
  });
  const webhook = new Webhook(app.webhookSecret);
  // By handle. A real bot keeps these in a database.
  const players = new Map<string, { user: string; token: string }>();

  async function connect(user: string): Promise<void> {
    const asked = await oauth.initiateDeviceAuthorization(config, { scope: 'read webhooks' });
    await tell(user, `Approve me at ${asked.verification_uri_complete}`);
    const { access_token: token } = await oauth.pollDeviceAuthorizationGrant(config, asked);
    const { data: me } = await createClient(service, token).GET('/v1/me');
    if (me) players.set(me.handle, { user, token });
  }

  async function relay({ type, data }: Schemas['Notification']): Promise<void> {
    const player = players.get(data.player);
    if (!player || type !== 'game.turn' || !data.game) return;
    const request = { params: { path: { id: data.game } }, parseAs: 'arrayBuffer' } as const;
    const { data: picture } = await createClient(service, player.token).GET('/v1/games/{id}/board.png', request);
    await tell(player.user, `Your move against ${data.opponent}`, picture);
  }

  const server = createServer(async (request, response) => {
    try {
      await relay(
        webhook.verify(await text(request), request.headers as Record<string, string>) as Schemas['Notification'],
      );
      response.writeHead(204).end();
    } catch {
      response.writeHead(500).end();
    }
  });
  return { server, connect };
}
