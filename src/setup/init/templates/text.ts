import { parseDocument } from 'yaml';

type Part = string | false | undefined;
type Hole = Part | readonly Part[];

/**
 * Fills a template. A hole that is `false` or empty takes its whole line away, a list gives a line for each item,
 * and every further line of a hole gets the indentation of the first.
 */
export function yaml(parts: TemplateStringsArray, ...holes: Hole[]): string {
  const gone = '\0';
  const filled = parts.reduce((text, part, index) => {
    const lines = [holes[index - 1]].flat().filter(Boolean).join('\n');
    const indent = /^ */.exec(text.slice(text.lastIndexOf('\n') + 1))?.[0] ?? '';
    return text + (lines.replace(/\n(?=.)/g, `\n${indent}`) || gone) + part;
  });
  const kept = filled.split('\n').filter((line) => !line.includes(gone));
  return kept.join('\n').trim();
}

function readsBack(source: string, text: string): boolean {
  // Readers differ over `on` and `1_000`, so both versions of YAML must take it for text.
  return (['1.1', '1.2'] as const).every((version) => {
    const document = parseDocument(source, { version });
    return document.errors.length === 0 && document.getIn([0]) === text;
  });
}

const quoted = (text: string) => (text.includes("'") ? JSON.stringify(text) : `'${text}'`);

/** Text as the value of a key, with quotes only if it needs them. */
export const value = (text: string) => (readsBack(`- ${text}`, text) ? text : quoted(text));

/** Text as a value inside `[…]` or `{…}`. */
export const item = (text: string) => (readsBack(`[${text}]`, text) ? text : quoted(text));

/** Text as a string inside one of GitHub's expressions. */
export const literal = (text: string) => `'${text.replaceAll("'", "''")}'`;

export const expression = (source: string) => `\${{ ${source} }}`;
