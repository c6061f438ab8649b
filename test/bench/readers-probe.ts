import { timed } from './figures.ts';
import { READERS } from './worst-inputs.ts';

// One reader in a process of its own, so that the peak of memory is its alone.
const { limit, read, inputs } = READERS[process.argv[2]];

async function bestOfThree(input) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    globalThis.gc();
    times.push(await timed(() => read(input)));
  }
  return Math.min(...times);
}

const before = process.memoryUsage.rss();
for (const [name, make] of Object.entries(inputs)) {
  const [quarter, full] = [await bestOfThree(make(limit / 4)), await bestOfThree(make(limit))];
  const megabytes = Math.max(0, process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
  console.log(JSON.stringify({ name, quarter, full, megabytes }));
}
