import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Refusal } from '../base/refusal.js';
import type { Engine } from '../engine/engine.js';
import type { Outputs } from '../engine/outputs.js';
import { terragruntFiles } from './terragrunt/files.js';
import { isUnseen } from './terragrunt/hidden-dependencies.js';
import { blames, mockedIn } from './terragrunt/missing-outputs.js';
import { anyKey } from './terragrunt/mock-outputs.js';
import type { Link } from './unit.js';

/** Outputs that a unit reads and cannot have yet. */
export interface Need {
  link: Link;
  /** Empty if their names are not known. */
  outputs: string[];
  /** `mocked`: the upstream has outputs, and Terragrunt may add mocks to them. */
  why: 'changing' | 'missing' | 'mocked';
}

/** What a link lacks, once its unit has been run: for a failed plan the likely cause, for a good one its mocks. */
export function needOf(
  link: Link,
  real: Outputs | undefined,
  isUpstreamPlanned: boolean,
  failure?: Refusal,
): Need | undefined {
  const hasMocks = link.kind === 'terragrunt' && (link.mocked.length > 0 || link.mocks !== undefined);
  // With `skip_outputs`, Terragrunt does not ask, and always uses the mocks.
  if (link.outputs?.length === 0 || !(real || (hasMocks && !failure))) return undefined;
  const isEmpty = real?.size === 0;
  const absent = (link.outputs ?? link.mocked).filter((name) => !real?.has(name));
  const mocked = mockedIn(link, real);
  // An output that a planned upstream will not have either is a mistake, and no reason to wait.
  const isPending = isEmpty || (absent.length > 0 && !isUpstreamPlanned);
  const isCause = failure ? isPending && blames(failure.detail ?? '', link, absent, isEmpty) : isEmpty;
  const isNamed = hasMocks && absent.some((name) => link.mocked.includes(name));
  // A plan that got mocks says nothing about the unit, even if it failed.
  if (mocked.length > 0 && real?.size && (link.mocks?.merged || !failure))
    return { link, outputs: mocked, why: 'mocked' };
  if (isCause || (mocked.length > 0 && !real?.size) || isNamed)
    return { link, outputs: absent, why: 'missing' };
  return undefined;
}

/** Whether the user's own mocks, which hold no token, stand in for what the link reads of these outputs. */
export function takesUsersMocks(link: Link, told: Outputs): boolean {
  return (
    link.kind === 'terragrunt' &&
    link.outputs?.length !== 0 &&
    (told.size === 0 || mockedIn(link, told).length > 0)
  );
}

/** The block that a link is written as, its attribute with fallback values, and the files that may read it. */
export function declarationOf({ kind, label, file }: Link, { job, home }: Engine) {
  const declaring = resolve(job.root, file);
  if (kind === 'remote-state')
    return {
      type: 'data',
      labels: ['terraform_remote_state', label],
      fallback: 'defaults',
      directory: dirname(declaring),
    };
  const own = terragruntFiles.map((name) => join(home, name));
  const files = [...new Set(file ? [declaring, ...own] : own)].filter((path) => existsSync(path));
  return { type: 'dependency', labels: [label], fallback: 'mock_outputs', directory: home, files };
}

export const describeNeeds = (needs: Need[]) => [...new Set(needs.map(describeNeed))];

const whyUnseen = ({ file }: Link) =>
  file
    ? `${file} was changed or removed while Terragrunt planned, or tfseal cannot parse it, so write it before the plan starts, or stop merging mocks in it`
    : "Terragrunt's debug log did not name the file that depends on it, so run Terragrunt 1.0 or later with no wrapper that changes its log";

function describeNeed({ link, outputs, why }: Need): string {
  const what = outputs.length > 0 ? outputs.join(', ') : 'the outputs';
  if (why === 'mocked') {
    if (isUnseen(link))
      return `may get mocks merged into the outputs of ${link.upstream}: ${whyUnseen(link)}`;
    return outputs.some((path) => path.endsWith(anyKey))
      ? `may get mocks merged into the outputs of ${link.upstream}: write \`mock_outputs\` out with no references or functions, or stop merging it with the state`
      : `waits for ${link.upstream}, which does not have ${what} yet: add that to its outputs, or remove it from \`mock_outputs\``;
  }
  return why === 'changing'
    ? `waits for ${link.upstream}, which changes ${what}`
    : `waits for ${link.upstream}, which does not have ${what} yet`;
}
