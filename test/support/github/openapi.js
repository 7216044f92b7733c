import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { tools } from '../../../scripts/setup/layout.js';

const { operations, definitions } = JSON.parse(readFileSync(tools.openapi, 'utf8'));
const ajv = addFormats(new Ajv({ strict: false, logger: false, inlineRefs: false, validateSchema: false }));
ajv.addSchema({ definitions }, 'github');

const placeholders = {
  'date-time': '2020-01-01T00:00:00Z',
  uri: 'http://github.localhost/',
  email: 'nobody@example.com',
};
const problemsOf = (schema, value) => (ajv.validate(schema, value) ? [] : [ajv.errorsText()]);
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** How a request departs from GitHub's description. */
export function checkRequest({ route, query, body }) {
  const operation = operations[route];
  const problems = Object.entries(query).flatMap(([name, text]) => {
    const schema = operation.query[name];
    if (!schema) return [`unknown query parameter ${name}`];
    return problemsOf(schema, schema.type === 'integer' ? Number(text) : text).map(
      (why) => `${name}: ${why}`,
    );
  });
  if (!operation.request) return problems;
  const known = resolve(operation.request).properties;
  const unknown = Object.keys(body ?? {}).filter((key) => known && !(key in known));
  return [
    ...problems,
    ...unknown.map((key) => `unknown field ${key}`),
    ...problemsOf(operation.request, body ?? {}),
  ];
}

/**
 * Routes give only the fields that mean something here. This adds the rest of what GitHub always sends,
 * then checks the whole. A field that GitHub does not have is a problem too.
 */
export function completeReply(route, status, body) {
  const schema = operations[route].replies[status];
  if (!schema) return { body, problems: [`status ${status} is not described`] };
  if (schema === true) return { body, problems: [] };
  const problems = [];
  const whole = complete(schema, body, problems);
  return { body: whole, problems: [...problems, ...problemsOf(schema, whole)] };
}

function resolve(schema) {
  if (schema.$ref) return resolve(definitions[schema.$ref.split('/').pop()]);
  if (!schema.allOf) return schema;
  const parts = schema.allOf.map(resolve);
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return { type: 'object', properties, required: parts.flatMap((part) => part.required ?? []) };
}

function complete(reference, value, problems) {
  const schema = resolve(reference);
  const choices = schema.anyOf ?? schema.oneOf;
  if (value === null) return null;
  if (choices) return complete(closest(choices.map(resolve), value), value, problems);
  if (Array.isArray(value)) return value.map((item) => complete(schema.items ?? {}, item, problems));
  if (schema.properties && (value === undefined || isRecord(value))) {
    const given = Object.keys(value ?? {}).filter((key) => value[key] !== undefined);
    problems.push(...given.filter((key) => !schema.properties[key]).map((key) => `unknown field ${key}`));
    const keys = [...new Set([...given, ...(schema.required ?? [])])];
    return Object.fromEntries(
      keys.map((key) => [key, complete(schema.properties[key] ?? {}, value?.[key], problems)]),
    );
  }
  if (value !== undefined) return value;
  const blank = {
    string: placeholders[schema.format] ?? '',
    integer: 0,
    boolean: false,
    array: [],
    object: {},
  };
  return schema.enum?.[0] ?? blank[schema.type] ?? null;
}

function closest(choices, value) {
  if (value === undefined) return choices[0];
  const distance = (schema) => {
    if (schema.type === 'null') return Infinity;
    if (!isRecord(value)) return 0;
    if (schema.type && schema.type !== 'object') return 1e6;
    const unknown = Object.keys(value).filter((key) => schema.properties && !schema.properties[key]);
    const isOtherType = schema.properties?.type?.enum?.includes(value.type) === false;
    return (
      (unknown.length + Number(isOtherType)) * 100 +
      (schema.required ?? []).filter((key) => !(key in value)).length
    );
  };
  return choices.reduce((best, choice) => (distance(choice) < distance(best) ? choice : best));
}
