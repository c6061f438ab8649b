import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { wordsFor } from '../api.ts';

/** After this many polls without the player doing anything, only every fifth is made. */
const EAGER_POLLS = 100;

export interface Loading<T> {
  readonly data: T | undefined;
  readonly error: string | undefined;
  reload(): Promise<void>;
  set(data: T): void;
}

/** Loads when `key` changes and, while the page is in sight, again every `every` milliseconds. */
export function useLoad<T>(load: () => Promise<T>, key: unknown = null, every = 0): Loading<T> {
  const [state, setState] = useState<{ data?: T; error?: string }>({});
  const latest = useRef({ load, turn: 0, polls: 0 });
  latest.current.load = load;

  const set = (data: T): void => {
    // A slow answer that was asked for earlier must not replace this one.
    Object.assign(latest.current, { turn: latest.current.turn + 1, polls: 0 });
    setState({ data });
  };
  const reload = async (): Promise<void> => {
    const turn = ++latest.current.turn;
    const outcome = await latest.current.load().then(
      (data) => ({ data, error: undefined }),
      (error: unknown) => ({ error: wordsFor(error) }),
    );
    if (turn === latest.current.turn) setState((old) => ({ ...old, ...outcome }));
  };

  useEffect(() => {
    reload();
    if (!every) return undefined;
    const poll = (): void => {
      const polls = ++latest.current.polls;
      if (!document.hidden && (polls < EAGER_POLLS || polls % 5 === 0)) reload();
    };
    const timer = setInterval(poll, every);
    const wake = new AbortController();
    for (const type of ['focus', 'online']) addEventListener(type, reload, { signal: wake.signal });
    return () => {
      clearInterval(timer);
      wake.abort();
    };
  }, [key, every]);
  return { data: state.data, error: state.error, reload, set };
}

export function Problem({ words }: { words: string | undefined }): VNode | null {
  return words ? (
    <p class="problem" role="alert">
      {words}
    </p>
  ) : null;
}

export function Loaded<T>({ from, children }: { from: Loading<T>; children: (data: T) => ComponentChildren }): VNode {
  return (
    <>
      <Problem words={from.error} />
      {from.data === undefined ? !from.error && <p class="quiet">Loading…</p> : children(from.data)}
    </>
  );
}
