import { existsSync } from 'node:fs';
import { GetSecretValueCommand, PutSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import type { KeyStore } from '../../functions/adapters/key-store.ts';
import { createLogger } from '../../functions/adapters/logger.ts';
import { awsDeps } from '../../functions/services/aws-deps.ts';
import type { Deps } from '../../functions/services/deps.ts';
import { SetupFault, type Variables } from '../../functions/services/settings.ts';
import { keyFileIn, runningEndpoint } from './data-folder.ts';
import { parseLocalSettings } from './local-settings.ts';
import { localDeps, openLocalStore } from './local-store.ts';

/** The service that an operator's command works on. */
export interface Installation {
  readonly deps: Deps;
  readonly keys: KeyStore;
  readonly isOnAws: boolean;
}

export interface Needs {
  /** It cannot share a data folder with a running server. */
  readonly alone?: boolean;
  /** It may make the data folder. */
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
  if (variables.FIELDPOST_KEY_SECRET) {
    return work({
      deps: { ...awsDeps(variables), logger: createLogger('WARN') },
      keys: secretStore(variables.FIELDPOST_KEY_SECRET),
      isOnAws: true,
    });
  }
  const { folder } = parseLocalSettings(variables);
  if (!needs.creates && !existsSync(folder))
    throw new SetupFault(`There is no data folder at ${folder}. Set FIELDPOST_DATA.`);
  const shared = needs.alone ? undefined : await runningEndpoint(folder);
  const store = await openLocalStore(shared ? { ...variables, FIELDPOST_DYNAMODB_ENDPOINT: shared } : variables);
  try {
    const deps = { ...(await localDeps(variables, store.table)), wake: () => {}, enqueue: async () => {} };
    await work({ deps, keys: keyFileIn(folder), isOnAws: false });
  } finally {
    await store.close(store.wasClean && !needs.unsettles);
  }
}
