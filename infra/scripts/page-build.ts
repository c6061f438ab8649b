import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { type BuildOptions, type BuildResult, build, type Plugin } from 'esbuild';
import type { AssetName } from '#adapters/assets.ts';
import type { SentenceKey } from '#shared/words/catalogue.ts';
import { CATALOGUES, type Language } from '#shared/words/languages.ts';
import { sentencesNamed, unresolvedKeys } from './named-sentences.ts';

type Bundle = BuildResult<{ write: false; metafile: true }>;

const FOR_BROWSERS = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  charset: 'utf8',
  target: ['es2022', 'safari17.5'],
  metafile: true,
  write: false,
} satisfies BuildOptions;

const CATALOGUE = /shared.words.(\w+).index\.ts$/;

/** The keys are sent once, and not for each language. Without `texts`, each key stands in for its sentence. */
function catalogueModule(language: Language, texts = 'keys'): string {
  const { sentences: _, ...about } = CATALOGUES[language];
  return `import { keys } from '#shared/words/catalogue.ts';
    const sentences = Object.fromEntries(${texts}.map((text, at) => [keys[at], text]));
    export const ${language} = { ...${JSON.stringify(about)}, sentences };`;
}

/** Makes the module behind each `import()`. A catalogue has sentences only when it is imported so, and only these. */
function chunksWith(keys: readonly SentenceKey[]): Plugin {
  const languageOf = (path: string): Language => basename(dirname(path)) as Language;
  function lateModule(path: string): string {
    if (!CATALOGUE.test(path)) return `export * from ${JSON.stringify(path)};`;
    const { sentences } = CATALOGUES[languageOf(path)];
    return catalogueModule(languageOf(path), JSON.stringify(keys.map((key) => sentences[key])));
  }
  return {
    name: 'chunks',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
        if (kind !== 'dynamic-import') return null;
        const found = await bundler.resolve(path, { resolveDir, kind: 'import-statement' });
        return { path: relative('.', found.path), errors: found.errors, namespace: 'late' };
      });
      // esbuild makes a chunk for each set of importers. As all import the app, a first visit needs one and not dozens.
      bundler.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
        contents: `import './functions/web/app.tsx'; ${lateModule(resolve(path))}`,
        resolveDir: '.',
      }));
      bundler.onLoad({ filter: CATALOGUE }, ({ path }) => ({ contents: catalogueModule(languageOf(path)) }));
      bundler.onLoad({ filter: /shared.words.catalogue\.ts$/ }, () => ({
        contents: `export const keys = ${JSON.stringify(keys)};`,
      }));
    },
  };
}

function bundleWith(keys: readonly SentenceKey[], minify: boolean): Promise<Bundle> {
  return build({
    ...FOR_BROWSERS,
    entryPoints: ['functions/web/page.tsx', 'functions/web/page.css'],
    splitting: true,
    chunkNames: 'chunks/[hash]',
    minify,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [chunksWith(keys)],
  });
}

/** Half of all sentences are for mails and the API. The page gets those that the code in its bundle names. */
async function bundlePage(): Promise<Bundle> {
  const keys = Object.keys(CATALOGUES.en.sentences) as SentenceKey[];
  const { metafile, outputFiles } = await bundleWith([], false);
  const faults = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .filter((file) => /^(functions|shared)\/.*\.tsx?$/.test(file))
    .flatMap((file) => unresolvedKeys(file, readFileSync(file, 'utf8'), keys));
  if (faults.length > 0)
    throw new Error(`Write each key whole, or with only its end as a variable.\n${faults.join('\n')}`);
  const scripts = outputFiles.filter(({ path }) => path.endsWith('.js'));
  const named = new Set(scripts.flatMap(({ text }) => sentencesNamed(text, keys)));
  const needed = keys.filter((key) => named.has(key));
  return bundleWith(needed, true);
}

export interface BuiltPage {
  readonly files: Partial<Record<AssetName, string>>;
  /** The files that went into it. */
  readonly sources: readonly string[];
}

/** The chunks are shipped in one file, by their paths, so that what a service is made of has fixed names. */
export async function buildPage(): Promise<BuiltPage> {
  const { outputFiles, metafile } = await bundlePage();
  const texts = Object.fromEntries(
    outputFiles.map(({ path, text }) => [`/${relative('dist', path).replace(sep, '/')}`, text]),
  );
  const { '/page.js': script, '/page.css': style, ...chunks } = texts;
  const worker = await build({
    ...FOR_BROWSERS,
    entryPoints: ['functions/web/page.worker.ts'],
    minify: true,
    define: {
      PAGE_VERSION: JSON.stringify(createHash('sha256').update(JSON.stringify(texts)).digest('hex')),
      PAGE_CHUNKS: JSON.stringify(Object.keys(chunks)),
    },
  });
  const reference = await build({
    ...FOR_BROWSERS,
    entryPoints: ['functions/web/reference/reference.tsx'],
    minify: true,
  });
  return {
    files: {
      'page.js': script,
      'page.css': style,
      'page.chunks.json': JSON.stringify(chunks),
      'page.worker.js': worker.outputFiles[0]?.text,
      'reference.js': reference.outputFiles[0]?.text,
    },
    sources: Object.keys({ ...metafile.inputs, ...reference.metafile.inputs }),
  };
}
