import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { Instant } from '../../../shared/time/instant.ts';
import { shardOf } from './schema.ts';

export interface Key {
  readonly pk: string;
  readonly sk: string;
}

export interface Item<Value = unknown> extends Key {
  /** Stored as JSON. */
  readonly value: Value;
  readonly version?: number;
  readonly blob?: Uint8Array;
  /** Puts the item in a list of the list index. */
  readonly listing?: { readonly list: string; readonly order: string };
  /** Makes the item a timer. */
  readonly dueAt?: Instant;
  /** When DynamoDB may delete it. That can be days late, so readers must not rely on it. */
  readonly expiresAt?: Instant;
}

export type Attributes = Record<string, AttributeValue>;

/** DynamoDB allows 400 KB. The embedded store would let more through, so the limit is kept here for both. */
const MAX_ITEM_BYTES = 380_000;

export function keyAttributes({ pk, sk }: Key): Attributes {
  return { pk: { S: pk }, sk: { S: sk } };
}

export function toAttributes(item: Item): Attributes {
  const data = JSON.stringify(item.value);
  if (Buffer.byteLength(data) + (item.blob?.length ?? 0) > MAX_ITEM_BYTES) {
    throw new RangeError(`The item ${item.pk} ${item.sk} is too large to store`);
  }
  const attributes: Attributes = { ...keyAttributes(item), data: { S: data } };
  if (item.version !== undefined) attributes.version = { N: String(item.version) };
  if (item.blob) attributes.blob = { B: item.blob };
  if (item.listing) {
    if (!item.listing.list || !item.listing.order) throw new RangeError('An index key may not be empty');
    attributes.listKey = { S: item.listing.list };
    attributes.listOrder = { S: item.listing.order };
  }
  if (item.dueAt !== undefined) {
    attributes.dueShard = { N: String(shardOf(item.pk + item.sk)) };
    attributes.dueAt = { N: String(item.dueAt) };
  }
  if (item.expiresAt !== undefined) attributes.expiresAt = { N: String(Math.ceil(item.expiresAt / 1000)) };
  return attributes;
}

export function fromAttributes<Value>(attributes: Attributes): Item<Value> {
  const { pk, sk, data, version, blob, listKey, listOrder, dueAt, expiresAt } = attributes;
  return {
    pk: pk?.S ?? '',
    sk: sk?.S ?? '',
    value: JSON.parse(data?.S ?? 'null'),
    version: version && Number(version.N),
    blob: blob?.B,
    listing: listKey?.S && listOrder?.S ? { list: listKey.S, order: listOrder.S } : undefined,
    dueAt: dueAt && Number(dueAt.N),
    expiresAt: expiresAt && Number(expiresAt.N) * 1000,
  };
}

/** A number as part of a key, so that keys sort as numbers do. */
export function sortable(count: number, digits = 10): string {
  return String(count).padStart(digits, '0');
}

/** A time as part of a key, so that the newest sorts first. */
export function newestFirst(at: Instant): string {
  return sortable(10 ** 14 - at, 14);
}
