export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const written = (number) => number.toLocaleString('en', { maximumFractionDigits: number < 100 ? 2 : 0 });

/** Prints a figure, and whether it meets its target. */
export function report(name, value, { most, least } = {}) {
  const met = value <= (most ?? value) && value >= (least ?? value);
  const target = most === undefined ? least !== undefined && `at least ${written(least)}` : `at most ${written(most)}`;
  console.log(
    `  ${name.padEnd(66)}${written(value).padStart(11)}${target ? `  ${met ? 'meets' : 'MISSES'} ${target}` : ''}`,
  );
}
