import { Resolver } from 'node:dns/promises';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { type AddressRange, fixedAddress, mayReach } from './ip-policy.ts';

const TIME_LIMIT_MS = 10_000;
const MAX_HEADER_BYTES = 16 * 1024;

export interface Outgoing {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export interface Answered {
  readonly status: number;
  readonly retryAfter?: string;
}

export const POST_FAILURES = ['not_resolved', 'address_refused', 'timed_out', 'connection_failed'] as const;
export type PostOutcome = Answered | { readonly failure: (typeof POST_FAILURES)[number] };
export type Post = (outgoing: Outgoing) => Promise<PostOutcome>;

export interface Network {
  readonly resolve: (hostname: string) => Promise<string[]>;
  /** Connects to one of `addresses` and to nothing else. */
  readonly send: (outgoing: Outgoing, addresses: readonly string[], signal: AbortSignal) => Promise<Answered>;
  readonly timeLimit: number;
}

/** Not `dns.lookup`: that takes one of a few shared threads, so a name that hangs would hold up other endpoints. */
async function resolve(hostname: string): Promise<string[]> {
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}

function send({ url, headers, body }: Outgoing, addresses: readonly string[], signal: AbortSignal): Promise<Answered> {
  const checked = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_, { all }, done) =>
    all ? done(null, checked) : done(null, checked[0]?.address ?? '', checked[0]?.family);
  const options = { method: 'POST', headers, lookup, signal, agent: false, maxHeaderSize: MAX_HEADER_BYTES };
  return new Promise((answered, failed) => {
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options)
      .on('response', (response) => {
        answered({ status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] });
        // The status is all that matters, so none of the body is read.
        response.destroy();
      })
      .on('error', failed)
      .on('close', () => failed(new Error('Closed with no answer')))
      .end(body);
  });
}

/** Posts to addresses that users give. The host is resolved once, and only what was checked is connected to. */
export function createPost(allowed: readonly AddressRange[], overrides: Partial<Network> = {}): Post {
  const network: Network = { resolve, send, timeLimit: TIME_LIMIT_MS, ...overrides };
  return async (outgoing) => {
    const { url } = outgoing;
    const signal = AbortSignal.timeout(network.timeLimit);
    const fixed = fixedAddress(url);
    const addresses = fixed ? [fixed] : await network.resolve(url.hostname).catch(() => []);
    if (addresses.length === 0) return { failure: 'not_resolved' };
    if (!addresses.every((address) => mayReach(address, url, allowed))) return { failure: 'address_refused' };
    try {
      return await network.send(outgoing, addresses, signal);
    } catch {
      return { failure: signal.aborted ? 'timed_out' : 'connection_failed' };
    }
  };
}
