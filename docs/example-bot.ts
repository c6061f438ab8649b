import { createServer, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient, type FieldpostClient, type Schemas } from 'fieldpost/client';
import { Webhook } from 'standardwebhooks';

/** Does whatever a game waits for. Deliveries repeat and arrive out of order, so it goes by the game, not by the message. */
async function act(api: FieldpostClient, id: string): Promise<void> {
  const params = { path: { id } };
  let { data: view } = await api.GET('/v1/games/{id}', { params });
  if (view?.status === 'open') view = (await api.POST('/v1/games/{id}/join', { params })).data;
  if (view?.status === 'setup' && view.pieces.length === 0) {
    const kind = { variant: view.variant as 'duel', setupRows: view.rules.setupRows };
    const { data: setup } = await api.POST('/v1/setups/random', { body: kind });
    view = (await api.PUT('/v1/games/{id}/setup', { params, body: { rows: setup?.rows ?? [] } })).data;
  }
  const move = view?.legalMoves[Math.floor(Math.random() * view.legalMoves.length)];
  if (move) await api.POST('/v1/games/{id}/moves', { params, body: { move, afterPly: view?.ply } });
}

/** A bot that accepts every invitation and moves at random. Its token needs `play` and `webhooks`. */
export async function createBot(service: string, token: string, ownAddress: string): Promise<Server> {
  const api = createClient(service, token);
  const { data, error } = await api.POST('/v1/me/webhooks', { body: { url: ownAddress, events: ['game.*'] } });
  if (!data) throw new Error(error.detail);
  const webhook = new Webhook(data.secret);
  return createServer(async (request, response) => {
    try {
      const news = webhook.verify(
        await text(request),
        request.headers as Record<string, string>,
      ) as Schemas['Notification'];
      if (news.data.game) await act(api, news.data.game);
      response.writeHead(204).end();
    } catch {
      response.writeHead(500).end();
    }
  });
}
