import * as z from 'zod';
import { publicGames } from '../../services/games/lists.ts';
import { block, unblock } from '../../services/players/blocking.ts';
import { profileOf } from '../../services/players/public-profile.ts';
import { type Route, route } from '../route.ts';
import { Summary } from '../schemas/games.ts';
import { listOf, PAGE, Time } from '../schemas/values.ts';

const Profile = z.object({ handle: z.string(), createdAt: Time }).meta({ id: 'Profile' });

export const peopleRoutes: readonly Route[] = [
  route({
    name: 'getPlayer',
    method: 'get',
    path: '/v1/players/{handle}',
    summary: "A player's public profile",
    access: 'self?',
    answer: Profile,
    handle: ({ deps, params }) => profileOf(deps, params.handle),
  }),
  route({
    name: 'listPlayerGames',
    method: 'get',
    path: '/v1/players/{handle}/games',
    summary: "A player's finished public games, newest first",
    access: 'self?',
    query: z.strictObject(PAGE),
    answer: listOf(Summary),
    handle: ({ deps, params, query }) => publicGames(deps, params.handle, query),
  }),
  route({
    name: 'listBlocks',
    method: 'get',
    path: '/v1/me/blocks',
    summary: 'The players whom I have blocked',
    access: 'account',
    answer: listOf(z.object({ handle: z.string() })),
    handle: ({ caller }) => ({ items: caller.account.blocked.map((handle) => ({ handle })), next: null }),
  }),
  route({
    name: 'block',
    method: 'put',
    path: '/v1/me/blocks/{handle}',
    summary: 'Block a player',
    description: 'Neither can then invite, join, be paired with or chat with the other. Games under way go on.',
    access: 'account',
    refusals: ['limit_reached'],
    handle: ({ deps, caller, params }) => block(deps, caller.account, params.handle),
  }),
  route({
    name: 'unblock',
    method: 'delete',
    path: '/v1/me/blocks/{handle}',
    summary: 'Unblock a player',
    access: 'account',
    handle: ({ deps, caller, params }) => unblock(deps, caller.account, params.handle),
  }),
];
