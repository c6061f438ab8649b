import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const [folder, ...filters] = process.argv.slice(2);
if (!folder || !existsSync(join(folder, 'games.jsonl.gz'))) {
  console.error('Usage: npm run test:real -- FOLDER, where FOLDER holds games.jsonl.gz');
  process.exit(2);
}
const env = { ...process.env, REAL_DATA: resolve(folder) };
process.exitCode = spawnSync('vitest', ['run', ...filters], { env, stdio: 'inherit' }).status ?? 1;
