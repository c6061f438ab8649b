import { GetSecretValueCommand, PutSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import type { KeyStore } from '../../functions/adapters/key-store.ts';
import { createLogger } from '../../functions/adapters/logger.ts';
import { ensureWhole } from '../../functions/services/operating/backup.ts';
import { awsDeps } from '../../functions/services/platform/aws-deps.ts';
import type { Deps } from '../../functions/services/platform/deps.ts';
import { SetupFault, type Variables } from '../../functions/services/platform/settings.ts';
import { hasKeys, keyFileIn, runningEndpoint } from './data-folder.ts';
import { parseLocalSettings } from './local-settings.ts';
import { localDeps, openLocalStore } from './local-store.ts';

/** The service that an operator's command works on. */
export interface Installation {
  readonly deps: Deps;
  readonly keys: KeyStore;
  readonly isOnAws: boolean;
  /** The table or the folder, in words. */
  readonly place: string;
}

export interface Needs {
  /** It cannot share a data folder with a running server. */
  readonly alone?: boolean;
  /** It may begin with no data, or with half of it. */
  readonly creates?: boolean;
  /** It may leave work for the next start to find. */
  readonly unsettles?: boolean;
}

function secretStore(SecretId: string): KeyStore {
  const client = new SecretsManagerClient();
  return {
    read: async () => (await client.send(new GetSecretValueCommand({ SecretId }))).SecretString ?? '',
    write: async (SecretString) => void (await client.send(new PutSecretValueCommand({ SecretId, SecretString }))),
  };
}

/** Works on the stack whose outputs are in the environment, or else on the data folder. */
export async function withInstallation(
  variables: Variables,
  needs: Needs,
  work: (installation: Installation) => Promise<void>,
): Promise<void> {
  const begin = async (installation: Installation): Promise<void> => {
    if (!needs.creates) await ensureWhole(installation.deps.table);
    await work(installation);
  };
  if (variables.FIELDPOST_KEY_SECRET) {
    const deps = { ...awsDeps(variables), logger: createLogger('WARN') };
    const place = `the table ${deps.table.name} on AWS`;
    return begin({ deps, keys: secretStore(variables.FIELDPOST_KEY_SECRET), isOnAws: true, place });
  }
  const { folder } = parseLocalSettings(variables);
  if (!needs.creates && !hasKeys(folder))
    throw new SetupFault(`There is no data folder at ${folder}, or it lacks its keys.json. Set FIELDPOST_DATA.`);
  const shared = needs.alone ? undefined : await runningEndpoint(folder);
  const store = await openLocalStore(shared ? { ...variables, FIELDPOST_DYNAMODB_ENDPOINT: shared } : variables);
  try {
    const deps = { ...(await localDeps(variables, store.table)), wake: () => {}, enqueue: async () => {} };
    await begin({ deps, keys: keyFileIn(folder), isOnAws: false, place: `the folder ${folder}` });
  } finally {
    await store.close(store.wasClean && !needs.unsettles);
  }
}
