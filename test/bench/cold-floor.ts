import { DynamoDBClient, GetItemCommand, PutItemCommand, QueryCommand } from '@aws-sdk/client-dynamodb';

const client = new DynamoDBClient();
const TableName = 'fieldpost';

/** The least that a function could do for a move: its three calls, with the DynamoDB client and nothing else. */
export async function handler() {
  const Key = { pk: { S: 'floor' }, sk: { S: 'floor' } };
  const query = { TableName, KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': Key.pk } };
  await Promise.all([client.send(new GetItemCommand({ TableName, Key })), client.send(new QueryCommand(query))]);
  await client.send(new PutItemCommand({ TableName, Item: Key }));
  return { statusCode: 200 };
}
