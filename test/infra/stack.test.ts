import { CreateTableCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectTable } from '../../functions/adapters/table/connect.ts';
import { startEmbeddedStore } from '../../infra/cli/embedded-store.ts';
import { outcome } from '../support/api.ts';
import { apiThrough, startLambda, startSecrets, synthesize } from '../support/aws.ts';
import { randomGame, seeded } from '../support/games.ts';
import { removeFolder, temporaryFolder } from '../support/service.ts';

const folder = temporaryFolder();
let stack;
let lambda;
let standIns;

const functionNamed = (name) => stack.ofType('AWS::Lambda::Function').find(({ id }) => id.includes(name));

beforeAll(async () => {
  const [store, secrets] = await Promise.all([startEmbeddedStore(folder), startSecrets()]);
  standIns = [store, secrets];
  stack = await synthesize(folder);
  const [{ id, AttributeDefinitions, KeySchema, GlobalSecondaryIndexes, BillingMode }] =
    stack.ofType('AWS::DynamoDB::Table');
  const { client } = connectTable(id, store.endpoint);
  await client.send(
    new CreateTableCommand({ TableName: id, AttributeDefinitions, KeySchema, GlobalSecondaryIndexes, BillingMode }),
  );
  client.destroy();
  lambda = startLambda(stack, functionNamed('Api'), ({ Ref }) => Ref ?? 'https://api.example.org', {
    AWS_ENDPOINT_URL_DYNAMODB: store.endpoint,
    AWS_ENDPOINT_URL_SECRETS_MANAGER: secrets.endpoint,
  });
});

afterAll(async () => {
  lambda.stop();
  for (const standIn of standIns) await standIn.stop();
  removeFolder(folder);
});

test('the stack has the table, the HTTP API, the secret and the function', () => {
  expect(stack.ofType('AWS::DynamoDB::Table')).toMatchObject([{ DeletionProtectionEnabled: true }]);
  expect(stack.ofType('AWS::ApiGatewayV2::Integration')).toMatchObject([{ PayloadFormatVersion: '2.0' }]);
  expect(stack.ofType('AWS::SecretsManager::Secret')).toMatchObject([
    { GenerateSecretString: { GenerateStringKey: 'current' } },
  ]);
  expect(functionNamed('Api')).toMatchObject({ Runtime: 'nodejs24.x', Architectures: ['arm64'] });
});

test('the bundled function plays a whole game, and logs no rank or token', async () => {
  const api = apiThrough(lambda);
  const script = randomGame(seeded(7), { variant: 'barrage', attacks: 1, rules: { quietLimit: 40 } });
  const game = await api.started({ variant: 'barrage', rules: script.rules, setups: script });
  expect((await game.play(...script.moves)).result).toEqual(script.result);
  expect(await game.red.all(`${game.path}/events?after=5&limit=7`)).toHaveLength(script.moves.length + 1);
  const picture = await game.red.get(`${game.path}/board.svg`);
  expect(picture.text).toMatch(/^<svg/);
  expect(await outcome(game.red.get(`${game.path}/board.svg`, { 'if-none-match': picture.headers.get('etag') }))).toBe(
    '304',
  );
  expect(await api.anyone.read('/openapi.yaml')).toContain('openapi: 3.1.0');
  expect(await api.anyone.read('/docs/swagger-ui-bundle.js')).toContain('SwaggerUIBundle');

  expect(lambda.log).toContain('makeMove');
  expect(lambda.log).not.toMatch(/eyJ|marshal|scout|bomb/);
});
