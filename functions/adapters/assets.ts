import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const SERVED_ASSETS = ['page.js', 'page.css', 'openapi.yaml', 'swagger-ui.css', 'swagger-ui-bundle.js'] as const;
/** What drawing a board for a mail takes. */
export const MAIL_ASSETS = ['resvg.wasm', 'DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'] as const;
export type AssetName = (typeof SERVED_ASSETS)[number] | (typeof MAIL_ASSETS)[number];

export type Assets = (name: AssetName) => Promise<Uint8Array<ArrayBuffer>>;

export function assetsIn(folder: string): Assets {
  return (name) => readFile(join(folder, name));
}
