import { once } from '../../base/memo.js';
import { nameOf, parentOf } from '../../base/paths.js';
import { evaluate } from '../../hcl/evaluate.js';
import { blocksOf, expressionsIn, literalOf } from '../../hcl/query.js';
import type { Body, Expression } from '../../hcl/tree.js';
import { isKnown, itemsOf, pathOf, textsOf, unknown, type Values } from '../../hcl/values.js';
import { outputsReadIn } from '../code/module.js';
import { keysOf } from '../code/terraform.js';
import type { Trace } from '../code/trace.js';
import type { TerragruntUnit } from '../unit.js';
import { settingsOf } from './blocks.js';
import type { TerragruntConfig } from './config.js';
import { isConfigName, terragruntFileIn, terragruntFiles } from './files.js';
import { mocksIn } from './mock-outputs.js';
import { unitsOfStack } from './stack.js';

/** Follows the dependencies in a unit's own `configs` and in the files that those load. Returns what is left open. */
export function traceDependencies(
  trace: Trace,
  configs: TerragruntConfig[],
  loaded: TerragruntConfig[],
  from: string,
): Pick<TerragruntUnit, 'partial' | 'absent'> {
  const own = traceBlocks(trace, configs, from);
  for (const config of configs) {
    for (const { body } of blocksOf(config.body, 'dependencies')) {
      const directories = directoriesOf(itemsOf(evaluate(body.attributes.get('paths'), config)), from);
      trace.after.push(...directories.flatMap((directory) => membersOf(trace, directory) ?? directory));
    }
  }
  const isHandedOn = once(() => [...configs, ...loaded].some(takesDependencyOfAnother));
  const others = loaded.map(({ merged, directory }) => traceBlocks(trace, merged, directory, isHandedOn));
  const files = [...configs, ...loaded.flatMap(({ merged }) => merged)];
  const isShown =
    [own, ...others].every(Boolean) && isWhole(trace, files) && !files.some(({ lacksLoaded }) => lacksLoaded);
  return {
    ...(!isShown && { partial: true }),
    ...(trace.absent.size > 0 && { absent: [...trace.absent] }),
  };
}

const isWhole = (trace: Trace, configs: TerragruntConfig[]) =>
  trace.unreadable.size === 0 && !configs.some(({ lacksInclude }) => lacksInclude);

/** The units of a dependency that is a stack. */
function membersOf({ code }: Trace, directory: string): string[] | undefined {
  const units = terragruntFileIn(code.checkout, directory) ? [] : unitsOfStack(code, directory);
  return units.length > 0 ? units : undefined;
}

const isOtherConfig = (name: string) => isConfigName(name) && !terragruntFiles.includes(name);

function directoriesOf(values: Values, from: string): string[] {
  return textsOf(values)
    .filter(isKnown)
    .flatMap((text) => pathOf(text, from) ?? [])
    .map((path) => (isConfigName(nameOf(path)) ? parentOf(path) : path));
}

/** As in `local.common.dependency.vpc`, which reads outputs that the declaring file does not name. */
export function takesDependencyOfAnother({ body }: { body: Body }): boolean {
  const namesIt = (keys: Expression[]) => keys.map(literalOf).includes('dependency');
  return [...expressionsIn(body)].some((part) => {
    if (part.kind === 'reference') return part.path.includes('dependency', 1);
    if (part.kind === 'call') return part.name === 'lookup' && namesIt(part.args);
    return part.kind === 'other' && namesIt(part.access?.keys ?? []);
  });
}

/** Returns whether the code tells the directory of each block. */
function traceBlocks(
  trace: Trace,
  configs: TerragruntConfig[],
  from: string,
  isHandedOn = () => false,
): boolean {
  const bodies = configs.map(({ body }) => body);
  let isPlaced = true;

  for (const [label, { file, settings }] of settingsOf(configs, 'dependency')) {
    const always = (name: string, text: string) =>
      settings
        .get(name)?.()
        .every((value) => value === text);
    if (always('enabled', 'false')) continue;
    const paths = settings.get('config_path')?.() ?? unknown;
    const directories = directoriesOf(paths, from);
    if (directories.length === 0) trace.unresolved.add(`dependency "${label}" in ${file}`);
    if (textsOf(paths).map(nameOf).some(isOtherConfig)) trace.namesOtherConfig = true;
    const outputs =
      !isWhole(trace, configs) || isHandedOn() ? undefined : outputsReadIn(bodies, ['dependency', label]);
    const mocked = keysOf(settings.get('mock_outputs')?.() ?? []);
    const blocks = bodies.flatMap((body) => blocksOf(body, 'dependency'));
    const mocks = mocksIn(blocks.filter(({ labels }) => labels[0] === label).map(({ body }) => body));
    isPlaced &&= directories.length === textsOf(paths).length || always('skip_outputs', 'true') === true;
    for (const directory of directories) {
      const members = membersOf(trace, directory);
      if (always('skip_outputs', 'true')) trace.after.push(...(members ?? [directory]));
      // The outputs of a stack are those of its units, each under its name.
      else if (members)
        trace.links.push(
          ...members.map((member) => ({
            kind: 'terragrunt' as const,
            label,
            file,
            directory: member,
            mocked: [],
          })),
        );
      else trace.links.push({ kind: 'terragrunt', label, file, directory, outputs, mocked, mocks });
    }
  }
  return isPlaced;
}
