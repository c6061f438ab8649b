import { readdirSync, rmSync } from 'node:fs';
import { buildSync } from 'esbuild';

export const PACKAGE_BUILD = {
  bundle: true,
  format: 'esm',
  target: 'node20',
  packages: 'external',
  outdir: 'dist',
} as const;

/** Bundles the `fieldpost` command into `dist/`. What only AWS or a conversion needs stays unloaded until it is used. */
export function buildCommand(): void {
  const { metafile } = buildSync({
    ...PACKAGE_BUILD,
    entryPoints: { cli: 'infra/cli/main.ts', thinker: 'infra/cli/thinker-thread.ts' },
    platform: 'node',
    splitting: true,
    chunkNames: 'cli-[hash]',
    metafile: true,
    banner: { js: '#!/usr/bin/env node' },
  });
  const chunks = readdirSync('dist').flatMap((name) => (name.startsWith('cli-') ? `dist/${name}` : []));
  for (const chunk of chunks) if (!metafile.outputs[chunk]) rmSync(chunk);
}
