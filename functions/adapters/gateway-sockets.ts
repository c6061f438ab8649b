import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  GoneException,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import type { Logger } from './logger.ts';
import type { Sockets } from './sockets.ts';

/** A frame is only a hint, so it gets one short try. */
const LIMITS = {
  maxAttempts: 1,
  requestHandler: { connectionTimeout: 1000, requestTimeout: 1000, throwOnRequestTimeout: true },
} as const;

/** The sockets that API Gateway holds. It reports one that has closed by calling the function for sockets. */
export function gatewaySockets(endpoint: string, logger: Logger): Sockets {
  const client = new ApiGatewayManagementApiClient({ ...LIMITS, endpoint });
  const settle = async (call: Promise<unknown>): Promise<void> => {
    await call.catch((error: unknown) => {
      if (!(error instanceof GoneException)) logger.warn('A socket was not reached', { error });
    });
  };
  return {
    send: (ConnectionId, Data) => settle(client.send(new PostToConnectionCommand({ ConnectionId, Data }))),
    close: (ConnectionId) => settle(client.send(new DeleteConnectionCommand({ ConnectionId }))),
  };
}
