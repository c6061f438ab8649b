import { fileURLToPath } from 'node:url';
import { getConnInfo, handle } from 'hono/aws-lambda';
import { assetsIn } from '../adapters/assets.ts';
import { awsDeps } from '../services/aws-deps.ts';
import { createApp } from './app.ts';

export const handler = handle(
  createApp(awsDeps(process.env), {
    assets: assetsIn(fileURLToPath(new URL('assets', import.meta.url))),
    addressOf: (context) => getConnInfo(context).remote.address ?? '',
  }),
);
