import { join } from 'node:path';
import { Duration, Stage } from 'aws-cdk-lib';
import { Architecture, Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { AssetName } from '../../functions/adapters/assets.ts';
import { bundle } from './bundle.ts';

export interface FunctionOptions {
  /** Under `functions/`. */
  readonly entry: string;
  readonly seconds: number;
  readonly memorySize?: number;
  readonly assets?: readonly AssetName[];
  readonly environment: Record<string, string>;
}

export function bundledFunction(scope: Construct, id: string, options: FunctionOptions): Lambda {
  const folder = join(Stage.of(scope)?.outdir ?? 'cdk.out', 'bundles', id);
  return new Lambda(scope, id, {
    code: Code.fromAsset(bundle(options.entry, folder, options.assets)),
    handler: 'index.handler',
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: options.memorySize ?? 512,
    timeout: Duration.seconds(options.seconds),
    logGroup: new LogGroup(scope, `${id}Logs`, { retention: RetentionDays.ONE_MONTH }),
    environment: options.environment,
  });
}
