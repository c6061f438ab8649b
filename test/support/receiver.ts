import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from '../../infra/cli/listening.ts';
import { ok } from './api.ts';

/** A webhook endpoint on loopback. `answer` may give a status, or write the response itself and give nothing. */
export async function startReceiver() {
  const receiver = { requests: [], answer: () => 200 };
  const server = createServer(async (request, response) => {
    const raw = await text(request).catch(() => '');
    if (!raw) return;
    const received = { path: request.url, headers: request.headers, raw, body: JSON.parse(raw), at: performance.now() };
    receiver.requests.push(received);
    received.status = receiver.answer(received, response);
    if (received.status) response.writeHead(received.status).end();
  });
  const url = await listen(server, '127.0.0.1', 0);
  let paths = 0;
  return Object.assign(receiver, {
    url,
    /** Adds a webhook for a player, with a path of its own. */
    async hook(player, options = {}) {
      const path = `/${++paths}`;
      const webhook = await ok(player.post('/v1/me/webhooks', { url: url + path, ...options }));
      const requests = () => receiver.requests.filter((request) => request.path === path);
      return {
        ...webhook,
        at: path,
        path: `/v1/me/webhooks/${webhook.id}`,
        requests,
        types: () => requests().map(({ body }) => body.type),
      };
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  });
}

export const notificationsOf = async (player, type = undefined) =>
  (await player.all('/v1/me/notifications')).filter((notification) => !type || notification.type === type);
