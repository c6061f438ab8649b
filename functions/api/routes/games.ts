import * as z from 'zod';
import { listEvents, viewGame } from '../../services/games/reading.ts';
import { type Route, route } from '../route.ts';
import { GameEvent, View } from '../schemas/games.ts';
import { listOf, SEQUENCE, stretchOf } from '../schemas/values.ts';

export const gameRoutes: readonly Route[] = [
  route({
    name: 'getGame',
    method: 'get',
    path: '/v1/games/{id}',
    summary: 'The game as I may see it',
    access: 'read?',
    answer: View,
    handle: ({ game, player }) => viewGame(game, player),
  }),
  route({
    name: 'listEvents',
    method: 'get',
    path: '/v1/games/{id}/events',
    summary: "The game's log as I may see it",
    access: 'read?',
    query: z.strictObject(SEQUENCE),
    answer: listOf(GameEvent),
    handle: ({ deps, game, player, query }) => listEvents(deps, game, player, stretchOf(query)),
  }),
];
