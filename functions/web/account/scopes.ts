import type { Scope } from '../../../shared/players/scopes.ts';

export const SCOPE_WORDS: Readonly<Record<Scope, string>> = {
  read: 'See my games, with my own ranks',
  play: 'Play, resign and start games as me',
  setups: 'See and change my saved setups',
  webhooks: 'Get all my notifications',
  leagues: 'Run my leagues',
  account: 'Control my account and make more keys',
};
