import { childOf, escapeGlob, isUnder, matcherOf, parentOf } from '../../base/paths.js';
import { hole, isKnown, pathOf, top, wildcardsAsHoles } from '../../hcl/values.js';
import type { Checkout } from './checkout.js';

/** The paths that a text with wildcards or unknown parts may name. */
export interface Pattern {
  /** The directory that holds them all. */
  base: string;
  /** From the checkout's root. None stands for all of `base`. */
  globs: string[];
  /** Set if its start is unknown, so that it may as well lie outside the checkout. */
  isAnywhere?: boolean;
}

/** Keeps the known start and end of a text. With `isGlob`, its wildcards count as in `fileset()`. */
export function patternOf(written: string, directory: string, isGlob = false): Pattern | undefined {
  const text = written.replace(top + hole, `${top}/${hole}`);
  const wild = isGlob ? text.search(new RegExp(`[*?[{${hole}]`)) : text.indexOf(hole);
  const start = text.slice(0, text.lastIndexOf('/', wild) + 1);
  const base = start === '' ? directory : pathOf(start, directory);
  if (base === undefined || text.startsWith('~')) return undefined;
  const parts = text
    .slice(start.length)
    .split('/')
    .filter((part) => part !== '' && part !== '.');
  const ups = parts.filter((part) => part === '..').length;
  const isAnywhere = text.startsWith(hole) && parts.length > 1;
  if (isAnywhere) {
    const end = parts.slice(parts.lastIndexOf('..') + 1).join('/');
    const globs = globsOf(ups > 0 ? `${hole}/${end}` : end, isGlob);
    return globs.length > 0 && end !== '' ? { base: '.', globs, isAnywhere } : undefined;
  }
  // The first `..` leaves the unknown part, and each further one may leave the base.
  if (ups > 0) return { base: parts.slice(0, ups - 1).reduce(parentOf, base), globs: [] };
  const globs = globsOf(parts.join('/'), isGlob).map((glob) => childOf(escapeGlob(base), glob));
  return globs.length > 0 || !text.startsWith(hole) ? { base, globs } : undefined;
}

function globsOf(text: string, isGlob: boolean): string[] {
  // Go's libraries let `**` cross directories also inside a name, and read some classes and lists in other ways.
  const isPortable =
    isGlob && !new RegExp(`[^/{,]\\*\\*|\\*\\*[^/},]|\\[!|\\\\|${hole}|\\{[^,}]*(\\}|$)`).test(text);
  if (isPortable) return text === '**' ? [] : [text.replace(/[()!+@|]/g, '\\$&')];
  const [first = '', ...others] = (isGlob ? wildcardsAsHoles(text) : text).split(hole).map(escapeGlob);
  const last = others.at(-1) ?? '';
  if (first === '' && last === '') return [];
  // An unknown part can stand for further directories, or for none.
  if (first === '' && last.startsWith('/')) return [`**${last}`];
  return [
    `${first}*${last}`,
    `${first}*/**/*${last}`,
    ...(last.startsWith('/') ? [`${first}*/**${last}`] : []),
  ];
}

/** What a pattern names may be a directory, and all in that counts. */
export const withContents = (globs: string[]) => globs.flatMap((glob) => [glob, `${glob}/**`]);

function matchesOf(checkout: Checkout, { base, globs }: Pattern): string[] {
  const matches = matcherOf(globs);
  const directories = checkout.tree(base).filter((path) => path !== base && matches(path));
  const files = checkout.filesUnder(base).filter((path) => globs.length === 0 || matches(path));
  return [...directories, ...files.filter((file) => !directories.some((path) => isUnder(path, file)))];
}

export interface Matcher {
  /** The files and directories that fit a pattern. */
  matching: (pattern: Pattern) => string[];
  /** The one path that a text names, or the files that fit it if its end is known. */
  filesMeant: (text: string, directory: string) => string[];
}

/** Looks for each pattern once. */
export function matcherIn(checkout: Checkout): Matcher {
  const matched = new Map<string, string[]>();
  const matching: Matcher['matching'] = (pattern) => {
    const key = [pattern.base, ...pattern.globs].join('\0');
    const paths = matched.get(key) ?? matchesOf(checkout, pattern);
    matched.set(key, paths);
    return paths;
  };
  const filesMeant: Matcher['filesMeant'] = (text, directory) => {
    if (isKnown(text)) return [pathOf(text, directory) ?? []].flat();
    const pattern = patternOf(text, directory);
    return pattern?.globs.length ? matching(pattern) : [];
  };

  return { matching, filesMeant };
}
