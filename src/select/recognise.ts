import { generatedStack, type SourceFile } from '../kinds/code/checkout.js';
import { terragruntFileIn } from '../kinds/terragrunt/trace.js';
import type { Code } from '../kinds/code/trace.js';
import type { Place } from '../kinds/configure.js';
import { blocksOf, expressionsIn } from '../hcl/query.js';
import { childOf, isCodeFile, parentOf } from '../base/paths.js';

/** What `tfseal.yml` says about a directory being a unit. */
export type Standing = 'excluded' | 'named' | 'matched' | 'unlisted';

/** The kind of unit that a directory looks like, if any. `templates` are the sources of Terragrunt stacks. */
export function kindOf(
  code: Code,
  path: string,
  standing: Standing,
  templates: Set<string>,
): Place['kind'] | undefined {
  const file = terragruntFileIn(code.checkout, path);
  if (!file) return standing !== 'unlisted' || code.module(path).backend() ? 'plain' : undefined;
  if (standing === 'named' || path.includes(generatedStack)) return 'terragrunt';
  const { body, errorLine } = code.checkout.parse(code.checkout.file(file));
  const takesStackValues = [...expressionsIn(body)].some(
    (part) => part.kind === 'reference' && part.path[0] === 'values',
  );
  if (templates.has(path) || (takesStackValues && !code.checkout.has(childOf(path, 'terragrunt.values.hcl'))))
    return undefined;
  const canRun =
    errorLine !== undefined ||
    code.module(path).files.length > 0 ||
    body.attributes.has('include') ||
    body.blocks.some(({ type }) => type === 'include' || type === 'generate') ||
    blocksOf(body, 'terraform').some((block) => block.body.attributes.has('source'));
  return canRun ? 'terragrunt' : undefined;
}

/** The other directories that hold the targets of a directory's linked code files. */
export function linkedDirectories({ checkout }: Code, path: string): string[] {
  return checkout
    .fileNames(path)
    .filter(isCodeFile)
    .flatMap((name) => checkout.targetOf(childOf(path, name)) ?? [])
    .map(parentOf)
    .filter((directory) => directory !== path);
}

const stateBlocks = new Set(['resource', 'module', 'output', 'removed']);

/** Whether a directory that looks like a unit is only a part of others: an included or linked file, or a module. */
export function isPart(
  code: Code,
  { path, kind }: Place,
  standing: Standing,
  parts: Set<string>,
  lenders: Set<string>,
): boolean {
  if (standing === 'named' || kind === 'accounts') return false;
  if (kind === 'terragrunt') return parts.has(terragruntFileIn(code.checkout, path) ?? '');
  // One that keeps something in a state is a unit, even if others link to its files.
  const keepsNothing = (file: SourceFile) => {
    const { body, errorLine } = code.checkout.parse(file);
    return !errorLine && !body.blocks.some(({ type }) => stateBlocks.has(type));
  };
  if (lenders.has(path) && code.module(path).files.every(keepsNothing)) return true;
  if (!parts.has(path)) return false;
  const backend = code.module(path).backend();
  // Modules written for Terragrunt hold an empty backend block for it to fill.
  const isEmpty = backend?.body?.attributes.size === 0 && backend.body.blocks.length === 0;
  return !backend || (isEmpty && standing === 'unlisted');
}
