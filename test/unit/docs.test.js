import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { root } from '../../scripts/setup/layout.js';
import { configSchema } from '../../src/config/file.js';
import { blocksOf, filesIn, pages, read, tokensOf } from './doc-samples.js';

const yamlOf = (page) => blocksOf(page, 'yaml', 'yml');

function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

const pictureOf = ({ type, content }) =>
  type.startsWith('html') ? /<img src="([^"]+)/.exec(content)?.[1] : undefined;

function brokenLinks(page) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? token)
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? pictureOf(token) ?? [])
    .filter((link) => !/^[a-z]+:/.test(link))
    .filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
}

/** The `with:` keys, at any depth, that the tfseal action of their step does not take. */
function unknownInputs(node) {
  if (typeof node !== 'object' || node === null) return [];
  const ours = /^[^/]+\/tfseal(?:\/([\w-]+))?@/.exec(node.uses ?? '');
  if (!ours) return Object.values(node).flatMap(unknownInputs);
  const { command, ...rest } = node.with ?? {};
  const { inputs } = parse(read(`${ours[1] ?? command}/action.yml`));
  return Object.keys(ours[1] ? (node.with ?? {}) : rest).filter((name) => !(name in inputs));
}

// A block is config if it says so, or if it starts with a key that only the config has.
const isConfig = (text) =>
  text.startsWith('# tfseal.yml') || Object.keys(parse(text) ?? {})[0] in configSchema.shape;

describe.each([...pages, 'CHANGELOG.md', ...filesIn('examples', '.md')])('%s', (page) => {
  test('its relative links resolve', () => {
    expect(brokenLinks(page)).toEqual([]);
  });

  test('its YAML uses only inputs and config keys that exist', () => {
    const blocks = yamlOf(page);
    expect(blocks.flatMap((text) => unknownInputs(parse(text)))).toEqual([]);
    const results = blocks.filter(isConfig).map((text) => configSchema.safeParse(parse(text)));
    expect(results.flatMap(({ error }) => error?.issues ?? [])).toEqual([]);
  });
});

test.each(filesIn('examples', '.yml'))('%s uses only inputs that exist', (file) => {
  expect(unknownInputs(parse(read(file)))).toEqual([]);
});

test('the manual, without the generated reference, stays under 20,000 words', () => {
  expect(pages).toEqual(expect.arrayContaining(['docs/guides/approval.md', 'docs/concepts/units.md']));
  const written = pages.filter((page) => page !== 'docs/reference.md');
  expect(written.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThan(20_000);
});

test('the README lists every page', () => {
  expect(filesIn('docs', '.md').filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
