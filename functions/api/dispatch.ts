import type { HonoRequest } from 'hono';
import { isRefused, type Refused } from '../../shared/refusals/index.ts';
import { fetchGame } from '../services/games/reading.ts';
import type { Deps } from '../services/platform/deps.ts';
import { findCaller } from '../services/sign-in/tokens.ts';
import { answerOf } from './answer.ts';
import { checkAccess, claimsOf } from './auth.ts';
import { inputOf } from './input.ts';
import { problem, type Reply } from './problems.ts';
import type { RateLimit } from './rate-limit.ts';
import { GAME_PATH, type Route } from './route.ts';

/** Takes a request through its route: token, rate limit, input, the two reads, access, and then the use case. */
export async function dispatch(
  deps: Deps,
  rateLimit: RateLimit | undefined,
  route: Route,
  request: HonoRequest<string>,
  network: string,
): Promise<Reply> {
  const refused = (refusal: Refused): Reply => problem(refusal, route.oauth);
  const claims = route.oauth ? null : await claimsOf(deps, request.header('authorization'));
  const throttled = rateLimit?.(claims && !isRefused(claims) ? `player ${claims.handle}` : network, deps.now());
  if (throttled) return refused(throttled);
  if (isRefused(claims)) return refused(claims);
  const unsigned = claims ? null : checkAccess(route.access, null, undefined);
  if (unsigned) return refused(unsigned);

  // The body comes first: a slow sender must not get to act on a game and an account as they were minutes ago.
  const input = await inputOf(route, request);
  const params: Record<string, string> = request.param();
  const [caller, game] = await Promise.all([
    claims && findCaller(deps, claims),
    route.path.startsWith(GAME_PATH) && !isRefused(input) ? fetchGame(deps, params.id ?? '') : undefined,
  ]);
  if (isRefused(caller)) return refused(caller);
  if (isRefused(input)) return refused(input);
  const forbidden = checkAccess(route.access, caller, game?.id);
  if (forbidden) return refused(forbidden);

  const player = caller?.account.handle ?? null;
  const answer = await route.handle({ deps, caller, player, game, params, network, ...input });
  return isRefused(answer) ? refused(answer) : answerOf(route, request, answer);
}
