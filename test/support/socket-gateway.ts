import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { listen } from '../../infra/cli/listening.ts';

/** Stands for a WebSocket API: it calls a function with events of API Gateway's shape, and takes its management calls. */
export async function startSocketGateway(invoke) {
  const open = new Map();
  const sockets = new WebSocketServer({ noServer: true });
  const tell = (eventType, routeKey, connectionId, more = {}) =>
    invoke({
      requestContext: { eventType, routeKey, connectionId, stage: 'live', messageDirection: 'IN' },
      isBase64Encoded: false,
      ...more,
    });
  const server = createServer().on('upgrade', async (request, stream, head) => {
    const id = randomBytes(11).toString('base64').replace(/[+/]/g, '-');
    const queryStringParameters = Object.fromEntries(new URL(request.url, 'http://x').searchParams);
    const { statusCode } = await tell('CONNECT', '$connect', id, { queryStringParameters });
    if (statusCode !== 200) return stream.end(`HTTP/1.1 ${statusCode} No\r\n\r\n`);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      open.set(id, socket);
      socket.on('close', () => open.delete(id) && tell('DISCONNECT', '$disconnect', id));
    });
  });
  return {
    url: `${(await listen(server, '127.0.0.1', 0)).replace('http', 'ws')}/live`,
    /** Ends every socket without telling the function, as API Gateway may. */
    drop() {
      const dropped = [...open.values()];
      open.clear();
      for (const socket of dropped) socket.terminate();
    },
    manage({ method, url }, body) {
      const socket = open.get(decodeURIComponent(url.split('/').at(-1)));
      if (method === 'POST') socket?.send(body);
      else socket?.close();
      return Response.json({}, { status: socket ? 200 : 410 });
    },
    stop() {
      this.drop();
      server.close();
    },
  };
}
