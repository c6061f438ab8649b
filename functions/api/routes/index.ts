import * as z from 'zod';
import { type Route, route } from '../route.ts';
import { gameRoutes } from './games.ts';
import { playRoutes } from './play.ts';
import { playerRoutes } from './players.ts';
import { tokenRoutes } from './tokens.ts';

const health = route({
  name: 'getHealth',
  method: 'get',
  path: '/health',
  summary: 'Whether the service is up',
  access: 'self?',
  answer: z.object({ status: z.literal('ok') }),
  handle: () => ({ status: 'ok' as const }),
});

/** The route table, in the sections of the reference. */
export const SECTIONS: readonly { name: string; description: string; routes: readonly Route[] }[] = [
  { name: 'Players', description: 'Accounts and signing in.', routes: playerRoutes },
  { name: 'Games', description: 'Creating a game and looking at it.', routes: gameRoutes },
  {
    name: 'Play',
    description: "What a player can do in a game. Each answers with the player's view.",
    routes: playRoutes,
  },
  { name: 'Tokens', description: 'Named, scoped tokens for apps and bots.', routes: tokenRoutes },
  { name: 'Service', description: 'The service itself.', routes: [health] },
];

export const ROUTES: readonly Route[] = SECTIONS.flatMap(({ routes }) => routes);
