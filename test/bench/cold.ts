import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../infra/aws/bundle.ts';
import { removeFolder, temporaryFolder } from '../support/service.ts';
import { median, report } from './figures.ts';

const ENVIRONMENT = {
  AWS_REGION: 'us-east-1',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  FIELDPOST_KEY_SECRET: 'keys',
  FIELDPOST_QUEUE_URL: 'http://127.0.0.1/jobs',
};

function importTime(folder) {
  const url = pathToFileURL(join(folder, 'index.mjs'));
  const program = `const start = performance.now(); await import('${url}'); console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', program], { env: ENVIRONMENT }));
}

/** What a cold start spends before it can take a request. Neither bundle makes a call. */
export function cold() {
  const folder = temporaryFolder();
  const bundles = [
    bundle('api/lambda.ts', join(folder, 'api')),
    bundle('../test/bench/client-alone.ts', join(folder, 'client')),
  ];
  const times = Array.from({ length: 41 }, () => bundles.map(importTime));
  const [api, client] = [0, 1].map((place) => median(times.map((pair) => pair[place])));
  report("the API bundle's import, median ms", api);
  report("against the DynamoDB client's alone", api / client, { most: 2 });
  removeFolder(folder);
}
