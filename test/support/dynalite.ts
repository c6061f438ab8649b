import { close, listen } from '../../infra/cli/listening.ts';

/** A stand-in for DynamoDB, in memory and on loopback. */
export async function startDynalite() {
  const { default: dynalite } = await import('dynalite');
  const server = dynalite({ createTableMs: 0 });
  return { endpoint: await listen(server, '127.0.0.1', 0), stop: () => close(server) };
}
