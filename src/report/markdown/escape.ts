import { head, oneLine } from '../../base/printable.js';

// GitHub finds mentions, references and links after it has undone backslash escapes. Only code is exempt,
// so every word that is not plainly a word is set as code.

const maxProse = 2000;
const plainWord = /^(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}'’,/%-]*|\d+\.\d+%?|[&→←–—≈])$/u;
const looksLinked = /gh-\d|\/\/|(?<![a-z\d])[\da-f]{7,}(?![a-z\d])/i;

/** Changes the two things that are unsafe even in code. */
function defuse(text: string): string {
  // Comments are found by a marker in their raw text.
  const unmarked = text.replaceAll('<!--', '<!\u2011-');
  // GitHub stops counting backticks at 80 in a span and at 255 in a fence.
  return unmarked.includes('`') ? unmarked.replace(/`{64}(?=`)/g, '$& ') : unmarked;
}

function ticksAround(text: string, least: number): string {
  let longest = least - 1;
  for (const [run] of text.includes('`') ? text.matchAll(/`+/g) : []) longest = Math.max(longest, run.length);
  return '`'.repeat(longest + 1);
}

export function code(text: string): string {
  const content = defuse(oneLine(text)).trim();
  if (content === '') return '';
  const ticks = ticksAround(content, 1);
  const pad = ticks.length > 1 ? ' ' : '';
  return ticks + pad + content + pad + ticks;
}

export function fence(text: string, language = 'text'): string {
  const content = defuse(text);
  const ticks = ticksAround(content, 3);
  return `${ticks}${language}\n${content}\n${ticks}`;
}

/** One line of text in which nothing but `code spans` has an effect. */
export function prose(text: string): string {
  const clipped = text.length > maxProse ? `${head(text, maxProse)} …` : text;
  const words = oneLine(clipped).match(/(?:`[^`]+`|\S)+/g) ?? [];
  return words
    .map(word)
    .join(' ')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function word(text: string): string {
  const [, before = '', core = '', after = ''] = /^([("']*)(.*?)([)"'.,;:!?…]*)$/.exec(text) ?? [];
  if (core === '' || (plainWord.test(core) && !looksLinked.test(core))) return text;
  const span = /^`([^`]+)`$/.exec(core)?.[1];
  if (span !== undefined) return before + code(span) + after;
  const [, whole = text, stop = ''] = /^(.*?)([.,;:]?)$/.exec(text) ?? [];
  return /[("']/.test(core) ? code(whole) + stop : before + code(core) + after;
}

/** For use inside an HTML element, where Markdown is not read. */
export function htmlCode(text: string): string {
  return `<code>${oneLine(text).replace(/[&<>"`]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}

export function row(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

export function tableHead(titles: string[]): string {
  return `${row(titles)}\n|${'---|'.repeat(titles.length)}`;
}

export function folded(summary: string, body: string, { open = false } = {}): string {
  return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
