import { gzipSync } from 'node:zlib';
import type { HonoRequest } from 'hono';
import type { AssetName, Assets } from '#adapters/assets.ts';
import { once } from '#adapters/once.ts';
import type { Deps } from '#services/platform/deps.ts';
import type { Settings } from '#services/platform/settings.ts';
import { COLOURS } from '#shared/pictures/artwork.ts';
import { escapeMarkup } from '#shared/pictures/markup.ts';
import { refuse } from '#shared/refusals/index.ts';
import { untranslated } from '#shared/words/phrase.ts';
import { tagged } from './answer.ts';
import { appIcon, ICON, ICON_SIZES, MANIFEST } from './app-icons.ts';
import { headOf, mailLink } from './html.ts';
import { problem, type Reply } from './problems.ts';
import { REFERENCE_PAGE } from './reference-page.ts';

function pageOf({ siteName, contact }: Settings, tags: string): string {
  const name = escapeMarkup(siteName);
  return `${headOf(siteName)}
${tags}
<meta name="application-name" content="${name}">
${contact ? `<meta name="contact" content="${escapeMarkup(contact)}">` : ''}
<meta name="theme-color" content="${COLOURS.banner}">
<link rel="apple-touch-icon" href="/icon-192.png">
<link rel="manifest" href="/manifest.webmanifest">
<link rel="stylesheet" href="/page.css">
<script type="module" src="/page.js"></script>
<body><noscript><main><h1>${name}</h1><p>This page needs JavaScript. The API behind it is described at /docs.</p></main>
<footer><a href="/privacy">Privacy</a>${contact ? ` · ${mailLink(contact)}` : ''}</footer></noscript></body>
</html>
`;
}

const STRICT = "default-src 'none'; script-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const PAGE_POLICY = `${STRICT}; style-src 'self'; img-src 'self'; manifest-src 'self'; connect-src 'self'`;
/** RapiDoc styles its elements inline, and shows an answer that is a picture from memory. */
const REFERENCE_POLICY = `${STRICT}; connect-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:`;

/** The addresses at which the page shows one of its screens. */
const SCREENS = [
  '/',
  '/new',
  '/games',
  '/sign-in',
  '/signed-in',
  '/rules',
  '/settings',
  '/device',
  '/authorize',
  '/mail',
  '/unsubscribe/:code',
  '/leagues',
  '/leagues/:id',
  '/clubs',
  '/clubs/:id',
  '/ladders/:id',
  '/games/:id',
  '/players/:handle',
  '/join/:code',
];

type Serve = (request: HonoRequest) => Promise<Reply>;

/** API Gateway's HTTP APIs compress nothing, so it is done here, once. */
function file(type: string, content: () => Promise<Uint8Array<ArrayBuffer>> | string, policy = PAGE_POLICY): Serve {
  let packed: Uint8Array<ArrayBuffer> | undefined;
  return async (request) => {
    const headers = {
      'content-type': type === 'image/png' ? type : `${type}; charset=utf-8`,
      'content-security-policy': policy,
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-cache',
      vary: 'Accept-Encoding',
    };
    if (!/\bgzip\b/.test(request.header('accept-encoding') ?? ''))
      return tagged({ status: 200, headers, body: await content() });
    packed ??= gzipSync(await content());
    return tagged({ status: 200, headers: { ...headers, 'content-encoding': 'gzip' }, body: packed });
  };
}

/** The parts of the page. Each is named by a digest of its text, so a browser may keep it for good. */
function chunks(assets: Assets): Serve {
  const read = once(async () => {
    const texts: Record<string, string> = JSON.parse(Buffer.from(await assets('page.chunks.json')).toString());
    return new Map(Object.entries(texts).map(([path, text]) => [path, file('text/javascript', () => text)]));
  });
  return async (request) => {
    const reply = await (await read()).get(request.path)?.(request);
    if (!reply) return problem(refuse('not_found', untranslated('This is no part of the page as it is now.')));
    return { ...reply, headers: { ...reply.headers, 'cache-control': 'public, max-age=31536000, immutable' } };
  };
}

/** The page, with these tags in its head. */
export function pageWith(settings: Settings, tags = ''): Serve {
  // Also the service's own is named, since a page that is opened at `localhost` has its socket at 127.0.0.1.
  const sockets = new URL(settings.socketUrl ?? settings.publicUrl.replace(/^http/, 'ws')).origin;
  return file('text/html', () => pageOf(settings, tags), `${PAGE_POLICY} ${sockets}`);
}

/** The page and the API reference, with all that they load, by path. */
export function staticFiles({ assets, settings, longWork }: Deps): Record<string, Serve> {
  const asset = (type: string, name: AssetName): Serve => file(type, () => assets(name));
  const page = pageWith(settings);
  const icon = (size: number): Serve =>
    file('image/png', async () => new Uint8Array(await longWork('boardPng', appIcon(size))));
  return {
    ...Object.fromEntries(SCREENS.map((path) => [path, page])),
    '/page.js': asset('text/javascript', 'page.js'),
    '/chunks/:name': chunks(assets),
    '/page.worker.js': asset('text/javascript', 'page.worker.js'),
    '/manifest.webmanifest': file('application/manifest+json', () =>
      JSON.stringify({ name: settings.siteName, ...MANIFEST }),
    ),
    ...Object.fromEntries(ICON_SIZES.map((size) => [`/icon-${size}.png`, icon(size)])),
    '/page.css': asset('text/css', 'page.css'),
    '/icon.svg': file('image/svg+xml', () => ICON),
    '/docs': file('text/html', () => REFERENCE_PAGE, REFERENCE_POLICY),
    '/docs/reference.js': asset('text/javascript', 'reference.js'),
    '/docs/rapidoc.js': asset('text/javascript', 'rapidoc.js'),
    '/openapi.yaml': asset('text/yaml', 'openapi.yaml'),
  };
}
