import * as z from 'zod';
import { USUAL_WAIT } from '../../../shared/game/terms.ts';
import { SIDES } from '../../../shared/rules/index.ts';
import { formatDuration } from '../../../shared/time/duration.ts';
import { declineGame, MAX_DECLINE_REASON } from '../../services/chat/declining.ts';
import { createGame } from '../../services/lobby/creating.ts';
import { typedFault } from '../invalid-input.ts';
import { type Route, route } from '../route.ts';
import { View } from '../schemas/games.ts';
import { WANTED_TERMS } from '../schemas/terms.ts';
import { duration, Email, Handle, line, WantedLanguage } from '../schemas/values.ts';

export const creatingRoutes: readonly Route[] = [
  route({
    name: 'createGame',
    method: 'post',
    path: '/v1/games',
    summary: 'Create a game',
    description:
      'Without an `opponent`, anyone may join; of a private game, anyone to whom you give its id. The `opponent` may also be an e-mail address, or `computer-easy`, `computer-medium` or `computer-hard`.',
    access: 'play',
    idempotent: true,
    body: z.strictObject({
      ...WANTED_TERMS,
      side: z.enum([...SIDES, 'random']).default('random'),
      opponent: z.union([Handle, Email], typedFault('typed.opponent')).nullish(),
      language: WantedLanguage.optional().meta({
        description: 'Of the invitation, for an address that has no account. By default, mine.',
      }),
      byLink: z
        .boolean()
        .default(false)
        .meta({ description: 'Keeps the open seat for whoever has the link from `…/invitation`.' }),
      expiresIn: duration().prefault(formatDuration(USUAL_WAIT)),
    }),
    status: 201,
    answer: View,
    refusals: ['invalid_rules', 'unknown_player', 'own_game', 'blocked', 'limit_reached'],
    handle: ({ deps, caller, body, idempotency }) => createGame(deps, caller.account, body, idempotency),
  }),
  route({
    name: 'declineGame',
    method: 'post',
    path: '/v1/games/{id}/decline',
    summary: 'Decline an invitation',
    description: "A `reason` reaches whoever invited me as a line of the game's chat, under my handle.",
    access: 'play',
    body: z.strictObject({ reason: line(MAX_DECLINE_REASON).optional() }),
    answer: View,
    refusals: ['not_invited', 'not_open', 'game_over'],
    handle: ({ deps, game, caller, body }) => declineGame(deps, game, caller.account, body.reason),
  }),
];
