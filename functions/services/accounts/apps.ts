import type { Deps } from '../platform/deps.ts';
import { type Account, type App, activeAccount, type Endpoint } from './account.ts';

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
export async function endpointsOfApps(deps: Deps, { grants }: Account): Promise<Endpoint[]> {
  const granted = grants.flatMap(({ app, scopes, expiresAt }) =>
    app && scopes.includes('webhooks') && expiresAt > deps.now() ? [app] : [],
  );
  const apps = await Promise.all([...new Set(granted)].map((clientId) => findApp(deps, clientId)));
  return apps.flatMap((app) => app?.webhook ?? []);
}
