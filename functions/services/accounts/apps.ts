import type { Deps } from '../platform/deps.ts';
import { type Account, type App, activeAccount, type Endpoint, findAccount, liveEndpoints } from './account.ts';

// An app is part of its owner's account, and its client id says whose.

export function ownerOfApp(clientId: string): string {
  return clientId.replace(/\.[^.]*$/, '');
}

/** Null once it is deleted, and while its owner may not act. */
export async function findApp(deps: Deps, clientId: string): Promise<App | null> {
  const owner = clientId.includes('.') ? await activeAccount(deps, ownerOfApp(clientId)) : null;
  return owner?.apps?.find((app) => app.clientId === clientId) ?? null;
}

/** The webhooks of the apps to which a player has granted `webhooks`, for as long as they have. */
async function endpointsOfApps(deps: Deps, { grants }: Account): Promise<Endpoint[]> {
  const granted = grants.flatMap(({ app, scopes, expiresAt }) =>
    app && scopes.includes('webhooks') && expiresAt > deps.now() ? [app] : [],
  );
  const apps = await Promise.all([...new Set(granted)].map((clientId) => findApp(deps, clientId)));
  return apps.flatMap((app) => app?.webhook ?? []);
}

/** Where a player's notifications go: to their apps, and to their own webhooks but for those of an app that has ended. */
export async function endpointsFor(deps: Deps, account: Account): Promise<Endpoint[]> {
  const own = await Promise.all(
    liveEndpoints(account, deps.now()).map(async (endpoint) => {
      const maker = account.grants.find(({ id }) => id === endpoint.grantId)?.app;
      return !maker || (await findApp(deps, maker)) ? [endpoint] : [];
    }),
  );
  return [...own.flat(), ...(await endpointsOfApps(deps, account))];
}

/** Whether it was meant as a client id, and is not the name of an app that never registered. */
export async function looksLikeClientId(deps: Deps, text: string): Promise<boolean> {
  if (/^[\w-]+\.[0-9a-hjkmnp-tv-z]{12}$/.test(text)) return true;
  return text.includes('.') && Boolean((await findAccount(deps, ownerOfApp(text)))?.apps?.length);
}
