import { posix } from 'node:path';
import type { Note } from '../base/events.js';
import type { GateConfig } from '../config/gate.js';
import type { Reader } from './files.js';

export interface PolicyFile {
  /** As the user knows it. */
  label: string;
  /** In the copy that opa loads. The first segment is what opa is pointed at. */
  path: string;
  text: string;
}

export interface Policy {
  files: PolicyFile[];
  /** Why no plan can be graded by it. */
  problem?: string;
}

const dataFile = /\.(json|ya?ml)$/;
const isModule = ({ path }: PolicyFile) => path.endsWith('.rego');

export async function readPolicy(
  read: Reader,
  { policy = [], data }: GateConfig,
): Promise<Policy | undefined> {
  if (policy.length === 0) return undefined;
  const files: PolicyFile[] = [];
  const problems: string[] = [];
  const filesIn = async (start: string, names: RegExp) =>
    [...(await read(start, names))]
      .map(([below, text]) => ({
        label: posix.join(start, below),
        path: below || posix.basename(start),
        text,
      }))
      .filter(({ path }) => !path.endsWith('_test.rego'))
      .sort((a, b) => (a.path < b.path ? -1 : 1));

  for (const [index, start] of [...new Set(policy)].entries()) {
    const found = await filesIn(start, data ? /\.rego$/ : /\.(rego|json|ya?ml)$/);
    if (!found.some(isModule))
      problems.push(`No rule was loaded from ${start}: it is missing, or holds no .rego file but tests.`);
    files.push(...found.map((file) => ({ ...file, path: `policy-${index}/${file.path}` })));
  }
  for (const start of data ?? []) {
    const found = await filesIn(start, dataFile);
    if (found.length === 0)
      problems.push(`\`gate.data\` names ${start}, which is missing or holds no JSON or YAML.`);
    // Conftest merges each data file at the top of `data`, whatever its directory.
    for (const file of found)
      files.push({ ...file, path: `data-${files.length}/${posix.basename(file.path)}` });
  }
  return { files, problem: problems[0] };
}

/** Every word that could name one of conftest's rules. Which of them are rules is for opa to say. */
export function ruleNamesOf({ files }: Policy): string[] {
  const words = files
    .filter(isModule)
    .flatMap(({ text }) => text.match(/\b(?:deny|violation|warn)(?:_\w+)?\b/g) ?? []);
  return [...new Set(words)].sort();
}

/** The packages that seem to hold such rules. */
export function packagesOf({ files }: Policy): string[] {
  const withRules = files
    .filter(isModule)
    .filter(({ text }) => /^(?:deny|violation|warn)(?:_\w+)?\b(?!\()/m.test(text));
  return [...new Set(withRules.flatMap(({ text }) => /^[ \t]*package\s+([^\s#;]+)/m.exec(text)?.[1] ?? []))];
}

export function namespacesOf(policy: Policy, { namespace }: GateConfig): string[] {
  const all = namespace.flatMap((name) => (name === '*' ? packagesOf(policy) : name));
  return all.length > 0 ? [...new Set(all)] : ['main'];
}

export function unusedPackageNotes(policy: Policy, config: GateConfig): Note[] {
  const used = namespacesOf(policy, config);
  const unused = packagesOf(policy).filter((name) => !used.includes(name));
  if (unused.length === 0) return [];
  const message = `The policy has rules in packages that \`gate.namespace\` does not name, so they are not evaluated: ${unused.join(', ')}.`;
  return [{ level: 'notice', message }];
}
