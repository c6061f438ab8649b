import { Hono } from 'hono/tiny';
import type { Deps } from '../services/platform/deps.ts';
import { createRateLimit } from './rate-limit.ts';
import { gameRoutes } from './routes/games.ts';
import { playRoutes } from './routes/play.ts';
import { mount, type Site } from './serving.ts';

/**
 * Most requests look at a game or move in it, so only those routes are loaded at a cold start. The first request for
 * anything else loads the rest.
 */
export function createApp(deps: Deps, ipOf: Site['ipOf']): Hono {
  const site = { deps, ipOf, rateLimit: deps.settings.rateLimits ? createRateLimit() : undefined };
  const app = new Hono({ strict: false });
  mount(app, site, [...gameRoutes, ...playRoutes]);
  let whole: Promise<Hono> | undefined;
  app.notFound(async ({ req, env }) => {
    whole ??= import('./whole-app.ts').then(({ wholeApp }) => wholeApp(site));
    return (await whole).fetch(req.raw, env);
  });
  return app;
}
