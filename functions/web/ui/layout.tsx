import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

export function Card({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Only the chosen panel is drawn, so only it loads anything. A panel that is false has no tab. */
export function Tabs({ panels }: { panels: Readonly<Record<string, VNode | false | null>> }): VNode {
  const names = Object.keys(panels).filter((name) => panels[name]);
  const [chosen, choose] = useState('');
  const shown = names.includes(chosen) ? chosen : (names[0] ?? '');
  return (
    <>
      <div class="tabs">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === shown} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      <div key={shown}>{panels[shown]}</div>
    </>
  );
}

export function Table({
  headings,
  rows,
  empty,
}: {
  headings: readonly string[];
  rows: readonly (readonly ComponentChildren[])[];
  empty: string;
}): VNode {
  if (rows.length === 0) return <p class="quiet">{empty}</p>;
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([row, cells]) => (
            <tr key={row}>
              {headings.map((heading, column) => (
                <td key={heading}>{cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function List<Item>({
  items,
  empty,
  children,
}: {
  items: readonly Item[];
  empty: string;
  children: (item: Item) => ComponentChildren;
}): VNode {
  if (items.length === 0) return <p class="quiet">{empty}</p>;
  return (
    <ul class="list">
      {[...items.entries()].map(([place, item]) => (
        <li key={place}>{children(item)}</li>
      ))}
    </ul>
  );
}

export function PlayerLink({ handle }: { handle: string }): VNode {
  return <a href={`/players/${handle}`}>{handle}</a>;
}
