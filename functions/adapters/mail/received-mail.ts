import { GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { AWS_LIMITS } from '../aws-limits.ts';

/** SES hands a function no body, but leaves the mail in a bucket under its id. A mail over `limit` bytes gives null. */
export function receivedMail(Bucket: string, limit: number): (messageId: string) => Promise<Uint8Array | null> {
  const client = new S3Client(AWS_LIMITS);
  return async (Key) => {
    const { Body, ContentLength = 0 } = await client.send(new GetObjectCommand({ Bucket, Key }));
    if (ContentLength <= limit) return (await Body?.transformToByteArray()) ?? null;
    await Body?.transformToWebStream().cancel();
    return null;
  };
}
