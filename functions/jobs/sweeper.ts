import type { Handler } from 'aws-lambda';
import { awsDeps } from '../services/aws-deps.ts';
import { startReconciling } from '../services/background/reconcile.ts';
import { sweep } from '../services/background/sweeper.ts';

const deps = awsDeps(process.env);

/** Runs every minute, and a few times a day with `reconcile`. */
export const handler: Handler<{ reconcile?: boolean }, void> = async (event, context) => {
  deps.logger.addContext(context);
  if (event.reconcile) await startReconciling(deps);
  else deps.logger.info('Swept', { ...(await sweep(deps)) });
};
