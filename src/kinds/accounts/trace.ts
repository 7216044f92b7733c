import type { Settings } from '../../config/settings.js';
import { Refusal } from '../../base/refusal.js';
import { workDirectoryPrefix } from '../code/checkout.js';
import { Module } from '../code/module.js';
import { traceSettings } from '../code/settings.js';
import { statesOf, traceModules } from '../code/terraform.js';
import type { Trace } from '../code/trace.js';
import { childOf, parentOf } from '../../base/paths.js';
import type { Unit } from '../unit.js';
import { codeLayers, filesOf, variableLayers } from './layers.js';
import { directoryOf } from './tree.js';

const lockFile = '.terraform.lock.hcl';

/** Works out what the module `name` is made of, fills that into its unit, and follows what it refers to. */
export function surveyModule(trace: Trace, unit: Unit, name: string, settings: Settings): void {
  const { checkout, refs } = trace.code;
  const resolved = refs.resolve(name);
  if (resolved instanceof Refusal) throw resolved;
  const { chain, ref, consulted } = resolved;
  const hops = chain.slice(1);
  const source = directoryOf(chain.at(-1) ?? name);
  const [code, variables] = [codeLayers(checkout, name, source), variableLayers(checkout, chain)];
  const shared = filesOf(checkout, code);
  const varFiles = filesOf(checkout, variables);
  const ownLock = [childOf(unit.path, lockFile)].filter((path) => ref && checkout.has(path));

  // Beside the source, so that every relative path in its code means what it means there.
  const label = [...name.split('/'), ...(unit.workspace ? [encodeURIComponent(unit.workspace)] : [])];
  const directory = childOf(parentOf(source), workDirectoryPrefix + label.join('+'));
  unit.assembly = { directory, source, files: [...shared, ...ownLock] };
  unit.ref = ref && { mode: ref.mode, file: ref.file, chain };
  unit.varFiles.unshift(...varFiles);

  trace.read(source, hops, true);
  for (const path of [...shared, ...varFiles, ...consulted]) trace.read(path, []);
  trace.layers.push(...code, ...variables);
  trace.after.push(...refs.before(name).map(directoryOf));

  const given = traceSettings(trace, unit, settings);
  const workspace = unit.workspace ?? given.env('TF_WORKSPACE') ?? 'default';
  const root = new Module(checkout, source, shared);
  const names = traceModules(
    trace,
    { directory: source, workspace, via: hops, variable: given.variable },
    root,
  );
  trace.states = () => statesOf(root, { ...names, directory }, given, workspace);
}
