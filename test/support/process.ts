import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { apiAt } from './api.ts';

/** Runs the `fieldpost` command as a process of its own. */
export function runCommand(args, variables) {
  const child = spawn(process.execPath, ['dist/cli.js', ...args], {
    env: { PATH: process.env.PATH, PORT: '0', FIELDPOST_RATE_LIMIT: 'off', ...variables },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      output[stream] += chunk;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

export async function serveProcess(variables) {
  const { child, output, ended } = runCommand(['serve'], variables);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\S+\d/.exec(output.stdout);
      if (address) resolve(address[0]);
    });
    ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  return { ...apiAt(url), url, kill, pid: child.pid };
}
