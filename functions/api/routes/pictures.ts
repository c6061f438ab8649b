import * as z from 'zod';
import { boardSvg } from '../../../shared/pictures/board-svg.ts';
import { boardText } from '../../../shared/pictures/board-text.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { themeNamed } from '../../../shared/themes/theme.ts';
import { CATALOGUES } from '../../../shared/words/languages.ts';
import { viewGame } from '../../services/games/reading.ts';
import { type Route, route } from '../route.ts';

const PICTURES = [
  { name: 'getBoardSvg', file: 'board.svg', as: 'a picture', mediaType: 'image/svg+xml', draw: boardSvg },
  { name: 'getBoardText', file: 'board.txt', as: 'text for a terminal', mediaType: 'text/plain', draw: boardText },
] as const;

export const pictureRoutes: readonly Route[] = PICTURES.map(({ name, file, as, mediaType, draw }) =>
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
    handle: ({ deps, game, player, caller, query, language }) => {
      const view = viewGame(game, player);
      return isRefused(view)
        ? view
        : draw(
            view,
            themeNamed(deps.settings.themes, query.theme ?? caller?.account.theme ?? CATALOGUES[language].theme),
            language,
          );
    },
  }),
);
