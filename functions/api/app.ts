import { randomUUID } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { refuse } from '../../shared/refusals/index.ts';
import { Unavailable } from '../adapters/unavailable.ts';
import type { Deps } from '../services/deps.ts';
import { dispatch } from './dispatch.ts';
import { staticFiles } from './files.ts';
import { networkOf } from './network.ts';
import { problem, type Reply } from './problems.ts';
import { createRateLimit } from './rate-limit.ts';
import { ROUTES } from './routes/index.ts';

const EVERY_ANSWER = {
  // There are no cookies, so no origin can borrow a player's rights.
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'ETag, Retry-After, WWW-Authenticate, X-Request-Id',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

const PREFLIGHT: Reply = {
  status: 204,
  headers: {
    'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': 'Authorization, Content-Type, Idempotency-Key, If-None-Match, *',
    'access-control-max-age': '86400',
  },
  body: null,
};

function failure(error: unknown, requestId: string): Reply {
  if (error instanceof Unavailable) {
    return problem(refuse('unavailable', `${error.message}. The request may have taken effect; it is safe to repeat.`));
  }
  return problem(refuse('internal_error', `A fault of ours. Give the operator this request id: ${requestId}.`));
}

function notAllowed(path: string): Reply {
  const allow = ROUTES.filter((route) => route.path === path)
    .map(({ method }) => method.toUpperCase())
    .join(', ');
  const reply = problem(refuse('method_not_allowed', `This path takes ${allow}.`));
  return { ...reply, headers: { ...reply.headers, allow } };
}

/** `addressOf` tells where a request came from, which a Lambda and the local server know in different ways. */
export function createApp(deps: Deps, addressOf: (context: Context) => string): Hono {
  const app = new Hono({ strict: false });
  const rateLimit = deps.settings.rateLimits ? createRateLimit() : undefined;

  const serve =
    (name: string, reply: (context: Context) => Reply | Promise<Reply>) =>
    async (context: Context): Promise<Response> => {
      // On AWS it is the invocation's own id, which the gateway's log has too.
      const requestId: string = context.env?.lambdaContext?.awsRequestId ?? randomUUID();
      let answer: Reply;
      try {
        answer = await reply(context);
      } catch (error) {
        deps.logger.error('A request failed', { requestId, route: name, error });
        answer = failure(error, requestId);
      }
      deps.logger.info('Answered', { requestId, route: name, status: answer.status });
      const headers = { ...EVERY_ANSWER, 'x-request-id': requestId, ...answer.headers };
      return new Response(answer.body, { status: answer.status, headers });
    };

  const pattern = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');
  for (const route of ROUTES) {
    const handler = serve(route.name, (c) => dispatch(deps, rateLimit, route, c.req, networkOf(addressOf(c))));
    app.on(route.method, pattern(route.path), handler);
  }
  for (const [path, file] of Object.entries(staticFiles(deps.assets)))
    app.get(
      path,
      serve(path, (c) => file(c.req)),
    );
  app.options(
    '*',
    serve('preflight', () => PREFLIGHT),
  );
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    app.all(
      pattern(path),
      serve('wrong method', () => notAllowed(path)),
    );
  }
  app.notFound(serve('no route', () => problem(refuse('not_found', 'There is no such route. /docs lists them all.'))));
  return app;
}
