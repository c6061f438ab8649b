import { startReceiver } from '../support/receiver.ts';
import { startService } from '../support/service.ts';
import { median, report } from './figures.ts';
import { longClassics, startScript } from './scripts.ts';
import { meter } from './units.ts';

/** A move with all that follows from it, for two players with one webhook each. */
export async function aftermath(games) {
  const [api, receiver] = await Promise.all([startService({}, { now: Date.now }), startReceiver()]);
  const script = longClassics(games)[0];
  const unitsOf = meter();
  const game = await startScript(api, script);
  for (const player of [game.red, game.blue]) await receiver.hook(player);
  await api.settle();
  unitsOf(api.store.calls);

  const measures = [];
  for (const move of script.moves.slice(0, 300)) {
    api.store.reset();
    const sentAt = performance.now();
    await game.play(move);
    await api.workers.idle();
    measures.push({ delay: receiver.requests.at(-1).at - sentAt, ...unitsOf(api.store.calls) });
  }
  const typical = (field) => median(measures.map((measure) => measure[field]));
  report('from sending a move to its webhook, median ms', typical('delay'), { most: 100 });
  report('write units, index writes counted', typical('writes'), { most: 18 });
  report('read units', typical('reads'));
  receiver.stop();
  await api.stop();
}
