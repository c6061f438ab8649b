/**
 * For every client of AWS. Three tries take at most about ten seconds, so a service that hangs ends in our own 503 or
 * log line, well within the 29 seconds that the shortest-lived function has.
 */
export const AWS_LIMITS = {
  maxAttempts: 3,
  requestHandler: { connectionTimeout: 1500, requestTimeout: 3000, throwOnRequestTimeout: true },
} as const;
