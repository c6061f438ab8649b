import { expect, test } from 'vitest';
import { parseMail } from '../../../functions/adapters/mail/parse.ts';
import { LAST_LINE } from '../../../shared/mail/fresh-text.ts';
import { acceptsInvitation, readReply } from '../../../shared/mail/reply.ts';

const OURS = `Your move.\n\na3-a4\n\n${LAST_LINE}`;
const QUOTE = OURS.replace(/^/gm, '> ');
const HEADER = 'From: Fieldpost <f@club.example>\nSent: Monday\nTo: Ada\nSubject: Stratego';

async function read(body, type = 'text/plain', encoding = '8bit') {
  const raw = `From: ada@example.org\r\nContent-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}`;
  return readReply(await parseMail(Buffer.from(raw)));
}

test.each(
  Object.entries({
    'Gmail, with its line wrapped': [
      `e4-e5\n\nOn Mon, 4 Jan 2027 at 09:00, Fieldpost <\nf@club.example> wrote:\n\n${QUOTE}`,
    ],
    'below the quote': [`Den 4. jan. 2027 skrev Fieldpost:\n${QUOTE}\n\nHi Bjørn,\ne4-e5\n-- \nAda\nresign`],
    Outlook: [`E4 E5\n\n________________________________\n${HEADER}\n\n${OURS}`],
    'Outlook, below': [`-----Original Message-----\n${HEADER}\n\n${OURS}\n\ne4-e5`],
    'a phone': [`I play e4 to e5, thanks!\n\nSent from my iPhone\n\n> On 4 Jan, Fieldpost wrote:\n${QUOTE}`],
    'quoted-printable': ['e4=E2=80=93=\r\ne5=C2=A0', 'text/plain', 'quoted-printable'],
    'Apple Mail in HTML': [
      `<div dir="auto">e4-e5<br><div>Sent from my iPad</div><blockquote type="cite"><p>a3-a4</p></blockquote></div>`,
      'text/html',
    ],
    'Outlook in HTML': [
      '<p class=MsoNormal>e4-e5<o:p></o:p></p><hr><div id="divRplyFwdMsg"><b>From:</b> Fieldpost<br><b>Sent:</b> Monday</div><p>a3-a4</p>',
      'text/html',
    ],
  }),
)('%s', async (_, mail) => expect(await read(...mail)).toEqual({ type: 'move', move: 'e4-e5' }));

test.each([
  'Sorry for the delay!\ne4-e5',
  'e4-e5\nNot bad, that last one.',
  'Hi Bjørn, e4-e5 :)',
  'e4 til e5 👍',
  'e4-e5. Thanks, Ada',
  'Cheers Bjørn!\ne4-e5',
  'That was a clever trap that you set for my general on the left, I must say.\ne4-e5',
])('%j is a move', async (body) => expect(await read(body)).toEqual({ type: 'move', move: 'e4-e5' }));

test.each([
  QUOTE,
  `${HEADER}\n\n${OURS}`,
  'Should I resign?',
  'resign?',
  'not e4-e5',
  'e4-e5\nno wait',
  'e4-e5\nnej vent, det var forkert',
  'e4-e5\n\nCheers\nAda\n\nPS: no wait, make that j3-j4',
  'e4-e5\ndraw',
  'If you attack me I will\nresign.',
  'I need another day to think about this one, as it is far too early for me to\nresign.',
])('%j is unclear', async (body) => expect((await read(body)).type).toBe('unclear'));

test('a mistyped square is named', async () => expect((await read('e3-e11')).why).toContain('no square e11'));

test('wrapped orders and rows are joined, but whole rows and telephone numbers are not', async () => {
  const plan = `plan ${'a4-a5 a5-a6 '.repeat(8).trim()}`;
  expect(await read(`${plan.slice(0, 70)}\n${plan.slice(71)}`)).toEqual({ type: 'orders', lines: [plan] });
  const row = 'scout scout captain sergeant scout major lieutenant scout captain scout';
  const text = `Row 1: ${row}\n${row}\n2---9----2\nAda Jensen\n+47 22 33 44 55`;
  expect(readReply({ text, isWrapped: true }, (word) => row.includes(word))).toEqual({
    type: 'setup',
    rows: [row, row, '2---9----2'],
  });
});

test.each([
  ['Ja, gerne!', true],
  ['Hi Ada, yes please 👍', true],
  ['Yes, I would love to\n\nSorry for the late reply', true],
  ['Yes, but not this month', false],
  ['Yesterday I left for Oslo', false],
  ['Who is this?\n\n> yes', false],
])('%j accepts an invitation: %s', (text, accepts) =>
  expect(acceptsInvitation({ text, isWrapped: true })).toBe(accepts),
);

test('rows with X for the marshal are a setup, but kisses are not', () => {
  const rows = ['2562X32692', '. . X .', 'B.X.......'];
  const text = `${rows.join('\n')}\nxxxxxxxxxx\nx x x x`;
  expect(readReply({ text, isWrapped: false }, () => false)).toEqual({ type: 'setup', rows });
});

test('courtesies are dropped from a line of any length', async () => {
  expect(await read(`e4-e5${' '.repeat(5000)}thanks! :)`)).toEqual({ type: 'move', move: 'e4-e5' });
});

test('the words after a large photo are read', async () => {
  const photo = `Content-Type: image/jpeg\r\nContent-Transfer-Encoding: base64\r\n\r\n${`${'A'.repeat(76)}\r\n`.repeat(8000)}`;
  const mail = (...parts) =>
    read(`${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--`, 'multipart/mixed; boundary=b');
  expect(await mail(photo, '\r\ne4-e5', photo)).toEqual({ type: 'move', move: 'e4-e5' });
  expect((await mail('\r\ne4-e5', photo, '\r\nno wait')).type).toBe('unclear');
});

test('a list with any numbering does no harm', async () => {
  const html = '<p>e4-e5</p><ol type="I" start="99999"><li>resign</li></ol>';
  expect(await read(html, 'text/html')).toEqual({ type: 'move', move: 'e4-e5' });
});
