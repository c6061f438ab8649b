import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const SERVED_ASSETS = [
  'page.js',
  'page.chunks.json',
  'page.worker.js',
  'page.css',
  'openapi.yaml',
  'rapidoc.js',
  'reference.js',
] as const;
/** What drawing a board as a PNG takes. */
export const PICTURE_ASSETS = ['resvg.wasm', 'DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'] as const;
export type AssetName = (typeof SERVED_ASSETS)[number] | (typeof PICTURE_ASSETS)[number];

export type Assets = (name: AssetName) => Promise<Uint8Array<ArrayBuffer>>;

export function assetsIn(folder: string): Assets {
  return (name) => readFile(join(folder, name));
}
