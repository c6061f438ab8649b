import { join } from 'node:path';
import { type App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import { HttpApi, HttpStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Architecture, Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import { ASSET_NAMES } from '../../functions/adapters/assets.ts';
import type { Settings } from '../../functions/services/settings.ts';
import { bundle } from './bundle.ts';
import { Store } from './store.ts';

export class FieldpostStack extends Stack {
  constructor(app: App, id: string, settings: Settings) {
    super(app, id, { description: 'Fieldpost: Stratego by correspondence' });
    const { table, keys } = new Store(this, 'Store');

    const handler = new Lambda(this, 'Api', {
      code: Code.fromAsset(bundle('api/lambda.ts', join(app.outdir, 'bundles', 'api'), ASSET_NAMES)),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: 1024,
      timeout: Duration.seconds(29),
      logGroup: new LogGroup(this, 'ApiLogs', { retention: RetentionDays.ONE_MONTH }),
      environment: {
        FIELDPOST_TABLE: table.tableName,
        FIELDPOST_KEY_SECRET: keys.secretArn,
        ...(settings.oidc && {
          FIELDPOST_OIDC_ISSUER: settings.oidc.issuer,
          FIELDPOST_OIDC_AUDIENCE: settings.oidc.audience,
        }),
      },
    });
    table.grant(handler, 'dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:DeleteItem', 'dynamodb:Query');
    keys.grantRead(handler);

    const httpApi = new HttpApi(this, 'HttpApi', {
      defaultIntegration: new HttpLambdaIntegration('Api', handler),
      createDefaultStage: false,
    });
    new HttpStage(this, 'Stage', { httpApi, autoDeploy: true, throttle: { rateLimit: 200, burstLimit: 500 } });
    new CfnOutput(this, 'Url', { value: httpApi.apiEndpoint });
  }
}
