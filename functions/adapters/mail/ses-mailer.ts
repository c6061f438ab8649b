import { SESv2Client, SendEmailCommand } from '@aws-sdk/client-sesv2';
import type { Mailer } from './mailer.ts';

/** SES reports bounces and complaints later, through the configuration set. */
export function sesMailer(ConfigurationSetName: string): Mailer {
  const client = new SESv2Client();
  return async ({ to, raw }) => {
    await client.send(
      new SendEmailCommand({
        ConfigurationSetName,
        Destination: { ToAddresses: [to] },
        Content: { Raw: { Data: raw } },
      }),
    );
    return 'sent';
  };
}
