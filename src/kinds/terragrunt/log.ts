import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../../base/json.js';
import { addTo } from '../../base/memo.js';

/** A hook's text may stand before an entry, on the same line. */
const mark = 'tfseal-log:';
const drowning = /^Retrieved output from (.+?) as json: [^{]*\{\s*\}[^]*"sensitive"/;
const entrySchema = z.tuple([z.string(), z.string(), z.string()]);

/** Terragrunt's debug log alone names the files that a command took `dependency` blocks from. It holds secrets. */
export const debugFlags = [
  '--log-level=debug',
  '--log-show-abs-paths',
  `--log-custom-format=${mark}["%level","%prefix(escape=json)","%msg(escape=json)"]`,
];

/** A config file for whose blocks Terragrunt fetched outputs. All paths are absolute. */
export interface Reader {
  file: string;
  /** What the configs in its directory include. */
  includes: string[];
  /** The configs of the upstreams. */
  targets: string[];
}

export interface Log {
  /** The warnings and errors, which is all that may be shown. */
  problems: string;
  /** An upstream whose hook printed `{}` ahead of its outputs. Terragrunt takes that for them, and so uses mocks. */
  drowned?: string;
  /** Leaves out those that were only a step in getting the outputs of another upstream. */
  readers: Reader[];
  /** The configs of all upstreams, at any distance. */
  targets: string[];
  /** The files that any config included. */
  includes: string[];
  /** Each directory in which a config was evaluated. */
  directories: string[];
}

interface Entry {
  level: string;
  directory: string;
  message: string;
}

/** Reads what a command with `debugFlags` wrote to stderr. `home` is the directory that it ran in. */
export function readLog(stderr: string, home: string): Log {
  const entries = stderr.split('\n').flatMap((line): Entry[] => {
    const at = line.indexOf(mark);
    const found = at < 0 ? undefined : entrySchema.safeParse(tryParseJson(line.slice(at + mark.length))).data;
    return found ? [{ level: found[0], directory: resolve(home, found[1]), message: found[2] }] : [];
  });
  const fetches = fetchesIn(entries);
  const targets = new Map<string, string[]>();
  for (const { file, target, isNested } of fetches) if (!isNested) addTo(targets, file, target);
  return {
    problems: problemsIn(stderr, entries),
    drowned: entries.map(({ message }) => drowning.exec(message)?.[1]).find(Boolean),
    readers: [...targets].map(([file, all]) => ({
      file,
      includes: includesIn(entries.filter(({ directory }) => directory === dirname(file))),
      targets: [...new Set(all)],
    })),
    targets: [...new Set(fetches.map(({ target }) => target))],
    includes: includesIn(entries),
    directories: [...new Set(entries.map(({ directory }) => directory))],
  };
}

/**
 * At this level the text between the entries has diagnostics that quote values, and that Terragrunt otherwise drops.
 * The error of a hook repeats what that printed.
 */
function problemsIn(stderr: string, entries: Entry[]): string {
  const isFromLauncher = !stderr.includes(mark) && !/debu/i.test(stderr);
  if (isFromLauncher) return stderr;
  return entries
    .filter(({ level }) => ['stderr', 'error', 'warn'].includes(level))
    .map(({ level, message }) => `${level.toUpperCase()} ${message}\n`)
    .join('');
}

function includesIn(entries: Entry[]): string[] {
  const paths = entries.flatMap(({ directory, message }) => {
    const path = /^Included config (.+) has strategy /.exec(message)?.[1];
    return path ? resolve(directory, path) : [];
  });
  return [...new Set(paths)];
}

function fetchesIn(entries: Entry[]) {
  const fetches: { target: string; file: string; isNested: boolean }[] = [];
  const open = new Map<string, (typeof fetches)[number]>();
  for (const { message } of entries) {
    const [, target, file] = /^Getting output of dependency (.+) for config (.+)$/.exec(message) ?? [];
    if (target && file) {
      const fetch = { target, file, isNested: false };
      fetches.push(fetch);
      open.set(target, fetch);
    }
    const ended = open.get(/^Retrieved output from (.+?) as json:/.exec(message)?.[1] ?? '');
    if (!ended) continue;
    open.delete(ended.target);
    // The blocks of one file are fetched side by side, and its caller waits for them all.
    for (const later of fetches.slice(fetches.indexOf(ended))) later.isNested ||= later.file !== ended.file;
  }
  return fetches;
}
