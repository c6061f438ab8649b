import { Logger } from '@aws-lambda-powertools/logger';

export type { Logger };

/** One JSON object a line. Give it ids and codes: never a body, rank, token or secret. */
export function createLogger(level: 'INFO' | 'WARN' | 'SILENT'): Logger {
  return new Logger({ serviceName: 'fieldpost', logLevel: level });
}
