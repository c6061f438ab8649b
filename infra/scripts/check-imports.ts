import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { importFault } from './import-rules.ts';

const sources = ['shared', 'functions', 'infra'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${root}/${file.replaceAll('\\', '/')}`),
);

for (const file of sources) {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
    const fault = importFault(file, fileName);
    if (fault) {
      console.error(`${file} may not import ${fileName}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
