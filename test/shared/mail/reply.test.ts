import { expect, test } from 'vitest';
import { parseMail } from '../../../functions/adapters/mail/parse.ts';
import { freshLines, LAST_LINE } from '../../../shared/mail/fresh-text.ts';
import { readReply } from '../../../shared/mail/reply.ts';

const OURS = `Your move.\n\na3-a4\n\n${LAST_LINE}`;
const QUOTE = OURS.replace(/^/gm, '> ');
const HEADER = 'From: Fieldpost <f@club.example>\nSent: Monday\nTo: Ada\nSubject: Stratego';

async function read(body, type = 'text/plain', encoding = '8bit') {
  const raw = `From: ada@example.org\r\nContent-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}`;
  return readReply(freshLines((await parseMail(Buffer.from(raw))).text));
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

test.each([QUOTE, `${HEADER}\n\n${OURS}`, 'Should I resign?', 'resign?', 'not e4-e5', 'e4-e5\nno wait', 'e4-e5\ndraw'])(
  '%j is unclear',
  async (body) => {
    expect((await read(body)).type).toBe('unclear');
  },
);
