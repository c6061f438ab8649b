import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { buildPage } from './page-build.ts';

// Builds what the package ships, into dist/. With --page, only what running from source needs.

buildPage();
if (!process.argv.includes('--page')) {
  const shared = { bundle: true, format: 'esm', target: 'node20', packages: 'external', outdir: 'dist' } as const;
  buildSync({
    ...shared,
    entryPoints: { cli: 'infra/cli/main.ts' },
    platform: 'node',
    banner: { js: '#!/usr/bin/env node' },
  });
  buildSync({ ...shared, entryPoints: { rules: 'shared/rules/index.ts', client: 'shared/client/index.ts' } });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'infra/scripts/tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
