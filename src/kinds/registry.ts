import { nameOf } from '../base/paths.js';
import type { FailureCode } from '../base/refusal.js';
import type { Config } from '../config/file.js';
import type { Job } from '../config/job.js';
import type { Binary } from '../engine/binary.js';
import { accountsKind } from './accounts/kind.js';
import type { Checkout } from './code/checkout.js';
import type { Code } from './code/trace.js';
import type { Kind } from './kind.js';
import { expand } from './placeholders.js';
import { plainKind } from './plain/kind.js';
import { terragruntFiles } from './terragrunt/files.js';
import { terragruntKind } from './terragrunt/kind.js';
import type { Unit } from './unit.js';
import type { UnitWorkspace } from './workspace.js';

/** The first that claims a directory has it. */
export const kinds: Kind[] = [accountsKind, terragruntKind, plainKind];

export const kindOf = ({ kind }: Pick<Unit, 'kind'>): Kind =>
  kinds.find(({ name }) => name === kind) ?? plainKind;

export const kindAt = (checkout: Checkout, path: string, config: Config): Kind =>
  kinds.find((kind) => kind.claims(checkout, path, config)) ?? plainKind;

// For messages that say what was looked for.
export const unitNames = 'a root module or of a Terragrunt unit';
export const codeFileNames = '.tf, .tofu or terragrunt.hcl';

export const isAnyCode = (path: string) => kinds.some((kind) => kind.isCode(nameOf(path)));

export const holdsCode = (checkout: Checkout, path: string) => checkout.fileNames(path).some(isAnyCode);

export function aliasOf(config: Config, path: string) {
  return kinds.map((kind) => kind.alias?.(config, path)).find(Boolean);
}

export function workspaceOf(unit: Unit, job: Job, binary: Binary, failureCode: FailureCode): UnitWorkspace {
  return kindOf(unit).open({ binary, unit, job, failureCode, expand: (text) => expand(text, unit, job.env) });
}

/** Files or directories by which a unit is known at a glance, also while it runs. */
export const unitMarks = ['.terraform', ...terragruntFiles];

/** Whether a directory is a unit without an entry in `tfseal.yml`. */
export const isUnitUnlisted = (code: Code, { path, kind }: Pick<Unit, 'path' | 'kind'>) =>
  kind !== 'plain' || code.module(path).backend() !== undefined;
