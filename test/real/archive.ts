import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The recorded games of a data folder, which is not part of the project: see docs/contributing.md. */
export function readGames(folder) {
  return gunzipSync(readFileSync(join(folder, 'games.jsonl.gz')))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((game) => ({ ...game, moves: game.moves.split(' ').filter(Boolean) }));
}
