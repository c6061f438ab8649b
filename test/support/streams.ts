/** The record that DynamoDB Streams gives for a new item, with a stream of keys only. */
export function streamRecord({ pk, sk }, number, eventName = 'INSERT') {
  return {
    eventID: number.toString(16).padStart(32, '0'),
    eventName,
    eventVersion: '1.1',
    eventSource: 'aws:dynamodb',
    awsRegion: 'us-east-1',
    dynamodb: {
      ApproximateCreationDateTime: 1_799_053_200,
      Keys: { pk: { S: pk }, sk: { S: sk } },
      SequenceNumber: String(number).padStart(26, '0'),
      SizeBytes: 40,
      StreamViewType: 'KEYS_ONLY',
    },
    eventSourceARN: 'arn:aws:dynamodb:us-east-1:123456789012:table/fieldpost/stream/2027-01-01T00:00:00.000',
  };
}

/** Hands records to a handler as Lambda does: in batches, and again from the lowest record that failed. */
export async function feedStream(handle, records, batchSize = 10) {
  let failures = 0;
  for (let next = 0; next < records.length; ) {
    const Records = records.slice(next, next + batchSize);
    const failed = (await handle({ Records })).batchItemFailures.map(({ itemIdentifier }) => itemIdentifier);
    const firstFailed = Records.findIndex(({ dynamodb }) => failed.includes(dynamodb.SequenceNumber));
    next += firstFailed < 0 ? Records.length : firstFailed;
    failures += failed.length;
    if (failures > 1000) throw new Error('The stream makes no progress');
  }
  return failures;
}
