import { DynamoDBClient, GetItemCommand, PutItemCommand, QueryCommand } from '@aws-sdk/client-dynamodb';

export const client = new DynamoDBClient();
export const commands = [GetItemCommand, PutItemCommand, QueryCommand];
