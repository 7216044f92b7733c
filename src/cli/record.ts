import { join } from 'node:path';
import { Option } from 'commander';
import type { Note } from '../base/events.js';
import { invalidInput } from '../base/refusal.js';
import type { Job } from '../config/job.js';
import { findGit } from '../git/git.js';
import type { Repository } from '../github/client.js';
import { fileLedger } from '../ledger/file.js';
import { wholeReader } from '../ledger/reader.js';
import { type Page, pageAsMarkdown, pageAsText } from '../report/record/page.js';
import { cleanText } from '../secrets/clean.js';
import type { StatusSource } from '../select/status.js';
import type { Subcommand } from './command.js';
import { findRepository, requireRepository } from './github.js';
import { homeOf } from './store.js';
import { print, usesColor } from './terminal.js';

export const ledgerFlag = (help: string) => new Option('--ledger <where>', help).choices(['github', 'local']);

export const readLedgerFlag = () =>
  ledgerFlag("Which record of applies to read. Default: the repository's if GH_TOKEN is set.");

export interface Source extends StatusSource {
  ledgerName: 'github' | 'local';
  /** A sentence that says which ledger it is. */
  lead: string;
  notes: Note[];
}

/** Only a command that `compares` code asks for the newest commit. */
export async function sourceFor(command: Subcommand, job: Job, compares: boolean): Promise<Source> {
  const [wanted, branch] = [command.text('ledger'), command.text('branch')?.trim()];
  const find = wanted === 'github' ? requireRepository : findRepository;
  const found = wanted === 'local' ? undefined : await find(job, command.name());
  if (found && !('missing' in found)) return sourceOnGitHub(found, job, { branch, compares });
  if (branch)
    throw invalidInput(
      '`--branch` is given, but the local record of applies has no branches.',
      found?.fix ?? 'Leave it out.',
    );
  const file = join(homeOf(job), 'ledger.jsonl');
  const message = found && `The record of applies on GitHub is not read, as ${found.missing}. ${found.fix}`;
  return {
    ledgerName: 'local',
    lead: 'This is the local record, which has only what was applied from this checkout.',
    notes: message ? [{ level: 'notice', message }] : [],
    ledger: wholeReader(fileLedger(() => Promise.resolve(file), job.root, job)),
    tip: await (await findGit(job.root, job))?.commitOf('HEAD'),
    environments: [],
  };
}

async function sourceOnGitHub(
  repository: Repository,
  job: Job,
  options: { branch?: string; compares: boolean },
) {
  const { statusSource } = await import('../github/record.js');
  return { ...(await statusSource(repository, job, options)), ledgerName: 'github' } as const;
}

/** `json` is printed under `--json`, with null for what is not known. */
export function presentPage<Row>(
  command: Subcommand,
  { redactor, log }: Job,
  source: Source,
  page: Page<Row>,
  json: object,
): void {
  log.flush();
  const all = { ...page, notes: [...page.notes, ...source.notes] };
  if (command.format === 'markdown') print(pageAsMarkdown(all, redactor));
  else if (command.format === 'text') print(pageAsText(all, redactor, { color: usesColor(process.stdout) }));
  else {
    const whole = { ok: true, command: command.name(), ledger: source.ledgerName, ...json, notes: all.notes };
    const clean = (key: string, value: unknown) =>
      typeof value === 'string' && freeText.has(key) ? cleanText(value, redactor) : (value ?? null);
    print(JSON.stringify(whole, clean));
  }
}

// Names and hashes are keys, and stay as they are.
const freeText = new Set(['reason', 'detail', 'message']);
