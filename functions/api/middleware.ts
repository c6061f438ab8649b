import { randomUUID } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { requestId } from 'hono/request-id';

/** What every request passes, from the outside in. */
export function middleware(): MiddlewareHandler[] {
  return [
    // A caller's own id is never taken. On AWS it is the invocation's, which the gateway's log has too.
    requestId({ limitLength: 0, generator: ({ env }) => env?.lambdaContext?.awsRequestId ?? randomUUID() }),
    // There are no cookies, so no origin can borrow a player's rights.
    cors({
      allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      allowHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key', 'If-None-Match', '*'],
      exposeHeaders: ['ETag', 'Retry-After', 'WWW-Authenticate', 'X-Request-Id'],
      maxAge: 86_400,
    }),
    etag({
      retainedHeaders: [
        ...RETAINED_304_HEADERS,
        'access-control-allow-origin',
        'access-control-expose-headers',
        'x-request-id',
        'content-security-policy',
        'x-content-type-options',
      ],
    }),
  ];
}
