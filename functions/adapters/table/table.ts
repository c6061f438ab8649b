import { randomBytes } from 'node:crypto';
import {
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  type QueryCommandInput,
  ScanCommand,
} from '@aws-sdk/client-dynamodb';
import type { Instant } from '../../../shared/time/instant.ts';
import { Unavailable } from '../unavailable.ts';
import { type Attributes, fromAttributes, type Item, type Key, keyAttributes, toAttributes } from './item.ts';
import { DUE_INDEX, LIST_INDEX } from './schema.ts';

export interface Range {
  /** Only keys that begin so. */
  readonly prefix?: string;
  /** Go on from just beyond this key. */
  readonly after?: string;
  readonly descending?: boolean;
  /** How many items the first call reads. Further, larger calls are made only as the items are consumed. */
  readonly pageSize?: number;
}

type Query = Omit<QueryCommandInput, 'TableName'>;

interface Condition {
  readonly expression: string;
  readonly values?: Attributes;
}

const LARGEST_PAGE = 1000;

/** Sorts after every key that begins with the same prefix. */
const LAST = '\uffff';

/** The one DynamoDB table. Every read of the table itself is consistent; its indexes may lag. */
export class Table {
  readonly client: DynamoDBClient;
  readonly name: string;

  constructor(client: DynamoDBClient, name: string) {
    this.client = client;
    this.name = name;
  }

  async get<Value>(key: Key): Promise<Item<Value> | null> {
    const command = new GetItemCommand({ TableName: this.name, Key: keyAttributes(key), ConsistentRead: true });
    const { Item: found } = await this.client.send(command).catch(failed);
    return found ? fromAttributes(found) : null;
  }

  async put(item: Item): Promise<void> {
    await this.client.send(new PutItemCommand({ TableName: this.name, Item: toAttributes(item) })).catch(failed);
  }

  /** Whether the item was stored, which it is only if its key is free. */
  create(item: Item): Promise<boolean> {
    return this.#putIf(item, { expression: 'attribute_not_exists(pk)' });
  }

  /** Whether the item was stored, which it is only over the version that was read. */
  replace(item: Item, version: number): Promise<boolean> {
    return this.#putIf(item, hasVersion(version));
  }

  /** Stores the next version of an item that was read. False if another writer came first. */
  revise<Value>(read: Item<Value>, changes: Partial<Omit<Item<Value>, keyof Key | 'version'>>): Promise<boolean> {
    const version = read.version ?? 0;
    return this.replace({ ...read, ...changes, version: version + 1 }, version);
  }

  /** Whether the item was stored, which it is only if it is new or its version is higher. */
  advance(item: Item & { readonly version: number }): Promise<boolean> {
    const values = { ':version': { N: String(item.version) } };
    return this.#putIf(item, { expression: 'attribute_not_exists(pk) OR version < :version', values });
  }

  /** Removes an item; given a version, only that version. */
  async delete(key: Key, version?: number): Promise<void> {
    const condition = version === undefined ? undefined : hasVersion(version);
    const command = new DeleteItemCommand({
      TableName: this.name,
      Key: keyAttributes(key),
      ConditionExpression: condition?.expression,
      ExpressionAttributeValues: condition?.values,
    });
    await this.client.send(command).catch(unmetOrFailed);
  }

  /** The items of a partition, in the order of their sort keys. */
  query<Value>(pk: string, range: Range): AsyncGenerator<Item<Value>> {
    const { prefix = '', after, descending } = range;
    const [low, high] = [prefix || ' ', prefix + LAST];
    return this.#items({
      ConsistentRead: true,
      KeyConditionExpression: 'pk = :pk AND sk BETWEEN :low AND :high',
      ExpressionAttributeValues: { ':pk': { S: pk }, ':low': { S: low }, ':high': { S: high } },
      ExclusiveStartKey: after === undefined ? undefined : keyAttributes({ pk, sk: after }),
      ScanIndexForward: !descending,
      Limit: range.pageSize,
    });
  }

  /** The items of a list, in their `order`, which must be unique within it. */
  list<Value>(list: string, range: Omit<Range, 'descending'> = {}): AsyncGenerator<Item<Value>> {
    return this.#items({ ...inList(list, range), Limit: range.pageSize });
  }

  /** The keys of a shard's timers that are due by `until`, oldest first. */
  due(shard: number, until: Instant): AsyncGenerator<Item<null>> {
    return this.#items({
      IndexName: DUE_INDEX.name,
      KeyConditionExpression: 'dueShard = :shard AND dueAt <= :until',
      ExpressionAttributeValues: { ':shard': { N: String(shard) }, ':until': { N: String(until) } },
      Limit: LARGEST_PAGE,
    });
  }

  /** Everything in the table. */
  async *scan(): AsyncGenerator<Item> {
    let start: Attributes | undefined;
    do {
      const command = new ScanCommand({ TableName: this.name, ConsistentRead: true, ExclusiveStartKey: start });
      const page = await this.client.send(command).catch(failed);
      for (const attributes of page.Items ?? []) yield fromAttributes(attributes);
      start = page.LastEvaluatedKey;
    } while (start);
  }

  async *#items<Value>(input: Query): AsyncGenerator<Item<Value>> {
    let { ExclusiveStartKey: start, Limit: limit } = input;
    do {
      const command = new QueryCommand({ ...input, TableName: this.name, ExclusiveStartKey: start, Limit: limit });
      const page = await this.client.send(command).catch(failed);
      for (const attributes of page.Items ?? []) yield fromAttributes(attributes);
      start = page.LastEvaluatedKey;
      limit &&= Math.min(limit * 4, LARGEST_PAGE);
    } while (start);
  }

  /** The SDK repeats a write whose answer was lost. Each write carries an id, so that its repeat knows it and succeeds. */
  #putIf(item: Item, { expression, values }: Condition): Promise<boolean> {
    const writeId = { S: randomBytes(9).toString('base64url') };
    const command = new PutItemCommand({
      TableName: this.name,
      Item: { ...toAttributes(item), writeId },
      ConditionExpression: `${expression} OR writeId = :writeId`,
      ExpressionAttributeValues: { ...values, ':writeId': writeId },
    });
    return this.client.send(command).then(() => true, unmetOrFailed);
  }
}

function inList(list: string, { prefix = '', after }: Range): Query {
  const low = after?.startsWith(prefix) ? `${after} ` : prefix || ' ';
  return {
    IndexName: LIST_INDEX.name,
    KeyConditionExpression: 'listKey = :list AND listOrder BETWEEN :low AND :high',
    ExpressionAttributeValues: { ':list': { S: list }, ':low': { S: low }, ':high': { S: prefix + LAST } },
  };
}

function hasVersion(version: number): Condition {
  return { expression: 'version = :version', values: { ':version': { N: String(version) } } };
}

function failed(cause: unknown): never {
  // DynamoDB's word for a malformed call: trying again would not help.
  if (cause instanceof Error && cause.name === 'ValidationException') throw cause;
  throw new Unavailable('The store', cause);
}

function unmetOrFailed(cause: unknown): false {
  return cause instanceof Error && cause.name === 'ConditionalCheckFailedException' ? false : failed(cause);
}
