import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Operation } from './operations.ts';

interface Props {
  search(typed: string): Operation[];
  open(operation: Operation): void;
}

/** A box, with what it has found below it. Enter opens the best. */
export function Search({ search, open }: Props): VNode {
  const [typed, setTyped] = useState('');
  const found = search(typed);
  function choose(event: Event, operation: Operation | undefined): void {
    event.preventDefault();
    if (operation) open(operation);
  }
  return (
    <form onSubmit={(event) => choose(event, found[0])}>
      <input
        type="search"
        placeholder="Search operations"
        aria-label="Search operations"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p role="status">
        {typed.trim() && (found.length > 0 ? `${found.length} found` : 'No operation has those words.')}
      </p>
      <nav aria-label="Found">
        {found.map((operation) => (
          <a key={operation.elementId} href={`#${operation.elementId}`} onClick={(event) => choose(event, operation)}>
            {operation.summary}
            <small>
              {operation.method.toUpperCase()} {operation.path}
            </small>
          </a>
        ))}
      </nav>
    </form>
  );
}
