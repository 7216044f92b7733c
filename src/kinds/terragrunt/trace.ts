import { once } from '../../base/memo.js';
import { childOf } from '../../base/paths.js';
import { evaluate } from '../../hcl/evaluate.js';
import { blocksOf } from '../../hcl/query.js';
import { sourceTextOf } from '../../hcl/tree.js';
import { hole, isKnown, itemsOf, merged, pathOf, structuresOf, textsOf, unknown } from '../../hcl/values.js';
import { isSecretName } from '../../secrets/names.js';
import { wordsOf } from '../code/commands.js';
import { backendIn, Module } from '../code/module.js';
import type { Given } from '../code/settings.js';
import { backendsOf, sourcesOf, traceModules } from '../code/terraform.js';
import type { Trace } from '../code/trace.js';
import { type TerragruntUnit, workspaceNameOf, type Wrapping } from '../unit.js';
import { settingsOf } from './blocks.js';
import { TerragruntConfig } from './config.js';
import { traceDependencies } from './dependencies.js';
import { exclusionOf } from './exclusion.js';
import { autoIncludeFile, isLocalSource, terragruntFileIn } from './files.js';
import { traceGivenPaths, traceOrigins } from './stack-trace.js';
import { selectedInCache } from './selected.js';

export function traceTerragrunt(trace: Trace, unit: TerragruntUnit, given: Given): TerragruntUnit {
  const { checkout, module } = trace.code;
  const file = terragruntFileIn(checkout, unit.path) ?? childOf(unit.path, 'terragrunt.hcl');
  const reading = { trace, origin: unit.path, env: given.env, opened: new Map<string, TerragruntConfig>() };
  const automatic = [childOf(unit.path, autoIncludeFile)].filter((path) => checkout.has(path));
  const files = [file, ...automatic].map((path) => new TerragruntConfig(reading, path, unit.path, []));
  trace.heldLocals = [];
  const configs = files.flatMap((config) => config.follow());
  for (const config of [...configs, ...reading.opened.values()]) trace.valueFiles.add(config.file);
  const blocks = (type: string) => settingsOf(configs, type);

  const inputs = (name: string) =>
    configs
      .flatMap((config) => structuresOf(config.inputs()))
      .findLast((given) => given.has(name))
      ?.get(name)?.();
  const mayBeInputs = once(() => {
    const each = configs.map((config) =>
      config.body.attributes.has('inputs')
        ? evaluate(config.body.attributes.get('inputs'), config.wide())
        : [],
    );
    return merged(each, true);
  });
  const root = {
    workspace: workspaceNameOf(unit),
    variable: (name: string, widens = false) =>
      given.variable(name) ?? (widens ? mayBeInputs().get(name)?.() : inputs(name)),
  };
  const sources = localSourcesOf(configs);
  trace.settleLocals(sources.flatMap((source) => pathOf(source, unit.path) ?? []));
  const wrapping = wrappingOf(trace, configs, [...reading.opened.values()], unit.path);
  const own = traceModules(trace, { ...root, directory: unit.path, via: [] });
  // The unit's own code and what is generated for it end up in the source's directory.
  const beside = module(unit.path).files.map(({ path }) => path);
  const homes = sources.flatMap((source) => sourcesOf(trace, source.replace(/\?.*$/, ''), unit.path, []));
  const roots = homes.map((directory) =>
    traceModules(
      trace,
      { ...root, directory, via: [directory] },
      beside.length > 0 ? new Module(checkout, directory, beside) : undefined,
    ),
  );
  for (const directory of generatedCalls(trace, configs, [unit.path, ...homes]))
    traceModules(trace, { ...root, directory, via: [directory] });

  const leftOpen = traceDependencies(trace, configs, [...reading.opened.values()], unit.path);
  if (sources.some((source) => source.startsWith(hole)))
    trace.unreadable.add(`${file} (the path of its source)`);
  const excluded = exclusionOf(files);
  const dependencies = trace.links.flatMap((link) => ('directory' in link ? link.directory : []));
  const exclusion = excluded && { ...excluded, dependencies: [...dependencies, ...trace.after] };
  traceGivenPaths(trace, configs, unit.path);
  const origins = traceOrigins(trace);

  const declared = blocks('remote_state').get('')?.settings;
  trace.isReadByState = declared?.has('disable_dependency_optimization') === false;
  trace.backends = () => {
    if (declared) {
      return textsOf(declared.get('backend')?.() ?? []).flatMap((type) =>
        (declared.get('config')?.() ?? ['']).map((config) => ({
          type,
          config: typeof config === 'string' ? config : new Map([...config, ...given.backend()]),
          workspaces: [root.workspace],
          directory: unit.path,
        })),
      );
    }
    const generated = [...blocks('generate').values()]
      .flatMap(({ settings }) => textsOf(settings.get('contents')?.() ?? []))
      .map((text) => ({ path: 'generated.tf', text }));
    const backend = backendIn(checkout, generated);
    if (backend?.body) return backendsOf({ backend: () => backend }, own, given, root.workspace);
    return [own, ...roots]
      .filter(({ directory }) => module(directory).backend())
      .flatMap((names) => backendsOf(module(names.directory), names, given, root.workspace));
  };
  const chosenBy = selectedInCache(
    checkout,
    unit,
    textsOf(blocks('terraform').get('')?.settings.get('source')?.() ?? []),
  );
  const takes = [...trace.variables].sort();
  return { ...unit, ...leftOpen, wrapping, chosenBy, exclusion, takes, ...origins };
}

function localSourcesOf(configs: TerragruntConfig[]): string[] {
  const sourcesIn = (widens: boolean) =>
    textsOf(settingsOf(configs, 'terraform', { widens }).get('')?.settings.get('source')?.() ?? []);
  // That a merge may replace all of a source is too little to plan the unit for any change.
  const further = sourcesIn(true).filter((source) => !source.startsWith(hole));
  return [...new Set([...sourcesIn(false), ...further])]
    .map((source) => source.replace(/^file:\/\//, ''))
    .filter(isLocalSource);
}

/** The local modules that the code of `generate` blocks calls. */
function generatedCalls(trace: Trace, configs: TerragruntConfig[], homes: string[]): string[] {
  const nothingNamed = { directory: '.', lookUp: () => unknown };
  return [...settingsOf(configs, 'generate').values()]
    .flatMap(({ settings }) => textsOf(settings.get('contents')?.() ?? []))
    .filter((text) => /\bmodule\s+"/.test(text))
    .flatMap((text) => blocksOf(trace.code.checkout.parse({ path: 'generated.tf', text }).body, 'module'))
    .flatMap(({ body }) => textsOf(evaluate(body.attributes.get('source'), nothingNamed)))
    .filter((source) => /^\.{0,2}\//.test(source))
    .flatMap((source) => homes.flatMap((home) => sourcesOf(trace, source, home, [])));
}

/** Terragrunt reads its files again at apply, and runs their hooks. */
function wrappingOf(
  trace: Trace,
  configs: TerragruntConfig[],
  loaded: TerragruntConfig[],
  path: string,
): Wrapping {
  const files = [...configs, ...loaded.flatMap((config) => config.merged)].map(({ file }) => file);
  for (const file of [...files, childOf(path, 'terragrunt.values.hcl')]) trace.name(file, '.', 'read');
  let runsHooks = false;
  const atApply = new Map<string, Wrapping['hooks'][number]>();
  const settings: string[] = [];
  for (const config of configs) {
    const hooks = blocksOf(config.body, 'terraform').flatMap(({ body }) => body.blocks);
    const given = hooks.flatMap(({ body }) => body.attributes.get('env_vars') ?? []);
    for (const variables of given.flatMap((value) => structuresOf(evaluate(value, config))))
      for (const [name, value] of variables)
        settings.push(isSecretName(name) ? name : `${name}=${textsOf(value()).join()}`);
    const role = config.body.attributes.get('iam_role');
    settings.push(
      ...[...given, ...(role ? [role] : [])].map(sourceTextOf),
      ...(role ? textsOf(evaluate(role, config)) : []),
    );
    for (const { type, labels, body } of hooks.filter(({ type }) => type.endsWith('_hook'))) {
      const list = (name: string) => textsOf(itemsOf(evaluate(body.attributes.get(name), config)));
      runsHooks ||= list('commands').some((command) => command !== 'plan');
      const [name, execute] = [`${type} "${labels.join()}"`, body.attributes.get('execute')];
      // A later file's hook replaces one of the same name.
      if (list('commands').some((command) => command === 'apply' || !isKnown(command)))
        atApply.set(name, { name, command: execute && sourceTextOf(execute) });
      else if (body.attributes.has('commands')) atApply.delete(name);
      for (const word of list('execute').flatMap((line) => wordsOf(line, {}))) trace.name(word, path, 'word');
    }
  }
  return { namings: [...trace.namings], runsHooks, hooks: [...atApply.values()], settings };
}
