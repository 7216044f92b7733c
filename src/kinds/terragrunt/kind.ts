import { posix } from 'node:path';
import { childOf, isCodeFile, isUnder, nameOf } from '../../base/paths.js';
import { invalidInput } from '../../base/refusal.js';
import { blocksOf, expressionsIn } from '../../hcl/query.js';
import type { Body } from '../../hcl/tree.js';
import { traceSettings } from '../code/settings.js';
import type { Code } from '../code/trace.js';
import type { Kind } from '../kind.js';
import type { TerragruntUnit } from '../unit.js';
import { stackFile, terragruntFileIn, terragruntFiles } from './files.js';
import { terragruntAt } from './program.js';
import { leftOutAmong } from './left-out.js';
import { findInStacks, formerlyGenerated } from './stack-finds.js';
import { traceTerragrunt } from './trace.js';
import { TerragruntWorkspace } from './workspace.js';

const isConfigOf = ({ path, wrapping }: TerragruntUnit, file: string) =>
  isUnder(path, file) || wrapping?.namings.some(({ text }) => text === file) === true;

const hasSource = (body: Body) =>
  blocksOf(body, 'terraform').some((block) => block.body.attributes.has('source'));

/** A directory with a `terragrunt.hcl`, also one that a stack generated. */
export const terragruntKind: Kind<TerragruntUnit> = {
  name: 'terragrunt',
  claims: (checkout, path) => terragruntFileIn(checkout, path) !== undefined,
  isCode: (name) => terragruntFiles.includes(name),
  isPart: ({ checkout }, path, _standing, { parts }) => parts.has(terragruntFileIn(checkout, path) ?? ''),
  trace: (trace, unit, request) => traceTerragrunt(trace, unit, traceSettings(trace, unit, request)),
  open: (setup) => new TerragruntWorkspace(setup),
  wrapper: { program: 'terragrunt', at: terragruntAt },

  leftOut: leftOutAmong,
  generatedBefore: formerlyGenerated,

  find(search) {
    const stacks = findInStacks(search);
    const isUnit = (path: string) =>
      search.standingOf(path) === 'named' || (stacks.isUnit(path) ?? canRun(search.code, path));
    return { ...stacks, isUnit };
  },

  mayHaveKeptOut: (unit, files) =>
    unit.exclusion?.withDependencies === true ||
    files.some(
      (file) =>
        isConfigOf(unit, file.path) && /exclude_dependencies"?\s*[=:](?!\s*false\b)/.test(file.text ?? ''),
    ),

  resolve({ checkout }, _config, path) {
    const files = checkout.fileNames(path);
    if (!files.includes(stackFile) || files.some(isCodeFile) || terragruntFileIn(checkout, path))
      return undefined;
    throw invalidInput(
      `The directory ${path} is a Terragrunt stack, not a unit.`,
      'Run `terragrunt stack generate`, then name the generated units, or name none to have them found.',
    );
  },

  fedBefore(unit, files, paths) {
    const texts = files.flatMap((file) => (isConfigOf(unit, file.path) && file.text) || []);
    // Only the end of a path is sure. One unit too many costs no more than a read of its outputs.
    return texts
      .flatMap((text) => [...text.matchAll(/config_path"?\s*[=:]\s*"((?:\$\{[^}\n]*\}|[^"\n$])*)"/g)])
      .flatMap(([, written = '']) => {
        const exact = paths.filter((other) => other === posix.join(unit.path, written).replace(/\/$/, ''));
        const end = written.replace(/^.*(\}|\.\.)\/?|\/$/g, '');
        return exact.length > 0
          ? exact
          : paths.filter((other) => end !== '' && `/${other}`.endsWith(`/${end}`));
      });
  },

  wasUnit({ checkout }, _path, files) {
    const gone = files.find(({ path }) => terragruntFiles.includes(nameOf(path)));
    if (!gone) return undefined;
    const { body } = checkout.parse(gone);
    return files.length > 1 || hasSource(body) || blocksOf(body, 'include').length > 0;
  },
};

/** A file that only others include, or a template that waits for the values of a stack, cannot. */
function canRun({ checkout, module }: Code, path: string): boolean {
  const { body, errorLine } = checkout.parse(checkout.file(terragruntFileIn(checkout, path) ?? ''));
  const takesStackValues = [...expressionsIn(body)].some(
    (part) => part.kind === 'reference' && part.path[0] === 'values',
  );
  if (takesStackValues && !checkout.has(childOf(path, 'terragrunt.values.hcl'))) return false;
  return (
    errorLine !== undefined ||
    module(path).files.length > 0 ||
    body.attributes.has('include') ||
    body.blocks.some(({ type }) => type === 'include' || type === 'generate') ||
    hasSource(body)
  );
}
