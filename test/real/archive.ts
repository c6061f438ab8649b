import { join } from 'node:path';
import { readRecordedGames } from '../../infra/scripts/recorded-games.ts';

/** The recorded games of a data folder, which is not part of the project: see docs/contributing.md. */
export function readGames(folder) {
  return readRecordedGames(join(folder, 'games.jsonl.gz'));
}
