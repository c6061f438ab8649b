import { escapeMarkup } from '../pictures/markup.ts';
import { withoutOverrides } from '../text/direction.ts';
import { LAST_LINE } from './fresh-text.ts';

export interface Link {
  readonly label: string;
  readonly url: string;
}

/** What a mail says. Every string is plain text. */
export interface Content {
  readonly subject: string;
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly board?: { readonly text: string; readonly svg: string };
  readonly list?: readonly (Link & { readonly note: string })[];
  readonly button?: Link;
  /** How to answer. None of these lines may read as an answer, in case one comes back unmarked. */
  readonly hints?: readonly string[];
  /** Mails with the same thread are shown together. */
  readonly thread?: string;
  /** The part of the reply address before the `@`. */
  readonly replyTo?: string;
}

export const BOARD_CID = 'board@fieldpost';

/** Users' text could otherwise begin a header of its own, or a line that looks like ours. */
export function oneLine(text: string): string {
  return withoutOverrides(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function asText(
  { heading, paragraphs, board, list = [], button, hints = [] }: Content,
  footer: readonly Link[],
): string {
  const link = ({ label, url }: Link): string => `${oneLine(label)}: ${url}`;
  const blocks = [
    ...[heading, ...paragraphs].map(oneLine),
    board?.text.trimEnd(),
    ...list.map((entry) => `${oneLine(entry.note)}\n${link(entry)}`),
    button && link(button),
    ...hints,
    [...footer.map(link), LAST_LINE].join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** Keeps each move, and each row of a setup, on one line. */
function unbroken(html: string): string {
  return html.replace(/\b[a-j]\d+-[a-j]\d+|(?:[\dSBF.]+ ){9}[\dSBF.]+/g, '<span style="white-space:nowrap">$&</span>');
}

export function asHtml(
  { heading, paragraphs, board, list = [], button, hints = [] }: Content,
  footer: readonly Link[],
): string {
  const safe = (text: string): string => escapeMarkup(oneLine(text));
  const link = ({ label, url }: Link, style = 'color:#23549c'): string =>
    `<a href="${escapeMarkup(url)}" style="${style}">${safe(label)}</a>`;
  const paragraph = (html: string, style = ''): string => `<p style="margin:0 0 12px;${style}">${html}</p>`;
  const pressable =
    'display:inline-block;padding:12px 20px;border-radius:7px;background:#2f4a34;color:#fff;font-weight:bold;text-decoration:none';
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"></head>',
    '<body style="margin:0;padding:8px;background:#f3ecd9">',
    '<div style="max-width:522px;margin:0 auto;padding:14px;border-top:5px solid #2f4a34;background:#fffcf3;color:#2a2720;font:16px/1.45 Arial,sans-serif;overflow-wrap:anywhere">',
    `<h1 style="margin:0 0 12px;font:bold 22px Georgia,serif">${safe(heading)}</h1>`,
    ...paragraphs.map((text) => paragraph(safe(text))),
    board
      ? paragraph(
          `<img src="cid:${BOARD_CID}" alt="The board" width="522" style="width:100%;max-width:522px;height:auto">`,
        )
      : '',
    ...list.map((entry) => paragraph(`${link(entry)}<br><small>${safe(entry.note)}</small>`)),
    button ? paragraph(link(button, pressable)) : '',
    ...hints.map((text) => paragraph(unbroken(safe(text)), 'font-size:14px')),
    paragraph(
      `${footer.map((each) => link(each, 'color:#675f4d')).join(' · ')}<br>${LAST_LINE}`,
      'font-size:12px;color:#675f4d',
    ),
    '</div></body></html>',
  ].join('\n');
}
