import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, tools } from './layout.js';

const source = join(root, 'node_modules', '@octokit', 'openapi');
const wanted =
  /^\/user$|^\/users\/\{username\}$|^\/orgs\/\{org\}($|\/teams($|\/\{team_slug\}))|^\/repos\/\{owner\}\/\{repo\}($|\/(issues|labels|pulls|commits|compare|contents|branches|rules|rulesets|statuses|teams|environments|deployments|collaborators|invitations|actions\/(runs|artifacts|secrets|variables|organization-\w+|oidc))\b)/;
const prose = new Set(['description', 'example', 'examples', 'title']);

/** Cuts what the local GitHub is checked against out of GitHub's description, which is slow to load. */
export function extractOpenapi() {
  const stamp = createHash('sha256')
    .update(readFileSync(join(source, 'package.json')))
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');
  if (existsSync(tools.openapi) && JSON.parse(readFileSync(tools.openapi, 'utf8')).stamp === stamp) return;

  const api = JSON.parse(readFileSync(join(source, 'generated', 'api.github.com.json'), 'utf8'));
  const follow = (node) =>
    node?.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], api)
      : node;
  const definitions = {};

  // GitHub takes and gives this field, which go-github and the Terraform provider use, but does not describe it.
  const { put } = api.paths['/repos/{owner}/{repo}/environments/{environment_name}'];
  for (const { properties } of [
    put.requestBody.content['application/json'].schema,
    api.components.schemas.environment,
  ])
    properties.can_admins_bypass = { type: 'boolean' };

  function convert(schema) {
    if (typeof schema !== 'object') return schema;
    if (schema.$ref) {
      const name = schema.$ref.split('/').pop();
      if (!(name in definitions)) {
        definitions[name] = true; // Ends a cycle.
        definitions[name] = convert(follow(schema));
      }
      return { $ref: `github#/definitions/${name}` };
    }
    const result = {};
    for (const [key, value] of Object.entries(schema)) {
      if (prose.has(key) || key.startsWith('x-') || key === 'nullable' || key === 'discriminator') continue;
      if (key === 'properties') result[key] = mapValues(value, convert);
      else if (['oneOf', 'anyOf', 'allOf'].includes(key)) result[key] = value.map(convert);
      else if (['items', 'additionalProperties', 'not'].includes(key)) result[key] = convert(value);
      else result[key] = value;
    }
    // Ajv rejects `nullable` without `type`, and ignores it beside `enum`.
    return schema.nullable ? { anyOf: [{ type: 'null' }, result] } : result;
  }

  const bodyOf = (node) => convert(follow(node)?.content?.['application/json']?.schema);
  const operations = {};
  for (const [path, methods] of Object.entries(api.paths).filter(([path]) => wanted.test(path))) {
    for (const [method, operation] of Object.entries(methods)) {
      const query = (operation.parameters ?? []).map(follow).filter((parameter) => parameter.in === 'query');
      operations[`${method.toUpperCase()} ${path}`] = {
        query: Object.fromEntries(query.map(({ name, schema }) => [name, convert(schema)])),
        request: bodyOf(operation.requestBody),
        replies: mapValues(operation.responses, (response) => bodyOf(response) ?? true),
      };
    }
  }
  const draft = `${tools.openapi}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ stamp, operations, definitions }));
  renameSync(draft, tools.openapi);
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
