import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import type { Hono } from 'hono/tiny';
import { refuse } from '../../shared/refusals/index.ts';
import { Unavailable } from '../adapters/unavailable.ts';
import type { Deps } from '../services/platform/deps.ts';
import { dispatch } from './dispatch.ts';
import { networkOf } from './network.ts';
import { problem, type Reply } from './problems.ts';
import type { RateLimit } from './rate-limit.ts';
import type { Route } from './route.ts';

export interface Site {
  readonly deps: Deps;
  readonly rateLimit: RateLimit | undefined;
  /** Where a request came from, which a Lambda and the local server know in different ways. */
  readonly ipOf: (context: Context) => string;
}

const EVERY_ANSWER = {
  // There are no cookies, so no origin can borrow a player's rights.
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'ETag, Retry-After, WWW-Authenticate, X-Request-Id',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

function failure(error: unknown, requestId: string): Reply {
  if (error instanceof Unavailable) {
    return problem(refuse('unavailable', `${error.message}. The request may have taken effect; it is safe to repeat.`));
  }
  return problem(refuse('internal_error', `A fault of ours. Give the operator this request id: ${requestId}.`));
}

/** A handler that gives every answer its request id, its line in the log and the headers that all share. */
export function serving(
  { logger }: Deps,
  name: string,
  reply: (context: Context) => Reply | Promise<Reply>,
): (context: Context) => Promise<Response> {
  return async (context) => {
    // On AWS it is the invocation's own id, which the gateway's log has too.
    const requestId: string = context.env?.lambdaContext?.awsRequestId ?? randomUUID();
    let answer: Reply;
    try {
      answer = await reply(context);
    } catch (error) {
      logger.error('A request failed', { requestId, route: name, error });
      answer = failure(error, requestId);
    }
    logger.info('Answered', { requestId, route: name, status: answer.status });
    const headers = { ...EVERY_ANSWER, 'x-request-id': requestId, ...answer.headers };
    return new Response(answer.body, { status: answer.status, headers });
  };
}

export function patternOf(path: string): string {
  return path.replace(/\{(\w+)\}/g, ':$1');
}

export function mount(app: Hono, { deps, rateLimit, ipOf }: Site, routes: readonly Route[]): void {
  for (const route of routes) {
    const handler = serving(deps, route.name, (c) => dispatch(deps, rateLimit, route, c.req, networkOf(ipOf(c))));
    app.on(route.method, patternOf(route.path), handler);
  }
}
