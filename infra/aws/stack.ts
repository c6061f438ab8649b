import { type App, CfnOutput, Stack } from 'aws-cdk-lib';
import { HttpApi, HttpRoute, HttpRouteKey, HttpStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { SERVED_ASSETS } from '../../functions/adapters/assets.ts';
import { parseSettings, type Variables } from '../../functions/services/settings.ts';
import { Background } from './background.ts';
import { bundledFunction } from './functions.ts';
import { Store } from './store.ts';

/** The settings that the functions take from the environment of whoever deploys. */
const PASSED_ON = ['FIELDPOST_OIDC_ISSUER', 'FIELDPOST_OIDC_AUDIENCE', 'FIELDPOST_LEAVE_DAYS', 'FIELDPOST_PUBLIC_URL'];

export class FieldpostStack extends Stack {
  constructor(app: App, id: string, variables: Variables) {
    super(app, id, { description: 'Fieldpost: Stratego by correspondence' });
    const passedOn = Object.fromEntries(
      PASSED_ON.flatMap((name) => (variables[name] ? [[name, variables[name]]] : [])),
    );
    // A bad setting should stop the deployment, not the functions.
    parseSettings(passedOn);

    const { table, keys } = new Store(this, 'Store');
    const httpApi = new HttpApi(this, 'HttpApi', { createDefaultStage: false });
    const environment = {
      FIELDPOST_TABLE: table.tableName,
      FIELDPOST_KEY_SECRET: keys.secretArn,
      FIELDPOST_PUBLIC_URL: httpApi.apiEndpoint,
      ...passedOn,
    };
    const { queue, reactor, worker, sweeper } = new Background(this, 'Background', table, environment);
    const api = bundledFunction(this, 'Api', {
      entry: 'api/lambda.ts',
      seconds: 29,
      memorySize: 1024,
      assets: SERVED_ASSETS,
      environment: { ...environment, FIELDPOST_QUEUE_URL: queue.queueUrl },
    });

    for (const lambda of [api, reactor, worker]) {
      table.grant(lambda, 'dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:DeleteItem', 'dynamodb:Query');
      keys.grantRead(lambda);
    }
    table.grant(sweeper, 'dynamodb:PutItem', 'dynamodb:Query');
    for (const lambda of [api, reactor, worker, sweeper]) queue.grant(lambda, 'sqs:SendMessage');

    const integration = new HttpLambdaIntegration('Api', api);
    new HttpRoute(this, 'Route', { httpApi, routeKey: HttpRouteKey.DEFAULT, integration });
    new HttpStage(this, 'Stage', { httpApi, autoDeploy: true, throttle: { rateLimit: 200, burstLimit: 500 } });
    new CfnOutput(this, 'Url', { value: environment.FIELDPOST_PUBLIC_URL });
  }
}
