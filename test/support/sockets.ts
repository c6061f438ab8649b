import { once } from 'node:events';
import { WebSocket } from 'ws';
import { ok } from './api.ts';

/** An open socket of a caller's, with the frames that it has heard. */
export async function listenAs(caller, watch = {}) {
  const { url } = await ok(caller.post('/v1/live', watch));
  const socket = new WebSocket(url);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return {
    url,
    socket,
    closed,
    /** All that the server has sent since the last time: its pong comes after that. */
    async heard() {
      socket.ping();
      await Promise.race([once(socket, 'pong'), closed]);
      return frames.splice(0);
    },
  };
}
