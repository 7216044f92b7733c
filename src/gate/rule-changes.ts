import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { z } from 'zod';
import type { Note } from '../base/events.js';
import { Refusal } from '../base/refusal.js';
import { few, labelOf, short } from '../base/wording.js';
import { configFiles } from '../config/file.js';
import type { Job } from '../config/job.js';
import { parseYaml } from '../config/yaml.js';
import { repositoryOf } from '../git/workflow-commit.js';
import { checkoutReader, commitReader, type Reader } from './files.js';
import { readWritten, type Written } from './rules.js';

type Row = [rule: string, before: string, now: string];

const [mostLines, longestCell, mostRows] = [5, 400, 30];

/**
 * A deploy run is graded by its own rules, so a push can loosen them for itself. These notes tell its approver.
 * `bases` has, by the name of each unit, the commit that its change is counted from.
 */
export async function ruleChangeNotes(job: Job, bases: Map<string, string>): Promise<Note[]> {
  // The workflow may have checked out into a directory of the workspace.
  const repository = repositoryOf(job.root)
    ? job.root
    : repositoryOf(resolve(job.root, job.configPath ?? '.'));
  const hasConfig = job.configPath ?? configFiles.some((name) => existsSync(join(job.root, name)));
  if (bases.size === 0 || !(repository ?? hasConfig)) return [];
  const now = await readWritten(checkoutReader(job.root), job, '');
  const groups = new Map<string, { found: Row[] | Refusal; commits: string[] }>();
  // One at a time, as each may have to be fetched.
  for (const commit of new Set(bases.values())) {
    const found = await readerAt(job, repository ?? job.root, commit)
      .then(async (read) => rowsOf(await readWritten(read, job, ' as it was then'), now))
      .catch((error: unknown) => {
        job.cancellation.assertRunning();
        if (error instanceof Refusal) return error;
        throw error;
      });
    const key = found instanceof Refusal ? found.code : JSON.stringify(found);
    groups.set(key, { found, commits: [...(groups.get(key)?.commits ?? []), commit] });
  }

  return [...groups.values()].flatMap(({ found, commits }): Note[] => {
    const units = [...bases].flatMap(([name, commit]) => (commits.includes(commit) ? labelOf(name) : []));
    const since = `since ${few(commits.map(short), 3)}, the commit before the changes to ${few(units)}`;
    if (found instanceof Refusal) {
      const why = found.code === 'denied' ? 'That commit cannot be read or fetched.' : found.message;
      return [
        { level: 'warning', message: `tfseal cannot tell whether the rules have changed ${since}. ${why}` },
      ];
    }
    if (found.length === 0) return [];
    const what = few([...new Set(found.map(([rule]) => rule))], 10);
    const message = `The rules have changed ${since}: ${what}. This plan was checked against the new rules, so review that change too.`;
    return [{ level: 'warning', message, table: [['Rule', 'Before', 'Now'], ...found.slice(0, mostRows)] }];
  });
}

async function readerAt(job: Job, repository: string, commit: string): Promise<Reader> {
  const read = await commitReader(repository, commit, job);
  // Given names, it takes a file that no commit holds from the disk, so one that the workflow places is no change.
  return (path, names = /(?!)/) => read(relative(repository, resolve(job.root, path)), names);
}

function rowsOf(before: Written, now: Written): Row[] {
  const [old, current] = [partsOf(before), partsOf(now)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((rule): Row[] => {
    const [was = [], is = []] = [old.get(rule), current.get(rule)];
    if (was.join('\n') === is.join('\n')) return [];
    const [gone, added] = [without(was, is), without(is, was)];
    if (gone.length + added.length === 0) return [[rule, '(in another order)', '(in another order)']];
    return [[rule, cellOf(gone), cellOf(added)]];
  });
}

function without(lines: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}

function cellOf(lines: string[]): string {
  // Whole lines only, as a secret that is cut would not be found by the redactor.
  const shown = lines.map((line) => (line.length > longestCell ? '(a long line)' : line));
  return lines.length === 0 ? '(nothing)' : few(shown, mostLines);
}

/** Each setting and each file, as lines in which comments and layout do not count. */
function partsOf({ settings, policy, exceptions }: Written): Map<string, string[]> {
  const { gate, ...others } = settings;
  const keys: [string, unknown][] = [
    ...Object.entries(gate).map(([key, value]): [string, unknown] => [`gate.${key}`, value]),
    ...Object.entries(others),
  ];
  const itemsOf = (value: unknown) =>
    [value ?? []].flat().map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
  return new Map([
    ...keys.map(([key, value]) => [`\`${key}\``, itemsOf(value)] as const),
    ...(policy?.files ?? []).map(({ label, text }) => [label, linesOf(text)] as const),
    ...(exceptions ? [[exceptions.file, itemsOf(entriesIn(exceptions))] as const] : []),
  ]);
}

const linesOf = (text: string) =>
  text.split('\n').flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : line.trim()));

function entriesIn({ file, text }: { file: string; text: string }): unknown {
  try {
    return parseYaml(text, file, z.unknown(), { empty: [] });
  } catch {
    // The gate has its own words for a file that is not valid.
    return linesOf(text);
  }
}
