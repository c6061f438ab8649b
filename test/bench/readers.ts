import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { report } from './figures.ts';
import { READERS } from './worst-inputs.ts';

const PROBE = fileURLToPath(new URL('readers-probe.ts', import.meta.url));
/** A ratio of shorter times than this is noise. */
const LEAST_MILLISECONDS = 5;

function measure(reader) {
  const probe = [process.execPath, ...process.execArgv, '--expose-gc', PROBE, reader];
  // A child starts with its parent's peak of memory as its own, so a small shell stands between.
  const printed = execFileSync('sh', ['-c', '"$@"; exit', 'sh', ...probe], { encoding: 'utf8' });
  return printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((run) => ({
      ...run,
      name: `${reader}, ${run.name}`,
      growth: run.full / Math.max(run.quarter, LEAST_MILLISECONDS),
    }));
}

const worst = (runs, figure) => runs.toSorted((a, b) => b[figure] - a[figure])[0];

export function readers() {
  const runs = Object.keys(READERS).flatMap((reader) => {
    const measured = measure(reader);
    report(`${reader}: slowest of ${measured.length} inputs at the limit, ms`, worst(measured, 'full').full);
    report(`${reader}: peak memory, MB`, worst(measured, 'megabytes').megabytes);
    return measured;
  });
  const [slowest, steepest] = [worst(runs, 'full'), worst(runs, 'growth')];
  report(`slowest, ms (${slowest.name})`, slowest.full, { most: 1000 });
  // Time in proportion gives 4, and time by the square 16.
  report(`limit against a quarter (${steepest.name})`, steepest.growth, { most: 8 });
  report('peak memory, MB', worst(runs, 'megabytes').megabytes, { most: 200 });
}
