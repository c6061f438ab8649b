import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { checkedJson, expirySeconds, type Item, type Key } from '../item.ts';
import { shardOf } from '../schema.ts';

export type Attributes = Record<string, AttributeValue>;

export function keyAttributes({ pk, sk }: Key): Attributes {
  return { pk: { S: pk }, sk: { S: sk } };
}

export function toAttributes(item: Item): Attributes {
  const attributes: Attributes = { ...keyAttributes(item), data: { S: checkedJson(item) } };
  if (item.version !== undefined) attributes.version = { N: String(item.version) };
  if (item.blob) attributes.blob = { B: item.blob };
  if (item.listing) {
    attributes.listKey = { S: item.listing.list };
    attributes.listOrder = { S: item.listing.order };
  }
  if (item.dueAt !== undefined) {
    attributes.dueShard = { N: String(shardOf(item.pk + item.sk)) };
    attributes.dueAt = { N: String(item.dueAt) };
  }
  if (item.expiresAt !== undefined) attributes.expiresAt = { N: String(expirySeconds(item.expiresAt)) };
  return attributes;
}

export function keyIn({ pk, sk }: Attributes): Key {
  if (!pk?.S || !sk?.S) throw new RangeError('An item has no key');
  return { pk: pk.S, sk: sk.S };
}

export function fromAttributes<Value>(attributes: Attributes): Item<Value> {
  const { data, version, blob, listKey, listOrder, dueAt, expiresAt } = attributes;
  return {
    ...keyIn(attributes),
    value: JSON.parse(data?.S ?? 'null'),
    version: version && Number(version.N),
    blob: blob?.B,
    listing: listKey?.S && listOrder?.S ? { list: listKey.S, order: listOrder.S } : undefined,
    dueAt: dueAt && Number(dueAt.N),
    expiresAt: expiresAt && Number(expiresAt.N) * 1000,
  };
}
