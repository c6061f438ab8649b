import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { serveProcess } from '../support/process.ts';
import { removeFolder, startService, temporaryFolder } from '../support/service.ts';
import { listenAs } from '../support/sockets.ts';
import { median, report } from './figures.ts';
import { longClassics, sendMove, startScript } from './scripts.ts';

async function delays(server, game, moves) {
  const sockets = [await listenAs(game.blue), await listenAs(game.red)];
  const times = [];
  for (let ply = 0; ply < moves; ply++) {
    const sentAt = performance.now();
    const heard = once(sockets[ply % 2].socket, 'message').then(() => times.push(performance.now() - sentAt));
    await Promise.all([sendMove(server.url, game), heard]);
    // The rest of this move's frames must not be taken for the next one's.
    await sleep(30);
  }
  return times;
}

async function readsWithNobodyListening(script) {
  const api = await startService({}, {}, { store: 'DynamoDB' });
  const game = await startScript(api, script);
  // Someone listens to something else, as on any service in use.
  await listenAs(await api.register());
  await api.settle();
  api.store.reset();
  for (const move of script.moves.slice(0, 100)) await game.play(move).then(() => api.workers.idle());
  const calls = api.store.calls.filter(({ input }) => JSON.stringify(input ?? '').includes('live#')).length;
  await api.stop();
  return calls / 100;
}

export async function live(games) {
  const [script] = longClassics(games);
  const folder = temporaryFolder();
  const server = await serveProcess({ FIELDPOST_DATA: folder, FIELDPOST_RATE_LIMIT: 'off' });
  const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', server.pid])) / 1024;
  const players = await pMap(Array(200).keys(), () => server.register(), { concurrency: 8 });
  const before = megabytes();
  await pMap(Array(2000).keys(), (n) => listenAs(players[n % players.length]), { concurrency: 8 });
  report('2,000 idle sockets: growth of the server, MB', megabytes() - before, { most: 100 });
  report('  the whole server, MB', megabytes());
  const times = await delays(server, await startScript(server, script), 300);
  report("  from sending a move to the opponent's frame, median ms", median(times), { most: 30 });
  report('  99th percentile', times.toSorted((a, b) => a - b)[296]);
  await server.kill('SIGTERM');
  removeFolder(folder);
  report('Reads that sockets add to a move with nobody listening', await readsWithNobodyListening(script), { most: 1 });
}
