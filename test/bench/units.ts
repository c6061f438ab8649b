/** An item's size as DynamoDB bills it: the names and values of its attributes. */
export function itemBytes(item) {
  const size = ({ S, N, B }) => (S ? Buffer.byteLength(S) : N ? Math.ceil(N.length / 2) + 1 : B.length);
  return Object.entries(item).reduce((sum, [name, value]) => sum + name.length + size(value), 0);
}

export const writeUnits = (item) => Math.ceil(itemBytes(item) / 1024);

/** Calls that overlap in time are one round trip. */
export function roundTrips(calls) {
  return calls.filter((call, n) => calls.slice(0, n).every(({ answeredAt }) => answeredAt <= call.sentAt)).length;
}
