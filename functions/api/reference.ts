import type { AssetName, Assets } from '../adapters/assets.ts';
import type { Reply } from './problems.ts';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fieldpost API reference</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="reference"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
`;

const START =
  "SwaggerUIBundle({ url: '/openapi.yaml', dom_id: '#reference', deepLinking: true, validatorUrl: null });\n";

const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

function file(type: string, body: Reply['body']): Reply {
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY };
  return { status: 200, headers: { ...headers, 'cache-control': 'no-cache' }, body };
}

/** The API reference and all that it loads, by path. */
export function referenceFiles(assets: Assets): Record<string, () => Promise<Reply>> {
  const asset = (type: string, name: AssetName) => async () => file(type, await assets(name));
  return {
    '/docs': async () => file('text/html', PAGE),
    '/docs/start.js': async () => file('text/javascript', START),
    '/docs/swagger-ui.css': asset('text/css', 'swagger-ui.css'),
    '/docs/swagger-ui-bundle.js': asset('text/javascript', 'swagger-ui-bundle.js'),
    '/openapi.yaml': asset('text/yaml', 'openapi.yaml'),
  };
}
