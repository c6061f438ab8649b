export interface Page<T> {
  readonly items: readonly T[];
  readonly next: string | null;
}

export interface PageRequest {
  /** The `next` of the page before. */
  readonly cursor?: string;
  readonly limit: number;
}

/** Takes a page from a source. It looks one item further, so that the last page has no `next`. */
export async function pageOf<Source, T>(
  source: AsyncIterable<Source> | Iterable<Source>,
  limit: number,
  cursorAfter: (item: Source) => string,
  show: (item: Source) => T,
): Promise<Page<T>> {
  const taken: Source[] = [];
  for await (const item of source) {
    const last = taken[limit - 1];
    if (last !== undefined) return { items: taken.map(show), next: cursorAfter(last) };
    taken.push(item);
  }
  return { items: taken.map(show), next: null };
}

export async function collect<T>(source: AsyncIterable<T>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of source) items.push(item);
  return items;
}

export async function first<T>(source: AsyncIterable<T>): Promise<T | undefined> {
  for await (const item of source) return item;
  return undefined;
}
