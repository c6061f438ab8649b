import { convert } from 'html-to-text';
import PostalMime from 'postal-mime';
import type { Envelope } from '../../../shared/mail/automatic.ts';
import type { Body } from '../../../shared/mail/reply.ts';

export const MAX_MAIL_BYTES = 10 * 1024 * 1024;
const MAX_TEXT = 100_000;

const NOT_WRITTEN = [
  'img',
  'style',
  'head',
  '.gmail_signature',
  '.moz-signature',
  '#Signature',
  '#ms-outlook-mobile-signature',
];
const QUOTES = ['.gmail_quote', '.yahoo_quoted', '.protonmail_quote'];

export type Inbound = Envelope & Body;

/** Quotes come out with `>` before each line, as in a text part. */
function textOf(html: string): string {
  return convert(html, {
    wordwrap: false,
    // The whole document: a quoted mail may bring a <body> of its own, which must not be taken for the reply's.
    baseElements: { selectors: [] },
    limits: { maxInputLength: 5 * MAX_TEXT, maxDepth: 60 },
    selectors: [
      ...NOT_WRITTEN.map((selector) => ({ selector, format: 'skip' })),
      ...QUOTES.map((selector) => ({ selector, format: 'blockquote' })),
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'tr', format: 'block' },
      { selector: 'td', format: 'inlineSurround', options: { suffix: ' ' } },
    ],
  });
}

/** Null for bytes that are no mail. */
export async function parseMail(raw: Uint8Array): Promise<Inbound | null> {
  const mail = await PostalMime.parse(raw).catch(() => null);
  if (!mail) return null;
  const headers = Object.fromEntries(mail.headers.map(({ key, value }) => [key, value]));
  const hasOneSender = mail.headers.filter(({ key }) => key === 'from').length === 1;
  // The HTML comes first: it keeps the sender's own lines, where the text part is wrapped.
  const text = mail.html ? textOf(mail.html) : (mail.text ?? '');
  return {
    from: hasOneSender ? (mail.from?.address ?? '') : '',
    subject: mail.subject ?? '',
    headers,
    text: text.slice(0, MAX_TEXT),
    isWrapped: !mail.html,
  };
}
