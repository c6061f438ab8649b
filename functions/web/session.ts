import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Schemas } from '../../shared/client/index.ts';
import { type Theme, themeNamed } from '../../shared/themes/theme.ts';
import { DAY } from '../../shared/time/duration.ts';
import { api, call, Failure, storedToken, storeToken } from './api.ts';

const RENEW_WITHIN = 300 * DAY;

export interface Session {
  readonly me: Schemas['Me'] | null;
  readonly themes: readonly Theme[];
  refresh(): Promise<void>;
}

export const SessionContext = createContext<Session>({ me: null, themes: [], refresh: async () => {} });

export function useSession(): Session {
  return useContext(SessionContext);
}

export function useTheme(): Theme {
  const { me, themes } = useSession();
  return themeNamed(themes, me?.theme);
}

export async function loadSession(): Promise<Omit<Session, 'refresh'>> {
  const [me, themes] = await Promise.all([loadMe(), call(api.GET('/v1/themes'))]);
  return { me, themes: themes.items };
}

/** Who is signed in. It renews their token as it ages, so that someone who keeps playing is never signed out. */
async function loadMe(): Promise<Schemas['Me'] | null> {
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
