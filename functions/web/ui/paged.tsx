import { useInfiniteQuery } from '@tanstack/preact-query';
import type { ComponentChildren, VNode } from 'preact';
import { useWords } from '../state/words.ts';
import { Action } from './action.tsx';
import { Loaded } from './loaded.tsx';

interface PagedProps<Item> {
  name: readonly string[];
  load(cursor: string | undefined): Promise<{ items: Item[]; next: string | null }>;
  children(items: Item[]): ComponentChildren;
}

/** A page of a filtered list may be empty, and have more behind it. */
async function firstWithItems<Item>(
  load: PagedProps<Item>['load'],
  cursor: string | undefined,
): ReturnType<typeof load> {
  const page = await load(cursor);
  return page.items.length === 0 && page.next ? firstWithItems(load, page.next) : page;
}

/** A long list, which grows by a page at the press of a button. */
export function Paged<Item>({ name, load, children }: PagedProps<Item>): VNode {
  const { t } = useWords();
  const pages = useInfiniteQuery({
    queryKey: name,
    queryFn: ({ pageParam }) => firstWithItems(load, pageParam || undefined),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  return (
    <>
      <Loaded from={pages}>{(data) => children(data.pages.flatMap(({ items }) => items))}</Loaded>
      {pages.hasNextPage && <Action label={t('ui.more')} run={() => pages.fetchNextPage()} />}
    </>
  );
}
