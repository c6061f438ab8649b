import { once } from 'node:events';
import { Command } from 'commander';
import { SetupFault } from '../../functions/services/settings.ts';
import { startLocalServer } from './local-server.ts';
import { verifyFile } from './verify.ts';

// On Node 20 the SDK warns at every start about its own future releases, which an operator can do nothing with.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

const program = new Command('fieldpost').description('Stratego by correspondence');

program
  .command('serve')
  .description('run the whole service on this machine; settings come from the environment')
  .action(async () => {
    const server = await startLocalServer(process.env);
    console.log(`Fieldpost is at ${server.url}, and its API reference at ${server.url}/docs`);
    await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
    await server.stop();
  });

program
  .command('verify <file>')
  .description('replay a game record and check its sealed setups, with no server')
  .action(async (file: string) => console.log(await verifyFile(file)));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupFault)) throw error;
  console.error(`fieldpost: ${error.message}`);
  process.exitCode = 1;
}
