import pMap from 'p-map';

/**
 * Does the work for every item, a few at a time. It fails only when all have ended: a Lambda is frozen once it has
 * answered, so nothing may be left running.
 */
export async function forAll<T>(
  items: Iterable<T> | AsyncIterable<T>,
  work: (item: T) => Promise<unknown>,
  concurrency = 8,
): Promise<void> {
  await pMap(items, work, { concurrency, stopOnError: false }).catch((error: unknown) => {
    throw error instanceof AggregateError ? error.errors[0] : error;
  });
}
