import { expect, test } from 'vitest';
import { parseMail } from '../../functions/adapters/mail/parse.ts';
import { readRecordFile } from '../../functions/services/records/record-file.ts';
import { readRoster } from '../../shared/league/roster/roster.ts';
import { readReply } from '../../shared/mail/reply.ts';
import { ordersFromText } from '../../shared/orders/text.ts';
import { verifyRecord } from '../../shared/records/verify.ts';
import { parseMove, parseSetup, Refusal } from '../../shared/rules/index.ts';
import { DUEL, pick, seeded } from '../support/games.ts';

const SPLINTERS = [
  ...'\0\t\n\r "\',;|/\\<>&=-.:x[]{}01589aBjø\ufeff\ud800',
  '__proto__',
  'null',
  '<move/>',
  '10',
  '-1',
  '""',
  '\n> ',
  '1e999',
];

function mutated(sample, random) {
  let text = sample;
  for (let edits = 1 + Math.floor(random() * 3); edits > 0; edits--) {
    const at = Math.floor(random() * text.length);
    text =
      text.slice(0, at) +
      pick([pick(SPLINTERS, random), '', text.slice(at, at + 9).repeat(3)], random) +
      text.slice(at + Math.floor(random() * 3));
  }
  return text;
}

const XML = `<stratego><game type="barrage"><field content="MBCDDEKLAA${'A'.repeat(80)}AAXWQPPONY"/><move source="H1" target="I1"/><move source="C:" target="C9"/><result type="3" winner="2"/></game></stratego>`;
const RECORD = JSON.stringify({ format: 'fieldpost-record', version: 1, ...(await readRecordFile(Buffer.from(XML))) });

async function record(text) {
  const read = await readRecordFile(Buffer.from(text));
  return read instanceof Refusal ? read : verifyRecord(read);
}

async function mail(text) {
  const reply = readReply((await parseMail(Buffer.from(text))) ?? { text: '', isWrapped: false });
  return reply.type === 'unclear' ? new Refusal('unclear', reply.why) : reply;
}

test.each([
  ['moves', 'a4 - a5', parseMove],
  ['setups', DUEL.join('\n'), (text) => parseSetup(text, { variant: 'duel', rules: { setupRows: 3 } })],
  ['orders', 'plan a4-a5\nif a7-a6 then a5xa6', (text) => ordersFromText(text.split('\n'))],
  [
    'rosters',
    'Name,Email,Seed\n"Lee, Ada",a@example.org,1\nBo,b@example.org,2\n',
    (text) => readRoster(Buffer.from(text), {}, ['A']),
  ],
  ['mail', 'From: a@example.org\nContent-Type: text/html\n\n<p>e4-e5</p><blockquote>resign</blockquote>', mail],
  ['Gravon files', XML, record],
  ['records', RECORD, record],
])('damaged %s are read or refused in a few words, and never crash', async (name, sample, read) => {
  const random = seeded(name);
  const seen = new Set();
  for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 300); run++) {
    const outcome = await read(run === 0 ? sample : mutated(sample, random));
    seen.add(outcome instanceof Refusal);
    if (outcome instanceof Refusal) expect(outcome.detail).toMatch(/^.{10,1500}$/s);
  }
  expect(seen.size).toBe(2);
});
