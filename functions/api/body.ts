import { type Refused, refuse } from '../../shared/refusals/index.ts';

export const MAX_BODY_BYTES = 64 * 1024;
const MAX_NESTING = 32;

/** The bytes of a body, read no further than the limit. */
export async function readBody(request: Request, limit: number): Promise<Uint8Array | Refused> {
  const tooLarge = (): Refused => refuse('body_too_large', `The body may be at most ${limit / 1024} KB.`);
  const declared = request.headers.get('content-length');
  if (Number(declared) > limit) return tooLarge();
  try {
    const bytes = declared === null ? await readUpTo(request, limit) : new Uint8Array(await request.arrayBuffer());
    return bytes.length > limit ? tooLarge() : bytes;
  } catch {
    return refuse('malformed_request', 'The body broke off. Send the request again.');
  }
}

async function readUpTo(request: Request, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  for (let size = 0; reader && size <= limit; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return Buffer.concat(chunks);
}

function nestsTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === '}' || mark === ']') depth--;
    else if ((mark === '{' || mark === '[') && ++depth > MAX_NESTING) return true;
  }
  return false;
}

/** No body counts as `{}`. */
export function parseJson(text: string): { json: unknown } | Refused {
  if (nestsTooDeep(text)) return refuse('malformed_request', `The body nests more than ${MAX_NESTING} levels deep.`);
  try {
    return { json: text.trim() === '' ? {} : JSON.parse(text) };
  } catch (error) {
    return refuse('malformed_request', `The body is not JSON: ${error instanceof Error ? error.message : error}.`);
  }
}
