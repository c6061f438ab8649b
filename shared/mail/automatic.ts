export interface Envelope {
  readonly from: string;
  readonly subject: string;
  /** By lower-case name. */
  readonly headers: Readonly<Partial<Record<string, string>>>;
}

const MARKERS = ['x-autoreply', 'x-autorespond', 'x-autoresponder', 'list-id', 'x-failed-recipients'];
const SUBJECT =
  /^\s*(auto(matic|mated)?[ -]?(reply|response|svar)|auto:|automatisk svar|automatische antwort|réponse automatique|out of (the )?office|abwesen|ikke til stede|fraværende|undeliver|delivery (status|failure)|returned mail|read:)/i;

/** Whether a machine sent it: an out-of-office answer, a bounce or a list. Such mail is never acted on or answered. */
export function isAutomatic({ from, subject, headers }: Envelope): boolean {
  return (
    !/^no\b/i.test(headers['auto-submitted'] ?? 'no') ||
    /bulk|junk|list|auto/i.test(headers.precedence ?? '') ||
    /multipart\/report/i.test(headers['content-type'] ?? '') ||
    /^all$/i.test(headers['x-auto-response-suppress'] ?? '') ||
    headers['return-path']?.trim() === '<>' ||
    MARKERS.some((name) => name in headers) ||
    /^($|(mailer-daemon|postmaster|no-?reply)@)/i.test(from) ||
    SUBJECT.test(subject)
  );
}
