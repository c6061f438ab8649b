import { render } from 'preact';
import { type Operation, searchOf } from './operations.ts';
import { Search } from './search.tsx';

// What `/docs` adds to RapiDoc: a search by words, a way back, and unions that are short enough to read.

interface Schema {
  properties?: Record<string, Schema>;
  oneOf?: Schema[];
  allOf?: Schema[];
  description?: string;
  discriminator?: unknown;
}

const viewer = document.querySelector('rapi-doc') as HTMLElement;

function listen<Detail>(type: string, listener: (detail: Detail) => void): void {
  viewer.addEventListener(type, (event) => listener((event as CustomEvent<Detail>).detail));
}

/** For generated clients, a union and each member allow every field. A reader wants only a member's own. */
function shorten(union: Schema): void {
  delete union.properties;
  for (const member of union.oneOf ?? []) {
    const data = member.properties?.data;
    const own = data?.allOf?.at(-1);
    if (data && own) data.allOf = [{ ...own, description: '`NotificationData` has more fields that may come.' }];
  }
}

function open({ elementId }: Operation): void {
  viewer.shadowRoot?.getElementById(`link-${elementId}`)?.click();
}

listen<{ spec: object }>('before-render', ({ spec }) => {
  // Each `$ref` has become a copy, so every part is looked at.
  const parts = new Set<Schema>([spec]);
  for (const part of parts) {
    if (part.discriminator) shorten(part);
    for (const inner of Object.values(part)) if (inner instanceof Object) parts.add(inner);
  }
});

listen<{ tags: { paths: Operation[] }[] }>('spec-loaded', ({ tags }) => {
  const search = searchOf(tags.flatMap(({ paths }) => paths));
  render(<Search search={search} open={open} />, viewer.querySelector('search') as HTMLElement);
});

// RapiDoc's list replaces the address, so the one that is being left is kept first.
viewer.addEventListener(
  'click',
  (event) => {
    const entry = (event.composedPath()[0] as Element).closest<HTMLElement>('[data-action=navigate]');
    if (entry && `#${entry.dataset.contentId}` !== location.hash) history.pushState(null, '', location.href);
  },
  { capture: true },
);
