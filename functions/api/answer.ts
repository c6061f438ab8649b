import { createHash } from 'node:crypto';
import type { HonoRequest } from 'hono';
import type { Reply } from './problems.ts';
import type { Route } from './route.ts';

/** The tag is a digest of the body, so it can tell a caller nothing that the body does not. */
export function tagged(request: HonoRequest, reply: Reply): Reply {
  const etag = `"${createHash('sha256')
    .update(reply.body ?? '')
    .digest('hex')
    .slice(0, 32)}"`;
  const held = request.header('if-none-match')?.split(',') ?? [];
  const isRead = request.method === 'GET' || request.method === 'HEAD';
  const unchanged = isRead && held.some((tag) => ['*', etag, `W/${etag}`].includes(tag.trim()));
  return { ...reply, headers: { ...reply.headers, etag }, ...(unchanged && { status: 304, body: null }) };
}

export function answerOf(route: Route, request: HonoRequest, answer: unknown): Reply {
  if (!route.answer) return { status: 204, headers: {}, body: null };
  return tagged(request, {
    status: route.status ?? 200,
    headers: {
      'content-type': route.mediaType ? `${route.mediaType}; charset=utf-8` : 'application/json',
      'cache-control': route.method === 'get' ? 'private, no-cache' : 'no-store',
      vary: 'Authorization',
    },
    body: route.mediaType ? String(answer) : JSON.stringify(answer),
  });
}
