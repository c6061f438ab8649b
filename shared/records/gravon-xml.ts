import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Refused } from '../refusals/index.ts';
import { type GravonGame, MAX_GRAVON_MOVES } from './gravon.ts';
import { fault } from './verify.ts';

/** A move is one tag with three attributes. */
const MAX_MARKUP = 5 * MAX_GRAVON_MOVES;
const LONGEST_TAG = 50_000;

function child(element: unknown, name: string): unknown {
  return typeof element === 'object' && element !== null ? Reflect.get(element, name) : undefined;
}

function attribute(element: unknown, name: string): string {
  const value = child(element, name);
  return typeof value === 'string' ? value : '';
}

/** Reads a game as Gravon exports it in XML. */
export function readGravonXml(xml: string): GravonGame | Refused {
  if (xml.split(/[<=]/, MAX_MARKUP + 1).length > MAX_MARKUP)
    return fault(`The XML holds more than one game of ${MAX_GRAVON_MOVES} moves would.`);
  // The parser builds a tag's text by the character, and a long one costs more than its share in collecting garbage.
  if (xml.split('<').some((stretch) => stretch.trimEnd().length > LONGEST_TAG))
    return fault(`The XML has a tag or a text of more than ${LONGEST_TAG} characters.`);
  const valid = XMLValidator.validate(xml);
  if (valid !== true) return fault(`The XML is broken on line ${valid.err.line}: ${valid.err.msg.slice(0, 200)}`);
  let document: unknown;
  try {
    document = new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      processEntities: false,
      parseTagValue: false,
    }).parse(xml);
  } catch {
    return fault('The XML cannot be read.');
  }
  const game = child(child(document, 'stratego'), 'game');
  const [type, field, result] = [attribute(game, 'type'), child(game, 'field'), child(game, 'result')];
  if (!type || !result) return fault('This is not one game as Gravon exports it.');
  return {
    type,
    field: field ? attribute(field, 'content') : null,
    moves: [child(game, 'move') ?? []]
      .flat()
      .map((move) => ({ source: attribute(move, 'source'), target: attribute(move, 'target') })),
    result: { type: attribute(result, 'type'), winner: attribute(result, 'winner') },
  };
}
