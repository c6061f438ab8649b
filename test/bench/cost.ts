import { openLeague } from '../support/leagues.ts';
import { startReceiver } from '../support/receiver.ts';
import { startService } from '../support/service.ts';
import { isCommit } from '../support/store.ts';
import { report } from './figures.ts';
import { giveAddress, longClassics, startScript } from './scripts.ts';
import { meter } from './units.ts';

const MILLION = 1_000_000;
/** A call on arm64 with the memory that the stack gives it, for the seconds that we assume, and 1 KB of log. */
const lambda = (gigabytes, seconds) => (0.2 + 13.3334 * gigabytes * seconds + 0.5) / MILLION;

/** Dollars for one of each, at list prices in us-east-1 and with no free tier. */
const PRICES = {
  writes: 0.625 / MILLION,
  reads: 0.125 / MILLION,
  requests: 1 / MILLION + lambda(1, 0.05),
  commits: lambda(0.5, 0.15),
  // Sent, received and deleted.
  jobs: (3 * 0.4) / MILLION + lambda(1, 0.4),
  mails: 0.1 / 1000,
  mailBytes: 0.12 / 2 ** 30,
};

/** What some work uses of all that is billed by use. */
async function usage(work) {
  const used = { requests: 0, jobs: 0, mails: 0, mailBytes: 0 };
  const mailer = async ({ raw }) => {
    used.mails++;
    used.mailBytes += raw.length;
    return 'sent';
  };
  const api = await startService({}, { mailer }, { store: 'DynamoDB' });
  const { enqueue } = api.deps;
  api.store.reset();
  api.deps.enqueue = (timers) => {
    used.jobs += timers.length;
    return enqueue(timers);
  };
  api.deps.logger.info = () => used.requests++;
  await work(api);
  await api.settle();
  const { calls } = api.store;
  await api.stop();
  return { ...used, ...meter()(calls), commits: calls.filter(isCommit).length };
}

const dollars = (used) => Object.entries(PRICES).reduce((sum, [name, price]) => sum + price * used[name], 0);

/** Each move is sent an hour after the last and after one look at the game. */
const gameCalledBy = (subscribe, script) => async (api) => {
  const [red, blue] = [await api.register(), await api.register()];
  for (const player of [red, blue]) await subscribe(player, api);
  const game = await startScript(api, script, { red, blue });
  for (const move of script.moves.slice(0, 320)) {
    await api.workers.idle();
    api.clock.pass('PT1H');
    await game.view();
    await game.play(move);
  }
  await red.post(`${game.path}/resign`);
};

export async function cost(games) {
  const [script] = longClassics(games);
  const receiver = await startReceiver();
  const byWebhook = await usage(gameCalledBy((player) => receiver.hook(player), script));
  const byMail = await usage(gameCalledBy(giveAddress, script));
  receiver.stop();
  const league = await usage(async (api) => {
    const season = await openLeague(api, 100, { format: 'swiss', rounds: 7 });
    await season.start();
    await season.playOut();
  });

  for (const [name, used] of Object.entries({ webhook: byWebhook, mail: byMail })) {
    report(`a 320-move game, by ${name}: write units`, used.writes);
    report('  read units', used.reads);
    report('  cents', 100 * dollars(used));
    report('  dollars for a season of 100 players and 350 such games', dollars(league) + 350 * dollars(used));
  }
  report("the league's own part of that season, cents", 100 * dollars(league));
}
