import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';

export const spec = parse(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'));

/** The reference lets clients tolerate new fields. Our own answers are held to the fields that it names. */
const closed = JSON.parse(JSON.stringify(spec), (_, value) =>
  value?.properties && value.type && !('additionalProperties' in value)
    ? { ...value, additionalProperties: false }
    : value,
);
const ajv = addFormats(
  new Ajv({ strict: false, inlineRefs: false, validateSchema: false, code: { optimize: false } }),
).addSchema(closed, 'spec');

const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => ({
    method,
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}/?$`),
  })),
);

const pointer = (...parts) => parts.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/');

function operationAt(method, url) {
  return operations.find((one) => one.method === method.toLowerCase() && one.pattern.test(url.split('?')[0]));
}

export function operationName(method, url) {
  const { path } = operationAt(method, url);
  return spec.paths[path][method.toLowerCase()].operationId;
}

/** Throws unless `openapi.yaml` describes this answer. */
export function checkAgainstSpec(method, url, { status, headers, body }) {
  const found = operationAt(method, url);
  if (!found) return;
  const name = `${method} ${found.path} ${status}`;
  const response = spec.paths[found.path][found.method].responses[status];
  if (!response) throw new Error(`openapi.yaml lacks ${name}: ${JSON.stringify(body)}`);
  if (!response.content) return;
  const type = headers.get('content-type').split(';')[0];
  if (!response.content[type]) throw new Error(`openapi.yaml lacks ${type} for ${name}`);
  if (status >= 400 && !response.description.includes(`\`${body.code}\``)) {
    throw new Error(`openapi.yaml lacks ${body.code} for ${name}`);
  }
  const at = pointer('paths', found.path, found.method, 'responses', status, 'content', type, 'schema');
  const validate = ajv.getSchema(`spec#/${at}`);
  if (!validate(body)) throw new Error(`${name} breaks openapi.yaml: ${JSON.stringify(validate.errors)}`);
}

/** The least value that a request schema accepts, as far as its examples and types tell. */
export function exampleOf(schema) {
  if (schema.$ref) return exampleOf(spec.components.schemas[schema.$ref.split('/').at(-1)]);
  const given = schema.examples?.[0] ?? schema.enum?.[0];
  if (given !== undefined) return given;
  if (schema.anyOf ?? schema.oneOf) return exampleOf((schema.anyOf ?? schema.oneOf)[0]);
  if (schema.type === 'object') {
    // A choice is always made, so that none is left to chance.
    const fields = Object.entries(schema.properties).filter(
      ([name, field]) => schema.required?.includes(name) || field.default === 'random' || name === 'seed',
    );
    return Object.fromEntries(fields.map(([name, field]) => [name, exampleOf(field)]));
  }
  if (schema.type === 'array') return [exampleOf(schema.items)];
  return { integer: schema.minimum ?? 1, number: 1, boolean: true }[schema.type] ?? 'example';
}
