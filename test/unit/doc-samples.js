import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import MarkdownIt from 'markdown-it';
import { root } from '../../scripts/setup/layout.js';

export const read = (path) => readFileSync(join(root, path), 'utf8');

export const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`);

export const pages = ['README.md', ...filesIn('docs', '.md')];

export const tokensOf = (page) => new MarkdownIt({ html: true }).parse(read(page), {});

export const blocksOf = (page, ...languages) =>
  tokensOf(page)
    .filter(({ type, info }) => type === 'fence' && languages.includes(info))
    .map(({ content }) => content);
