import { z } from 'zod';
import { cliSection, failureSection } from './reference/cli.js';
import { readDeclarations } from './reference/declarations.js';
import { backendSection, flagSection, versionSection } from './reference/engine.js';
import { formatSections } from './reference/formats.js';
import { code, table } from './reference/markdown.js';

const kinds = { text: 'text', flag: 'boolean', list: 'list' };

export function referenceFiles(source) {
  const { actions, infoOf, configSchema } = source;
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7', override: allowShortForms });
  const all = Object.values(actions);
  const common = all[0].inputs.filter((name) => all.every(({ inputs }) => inputs.includes(name)));
  const inputTable = (names) =>
    table(
      ['Input', 'Kind', 'Meaning'],
      names.map((name) => [code(name), kinds[infoOf(name).kind], infoOf(name).help]),
    );

  const sections = Object.entries(actions).flatMap(([name, { description, inputs, outputs }]) => [
    `## ${code(name)}`,
    `${description}.`,
    inputTable(inputs.filter((input) => !common.includes(input))),
    table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([output, help]) => [code(output), help]),
    ),
  ]);

  const declarations = readDeclarations();
  const body = [
    '## Inputs of every action',
    'A list is one item a line. A boolean is `true` or `false`. An input beats the config file, and an empty input is unset.',
    'The root action takes `command` and the inputs of the action that it names. It reaches that action as `$/plan` and so on, which needs github.com and runner 2.336 or later.',
    inputTable(common),
    ...sections,
    '## `tfseal.yml`',
    'The file is optional, and lives at the root of the repository. A list may be written as its only item. For completion in an editor, point it at [`tfseal.schema.json`](../tfseal.schema.json).',
    table(['Key', 'Meaning'], keysOf(schema, '')),
    ...cliSection(source),
    ...failureSection(source, declarations),
    ...flagSection(source),
    ...backendSection(source),
    ...versionSection(source, declarations),
    ...formatSections(declarations),
  ];
  const reference = [
    '<!-- Generated from src/ by `npm run generate`. -->',
    '# Reference',
    contentsOf(body),
    ...body,
  ];
  return {
    'docs/reference.md': `${reference.join('\n\n')}\n`,
    'tfseal.schema.json': JSON.stringify({ title: 'tfseal.yml', ...schema }),
  };
}

function contentsOf(blocks) {
  const anchorOf = (title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  return blocks
    .flatMap((block) => /^## (.*)/.exec(block)?.[1] ?? [])
    .map((title) => `- [${title}](#${anchorOf(title)})`)
    .join('\n');
}

/** The schema of a preprocessed value knows only its long form. */
function allowShortForms({ zodSchema, jsonSchema }) {
  const forms = z.globalRegistry.get(zodSchema)?.shortForms;
  if (!forms || jsonSchema.type !== 'array') {
    delete jsonSchema.shortForms;
    return;
  }
  const { type, items } = jsonSchema;
  jsonSchema.anyOf = [{ type, items }, ...forms.map((form) => (form === 'item' ? items : { type: form }))];
  for (const key of ['type', 'items', 'shortForms']) delete jsonSchema[key];
}

function keysOf(schema, prefix) {
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    const values = (property.enum ?? property.anyOf?.[0].items?.enum)?.map(code).join(', ');
    return [
      [code(prefix + name), `${property.description}${values ? ` Values: ${values}.` : ''}`],
      ...keysOf(property, `${prefix}${name}.`),
      ...keysOf(property.items ?? property.anyOf?.[0].items ?? {}, `${prefix}${name}[].`),
    ];
  });
}
