import { posix } from 'node:path';
import type { Environment } from '../../base/process.js';

const argument = String.raw`(?:"[^"]*"|'[^']*'|[^\s;|&]+)`;
const writtenOrPrivate = new RegExp(
  String.raw`(?:>+\s*|--(?:kubeconfig|[\w-]*(?:key|token|credentials?)-file)[= ]\s*)${argument}`,
  'g',
);
const changesDirectory = new RegExp(
  String.raw`(?:\b(?:cd|pushd)|\s-C|-chdir=)\s*(?<=[\s=])(${argument})`,
  'g',
);
const unquoted = (word: string) => word.replace(/^(["'])(.*)\1$/s, '$2');

/**
 * The parts of a command that can be paths, each also as seen from any directory that it changes to. What it only
 * writes to is left out, and so is what a flag calls a credential.
 */
export function wordsOf(command: string, env: Environment): string[] {
  const isPath = (value: string | undefined) => value?.startsWith('/') && !value.includes(':');
  const text = command
    .replace(/\$\(pwd\)|\$\{PWD\}|\$PWD\b/g, '.')
    .replace(/\$\{?(\w+)\}?/g, (whole, name: string) => (isPath(env[name]) ? (env[name] ?? whole) : whole))
    .replace(writtenOrPrivate, ' ');
  // A path with a space in it cannot be told from a command, so it counts as both.
  const quoted = [...text.matchAll(/(["'])([^\n]+?)\1/g)].map((match) => match[2] ?? '');
  const words = [...text.split(/[\s"'`=;,()<>|&]+/), ...quoted, text]
    .map((word) => word.replace(/^(@|fileb?:\/\/)/, ''))
    .filter((word) => word !== '' && !/^[-$]/.test(word));
  const directories = new Set<string>();
  let current = '.';
  for (const [, target = ''] of text.matchAll(changesDirectory)) {
    current = posix.isAbsolute(unquoted(target)) ? unquoted(target) : posix.join(current, unquoted(target));
    directories.add(current).add(unquoted(target));
  }
  const near = words.filter((word) => !posix.isAbsolute(word) && /[/.]/.test(word));
  return [
    ...new Set([
      ...words,
      ...[...directories].flatMap((directory) => near.map((word) => `${directory}/${word}`)),
    ]),
  ];
}
