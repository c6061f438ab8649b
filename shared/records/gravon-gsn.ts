import type { Refused } from '../refusals/index.ts';
import { quoted } from '../rules/index.ts';
import { phrase } from '../words/phrase.ts';
import type { GravonGame } from './gravon.ts';
import { fault } from './verify.ts';

const HEADING = /^#X38FA11 Stratego-Notation v[12]$/i;
/** By the number that the file gives. */
const TYPES = ['classic', 'barrage', 'classicfree', 'ultimate lightning', 'duel'];
const FIELD = /^[A-Z_]{20,}$/;
const MOVE = /^([A-Z](?:\d\d?|:))-([A-Z](?:\d\d?|:))$/i;
/** It follows the players' names, which may hold anything. */
const RESULT = / result (\d{1,2}) winner (\d)$/i;

export function isGsn(text: string): boolean {
  return /^\s*#X38FA11/i.test(text);
}

function writtenLines(text: string): { number: number; line: string }[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, place) => (/\S/.test(line) ? { number: place + 1, line: line.trim().replace(/\s+/g, ' ') } : []));
}

/** Reads a game in Gravon's older notation. Some files end twice, or before their last moves; the last result holds. */
export function readGsn(text: string): GravonGame | Refused {
  const [heading, typeLine, ...rest] = writtenLines(text);
  if (!HEADING.test(heading?.line ?? '')) return fault(phrase('gsn.version'));
  const type = TYPES[Number(/^type (\d)$/i.exec(typeLine?.line ?? '')?.[1])];
  if (!type) return fault(phrase('gsn.type'));

  const field = rest[0] && FIELD.test(rest[0].line) ? rest[0].line : null;
  const moves: GravonGame['moves'][number][] = [];
  let result: GravonGame['result'] | null = null;
  for (const { number, line } of rest.slice(field ? 1 : 0)) {
    const [, source, target] = MOVE.exec(line) ?? [];
    const [, ending, winner] = RESULT.exec(line) ?? [];
    const isRemark = line.toUpperCase() === 'END' || line[2] === ':';
    if (source && target) moves.push({ source, target });
    else if (ending) result = { type: ending, winner: String(Number(winner) + 1) };
    else if (!isRemark) return fault(phrase('gsn.bad_line', { line: number, typed: quoted(line) }));
  }
  if (!field && moves.length > 0) return fault(phrase('gsn.no_field'));
  return result ? { type, field, moves, result } : fault(phrase('gsn.no_result'));
}
