import * as z from 'zod';
import { assetsIn } from '../adapters/assets.ts';
import { identityIssuer } from '../adapters/identity-issuer.ts';
import { createLogger } from '../adapters/logger.ts';
import type { Mailer } from '../adapters/mail/mailer.ts';
import { createPost } from '../adapters/outbound/post.ts';
import type { Enqueue } from '../adapters/queue.ts';
import { secretKeyring } from '../adapters/secret-keyring.ts';
import { connectTable } from '../adapters/table/connect.ts';
import type { Deps } from './deps.ts';
import { parseSettings, parseVariables, type Variables } from './settings.ts';

const FromStack = z.object({
  FIELDPOST_KEY_SECRET: z.string('must be set'),
  FIELDPOST_QUEUE_URL: z.string('must be set'),
  FIELDPOST_MAIL_CONFIGURATION: z.string().default(''),
});

/** What a Lambda works with, from the environment that the stack gives it. */
export function awsDeps(variables: Variables): Deps {
  const settings = parseSettings(variables);
  const stack = parseVariables(FromStack, variables);
  let mailer: Mailer | undefined;
  let queue: Enqueue | undefined;
  return {
    settings,
    table: connectTable(settings.table, settings.dynamoEndpoint),
    keyring: secretKeyring(stack.FIELDPOST_KEY_SECRET),
    verifyIdentity: settings.oidc && identityIssuer(settings.oidc),
    wake: () => {},
    // The queue and the mailer are loaded on first use: few requests need them, and every cold start would pay.
    enqueue: async (timers) => {
      queue ??= (await import('../adapters/sqs-queue.ts')).sqsQueue(stack.FIELDPOST_QUEUE_URL);
      await queue(timers);
    },
    post: createPost(settings.webhookAllow),
    mailer: async (mail) => {
      mailer ??= (await import('../adapters/mail/ses-mailer.ts')).sesMailer(stack.FIELDPOST_MAIL_CONFIGURATION);
      return mailer(mail);
    },
    assets: assetsIn('assets'),
    now: Date.now,
    logger: createLogger('INFO'),
  };
}
