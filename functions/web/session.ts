import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Schemas } from '../../shared/client/index.ts';
import { DAY } from '../../shared/time/duration.ts';
import { api, call, Failure, storedToken, storeToken } from './api.ts';

const RENEW_WITHIN = 300 * DAY;

export interface Session {
  readonly me: Schemas['Me'] | null;
  refresh(): Promise<void>;
}

export const SessionContext = createContext<Session>({ me: null, refresh: async () => {} });

export function useSession(): Session {
  return useContext(SessionContext);
}

/** Who is signed in. It renews their token as it ages, so that someone who keeps playing is never signed out. */
export async function loadMe(): Promise<Schemas['Me'] | null> {
  if (!storedToken()) return null;
  try {
    const me = await call(api.GET('/v1/me'));
    if (Date.parse(me.token.expiresAt) - Date.now() < RENEW_WITHIN)
      storeToken((await call(api.POST('/v1/me/tokens/current/renew'))).token);
    return me;
  } catch (error) {
    if (!(error instanceof Failure && error.status === 401)) throw error;
    storeToken(null);
    return null;
  }
}
