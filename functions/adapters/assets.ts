import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The files that the API serves as they are. */
export const ASSET_NAMES = ['page.js', 'page.css', 'openapi.yaml', 'swagger-ui.css', 'swagger-ui-bundle.js'] as const;
export type AssetName = (typeof ASSET_NAMES)[number];

export type Assets = (name: AssetName) => Promise<Uint8Array<ArrayBuffer>>;

export function assetsIn(folder: string): Assets {
  return (name) => readFile(join(folder, name));
}
