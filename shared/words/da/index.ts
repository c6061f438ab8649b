import type { Catalogue } from '../catalogue.ts';
import { ANSWERS } from './answers.ts';
import { FILES } from './files.ts';
import { GAME } from './game.ts';
import { LEAGUES } from './leagues.ts';
import { MAIL } from './mail.ts';
import { NEWS } from './news.ts';
import { REFUSALS } from './refusals.ts';
import { RULES } from './rules.ts';

export const da: Catalogue = {
  locale: 'da',
  tags: ['da'],
  theme: 'da',
  sentences: { ...RULES, ...REFUSALS, ...LEAGUES, ...FILES, ...GAME, ...NEWS, ...MAIL, ...ANSWERS },
};
