import { z } from 'zod';
import { sha256Of } from '../base/digest.js';
import type { Note } from '../base/events.js';
import { messageOf } from '../base/refusal.js';
import { configFiles } from '../config/file.js';
import { formerGateSchema, type GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { parseYaml } from '../config/yaml.js';
import { type Exception, exceptionFiles, parseExceptions } from './exceptions.js';
import { checkoutReader, commitReader, type Reader } from './files.js';
import { type Policy, readPolicy } from './policy.js';
import { assertSecretsMode, isPinned } from './secrets.js';

/** All that decides a grade, read once, before any code of the change has run. */
export interface Rules {
  config: GateConfig;
  policy: Policy | undefined;
  exceptions: Exception[];
  sha256: string;
  notes: Note[];
  /** The policy that a pull request proposes, if it is not the one that grades it. */
  proposed?: { config: GateConfig; policy: Policy };
  /** The exceptions of a pull request, which count only after its merge. */
  unmerged?: Exception[];
}

interface Source {
  config: GateConfig;
  policy: Policy | undefined;
  exceptions: { file: string; text: string } | undefined;
}

/** These are the change's own, and decide which units are graded and what a service or model is shown. */
const framing = ['redact', 'exclude', 'ignore'] as const;
const asList = z.preprocess((value: unknown) => [value ?? []].flat(), z.array(z.unknown()));
const baseKeys = z.object({
  gate: formerGateSchema,
  checks: asList,
  redact: asList,
  exclude: asList,
  ignore: asList,
});
type BaseKeys = z.output<typeof baseKeys>;

export type Written = Source & { settings: BaseKeys };

export async function loadRules(
  job: Job,
  base: string | undefined,
  flags: Partial<GateConfig> = {},
): Promise<Rules> {
  const checkout = checkoutReader(job.root);
  const own = await readSource(checkout, { ...job.config.gate, ...flags });
  // Checked on a pull request too, so that a mistake is not merged.
  assertSecretsMode(own.config);
  const ownExceptions = exceptionsOf(own);
  if (base === undefined) return toRules(own, ownExceptions, []);

  const commit = await commitReader(job.root, base, job);
  const [before, now] = [
    await configIn(commit, job, ' on the base branch'),
    await configIn(checkout, job, ''),
  ];
  const trusted = await readSource(commit, { ...before.gate, ...flags });
  const notes = [...editNotes(own, trusted), ...framingNotes(before, now)];
  const isProposed = differs([own.config, own.policy], [trusted.config, trusted.policy]);
  const proposed = own.policy && isProposed ? { config: own.config, policy: own.policy } : undefined;
  try {
    return { ...toRules(trusted, exceptionsOf(trusted), notes), proposed, unmerged: ownExceptions };
  } catch (error) {
    // Refusing would also stop the change that repairs the file, and having no exceptions is strict.
    const message = `No exception applies, as the file on the base branch is not valid: ${messageOf(error)}`;
    return {
      ...toRules(trusted, [], [...notes, { level: 'warning', message }]),
      proposed,
      unmerged: ownExceptions,
    };
  }
}

function toRules(source: Source, exceptions: Exception[], notes: Note[]): Rules {
  const refuses = isPinned() || (source.config.secrets ?? 'store') !== 'store';
  const config: GateConfig = { ...source.config, secrets: refuses ? 'refuse' : 'store' };
  const sha256 = sha256Of(JSON.stringify([config, source.policy, source.exceptions?.text]));
  return { config, policy: source.policy, exceptions, sha256, notes };
}

async function readSource(read: Reader, config: GateConfig): Promise<Source> {
  return { config, policy: await readPolicy(read, config), exceptions: await firstOf(read, exceptionFiles) };
}

/** The rules as a commit or the checkout has them. `when` follows the name of a file in an error. */
export async function readWritten(read: Reader, job: Job, when: string): Promise<Written> {
  const settings = await configIn(read, job, when);
  return { ...(await readSource(read, settings.gate)), settings };
}

async function configIn(read: Reader, { configPath }: Job, when: string): Promise<BaseKeys> {
  const found = await firstOf(read, configPath ? [configPath, ...configFiles] : configFiles);
  return parseYaml(found?.text ?? '', `${found?.file ?? ''}${when}`, baseKeys);
}

async function firstOf(read: Reader, files: string[]) {
  for (const file of files) {
    const text = (await read(file)).get('');
    if (text !== undefined) return { file, text };
  }
  return undefined;
}

function exceptionsOf({ exceptions }: Source): Exception[] {
  return exceptions ? parseExceptions(exceptions.text, exceptions.file) : [];
}

const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

function framingNotes(before: BaseKeys, now: BaseKeys): Note[] {
  const edited = framing.filter((key) => differs(before[key], now[key])).map((key) => `\`${key}\``);
  if (edited.length === 0) return [];
  const message = `This change edits ${edited.join(' and ')} in the config, and was planned with the new values. Review that edit: it can hide a unit or a value from the policy checks.`;
  return [{ level: 'warning', message }];
}

function editNotes(own: Source, trusted: Source): Note[] {
  const parts = [
    ['config', 'the `gate` settings'],
    ['policy', 'the policy'],
    ['exceptions', 'the exceptions'],
  ] as const;
  const edited = parts.filter(([part]) => differs(own[part], trusted[part]));
  if (edited.length === 0) return [];
  const list = new Intl.ListFormat('en-GB').format(edited.map(([, name]) => name));
  const message = `This change edits ${list}. That takes effect after the merge, so this plan was checked against the current rules of the base branch.`;
  return [{ level: 'warning', message }];
}
