import { once } from '../../base/memo.js';
import { nameOf, parentOf } from '../../base/paths.js';
import { evaluate } from '../../hcl/evaluate.js';
import { blocksOf, expressionsIn, literalOf } from '../../hcl/query.js';
import type { Body } from '../../hcl/tree.js';
import { isKnown, itemsOf, pathOf, textsOf, unknown, type Values } from '../../hcl/values.js';
import { outputsReadIn } from '../code/module.js';
import { keysOf } from '../code/terraform.js';
import { type Code, Trace } from '../code/trace.js';
import type { Link, TerragruntUnit, Unplaced } from '../unit.js';
import { type Reading, settingsOf, TerragruntConfig } from './config.js';
import { isConfigName, terragruntFiles } from './files.js';
import { mocksIn } from './mock-outputs.js';

/** Follows the dependencies in a unit's own `configs` and in the files that those load. Returns what is left open. */
export function traceDependencies(
  trace: Trace,
  configs: TerragruntConfig[],
  loaded: TerragruntConfig[],
  from: string,
): Pick<TerragruntUnit, 'unplaced' | 'partial' | 'absent'> {
  const own = traceBlocks(trace, configs, from).map((block) => ({ ...block, loaded: false }));
  for (const config of configs) {
    for (const { body } of blocksOf(config.body, 'dependencies')) {
      trace.after.push(...directoriesOf(itemsOf(evaluate(body.attributes.get('paths'), config)), from));
    }
  }
  const isHandedOn = once(() => [...configs, ...loaded].some(takesDependencyOfAnother));
  const others = loaded
    .flatMap(({ merged, directory }) => traceBlocks(trace, merged, directory, isHandedOn))
    .map((block) => ({ ...block, loaded: true }));
  const files = [...configs, ...loaded.flatMap(({ merged }) => merged)];
  const unplaced = [...own, ...others];
  const isRead = isWhole(trace, files);
  return {
    ...((!isRead || unplaced.length > 0) && { unplaced }),
    ...((!isRead || files.some(({ lacksLoaded }) => lacksLoaded)) && { partial: true }),
    ...(trace.absent.size > 0 && { absent: [...trace.absent] }),
  };
}

/** A `dependency` block, with its directory and the outputs that its file reads, if the code tells those. */
export type WrittenBlock = Omit<Unplaced, 'loaded'> & Pick<Link, 'outputs'> & { directory?: string };

/** The blocks of a file that Terragrunt fetched outputs for. Nothing if the file does not show them all. */
export function blocksLoadedFrom(
  code: Code,
  file: string,
  unit: Pick<Reading, 'origin' | 'env'>,
): WrittenBlock[] | undefined {
  const trace = new Trace(code);
  const reading = { ...unit, trace, opened: new Map<string, TerragruntConfig>(), doubtsFallbacks: true };
  const configs = new TerragruntConfig(reading, file, parentOf(file), [file]).follow();
  const isHandedOn = () => configs.some(takesDependencyOfAnother);
  const blocks = [...traceBlocks(trace, configs, parentOf(file), isHandedOn), ...trace.links];
  return blocks.length > 0 && isWhole(trace, configs) ? blocks : undefined;
}

const isWhole = (trace: Trace, configs: TerragruntConfig[]) =>
  trace.unreadable.size === 0 && !configs.some(({ lacksInclude }) => lacksInclude);

const isOtherConfig = (name: string) => isConfigName(name) && !terragruntFiles.includes(name);

function directoriesOf(values: Values, from: string): string[] {
  return textsOf(values)
    .filter(isKnown)
    .flatMap((text) => pathOf(text, from) ?? [])
    .map((path) => (isConfigName(nameOf(path)) ? parentOf(path) : path));
}

/** As in `local.common.dependency.vpc`, which reads outputs that the declaring file does not name. */
export function takesDependencyOfAnother({ body }: { body: Body }): boolean {
  return [...expressionsIn(body)].some((part) =>
    part.kind === 'reference'
      ? part.path.includes('dependency', 1)
      : part.kind === 'other' && part.access?.keys.map(literalOf).includes('dependency'),
  );
}

function traceBlocks(
  trace: Trace,
  configs: TerragruntConfig[],
  from: string,
  isHandedOn = () => false,
): Omit<Unplaced, 'loaded'>[] {
  const bodies = configs.map(({ body }) => body);
  const unplaced = [];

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
    const isPlaced = directories.length === textsOf(paths).length;
    if (!isPlaced && !always('skip_outputs', 'true')) unplaced.push({ label, file, mocked, mocks });
    for (const directory of directories) {
      if (always('skip_outputs', 'true')) trace.after.push(directory);
      else trace.links.push({ kind: 'terragrunt', label, file, directory, outputs, mocked, mocks });
    }
  }
  return unplaced;
}
