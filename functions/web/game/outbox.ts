import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { api, at, call, Failure, wordsFor } from '../api.ts';

const RETRY_MS = 2000;

interface Unsent {
  readonly move: string;
  readonly afterPly: number;
}

export interface Outbox {
  readonly unsent: Unsent | null;
  readonly trouble: string | undefined;
  send(move: Unsent): void;
}

/** A confirmed move is kept in the browser until the service has answered it. `afterPly` makes sending it again safe. */
export function useOutbox({ id, you }: Schemas['View'], onPlayed: (view: Schemas['View']) => void): Outbox {
  const key = `fieldpost.unsent.${id}.${you}`;
  const [unsent, setUnsent] = useState<Unsent | null>(() => JSON.parse(localStorage.getItem(key) ?? 'null'));
  const [trouble, setTrouble] = useState<string>();
  const keep = (move: Unsent | null, words?: string): void => {
    if (move) localStorage.setItem(key, JSON.stringify(move));
    else localStorage.removeItem(key);
    setUnsent(move);
    setTrouble(words);
  };

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const attempt = async (body: Unsent): Promise<void> => {
      try {
        onPlayed(await call(api.POST('/v1/games/{id}/moves', { ...at(id), body })));
        keep(null);
      } catch (error) {
        if (!(error instanceof Failure && error.isPassing)) return keep(null, wordsFor(error));
        setTrouble(`Your move ${body.move} is saved on this device, and is sent as soon as Fieldpost can be reached.`);
        timer = setTimeout(() => attempt(body), RETRY_MS);
      }
    };
    if (unsent) attempt(unsent);
    return () => clearTimeout(timer);
  }, [unsent]);
  return { unsent, trouble, send: keep };
}
