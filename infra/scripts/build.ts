import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { buildPage } from './page-build.ts';

// Builds what the package ships, into dist/. With --page, only what running from source needs.

buildPage();
if (!process.argv.includes('--page')) {
  const shared = { bundle: true, format: 'esm', target: 'node20', packages: 'external', outdir: 'dist' } as const;
  for (const name of readdirSync('dist')) if (name.startsWith('cli-')) rmSync(`dist/${name}`);
  buildSync({
    ...shared,
    entryPoints: { cli: 'infra/cli/main.ts' },
    platform: 'node',
    // What only AWS or a conversion needs stays unloaded, which keeps the server small.
    splitting: true,
    chunkNames: 'cli-[hash]',
    banner: { js: '#!/usr/bin/env node' },
  });
  buildSync({ ...shared, entryPoints: { rules: 'shared/rules/index.ts', client: 'shared/client/index.ts' } });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'infra/scripts/tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
