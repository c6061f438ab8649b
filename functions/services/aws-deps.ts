import * as z from 'zod';
import { identityIssuer } from '../adapters/identity-issuer.ts';
import { createLogger } from '../adapters/logger.ts';
import { secretKeyring } from '../adapters/secret-keyring.ts';
import { connectTable } from '../adapters/table/connect.ts';
import type { Deps } from './deps.ts';
import { parseSettings, parseVariables, type Variables } from './settings.ts';

const FromStack = z.object({ FIELDPOST_KEY_SECRET: z.string('must be set') });

/** What a Lambda works with, from the environment that the stack gives it. */
export function awsDeps(variables: Variables): Deps {
  const settings = parseSettings(variables);
  const stack = parseVariables(FromStack, variables);
  return {
    settings,
    table: connectTable(settings.table, settings.dynamoEndpoint),
    keyring: secretKeyring(stack.FIELDPOST_KEY_SECRET),
    verifyIdentity: settings.oidc && identityIssuer(settings.oidc),
    now: Date.now,
    logger: createLogger('INFO'),
  };
}
