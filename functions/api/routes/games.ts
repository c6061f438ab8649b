import * as z from 'zod';
import { boardSvg } from '../../../shared/pictures/board-svg.ts';
import { boardText } from '../../../shared/pictures/board-text.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { SIDES } from '../../../shared/rules/index.ts';
import { themeNamed } from '../../../shared/themes/theme.ts';
import { createGame } from '../../services/games/creating.ts';
import { importGame } from '../../services/games/importing.ts';
import { gameRecord, listEvents, viewGame } from '../../services/games/reading.ts';
import { MAX_RECORD_BYTES } from '../../services/games/record-file.ts';
import { type Route, route } from '../route.ts';
import { GameEvent, GameRecord, View } from '../schemas/games.ts';
import { WANTED_TERMS } from '../schemas/terms.ts';
import { Bytes, duration, Email, Handle, listOf, SEQUENCE, stretchOf } from '../schemas/values.ts';

const PICTURES = [
  { name: 'getBoardSvg', file: 'board.svg', as: 'a picture', mediaType: 'image/svg+xml', draw: boardSvg },
  { name: 'getBoardText', file: 'board.txt', as: 'text for a terminal', mediaType: 'text/plain', draw: boardText },
] as const;

export const gameRoutes: readonly Route[] = [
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
      opponent: z.union([Handle, Email], 'must be a handle or an e-mail address').nullish(),
      byLink: z
        .boolean()
        .default(false)
        .meta({ description: 'Keeps the open seat for whoever has the link from `…/invitation`.' }),
      expiresIn: duration().prefault('P14D'),
    }),
    status: 201,
    answer: View,
    refusals: ['invalid_rules', 'unknown_player', 'own_game', 'blocked', 'limit_reached'],
    handle: ({ deps, caller, body, idempotency }) => createGame(deps, caller.account, body, idempotency),
  }),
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
  ...PICTURES.map(({ name, file, as, mediaType, draw }) =>
    route({
      name,
      method: 'get',
      path: `/v1/games/{id}/${file}`,
      summary: `My view as ${as}`,
      access: 'read?',
      query: z.strictObject({
        theme: z.string().max(24).optional().meta({ description: "By default, the caller's own." }),
      }),
      answer: z.string(),
      mediaType,
      handle: ({ deps, game, player, caller, query }) => {
        const view = viewGame(game, player);
        return isRefused(view)
          ? view
          : draw(view, themeNamed(deps.settings.themes, query.theme ?? caller?.account.theme));
      },
    }),
  ),
  route({
    name: 'getRecord',
    method: 'get',
    path: '/v1/games/{id}/record',
    summary: 'A finished game as one file',
    description: 'It opens the sealed squares that the caller may see, and only those.',
    access: 'read?',
    answer: GameRecord,
    refusals: ['not_finished'],
    handle: ({ deps, game, player }) => gameRecord(deps, game, player),
  }),
  route({
    name: 'importGame',
    method: 'post',
    path: '/v1/imports',
    summary: 'Import a record or a Gravon XML file',
    description: 'It becomes a finished, unrated game that only I can see. The same game gives the same id again.',
    access: 'play',
    body: Bytes,
    upload: { limit: MAX_RECORD_BYTES, mediaTypes: ['application/octet-stream'] },
    status: 201,
    answer: View,
    refusals: ['invalid_record'],
    handle: ({ deps, caller, body }) => importGame(deps, caller.account, body),
  }),
];
