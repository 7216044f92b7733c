import { childOf, lockFileName, parentOf, workDirectoryPrefix } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import type { SelectRequest } from '../../config/requests.js';
import { Module } from '../code/module.js';
import { traceSettings } from '../code/settings.js';
import { backendsOf, traceModules } from '../code/terraform.js';
import type { Trace } from '../code/trace.js';
import { type AccountsUnit, workspaceNameOf } from '../unit.js';
import { refsOf } from './discover.js';
import { codeLayers, filesOf, variableLayers } from './layers.js';
import { accountsDirectory, directoryOf } from './tree.js';

/** Works out what a module is made of, and follows what it refers to. */
export function traceModule(trace: Trace, bare: AccountsUnit, request: SelectRequest): AccountsUnit {
  const { checkout } = trace.code;
  const refs = refsOf(checkout);
  const name = bare.path.slice(accountsDirectory.length + 1);
  const resolved = refs.resolve(name);
  if (resolved instanceof Refusal) throw resolved;
  const { chain, ref, consulted } = resolved;
  const hops = chain.slice(1);
  const source = directoryOf(chain.at(-1) ?? name);
  const [code, variables] = [codeLayers(checkout, name, source), variableLayers(checkout, chain)];
  const shared = filesOf(checkout, code);
  const varFiles = filesOf(checkout, variables);
  const ownLock = [childOf(bare.path, lockFileName)].filter((path) => ref && checkout.has(path));

  // Beside the source, so that every relative path in its code means what it means there.
  const label = [...name.split('/'), ...(bare.workspace ? [encodeURIComponent(bare.workspace)] : [])];
  const directory = childOf(parentOf(source), workDirectoryPrefix + label.join('+'));
  const unit = {
    ...bare,
    assembly: { directory, source, files: [...shared, ...ownLock] },
    ref: ref && { mode: ref.mode, file: ref.file, chain },
    varFiles: [...varFiles, ...bare.varFiles],
  };

  trace.read(source, hops, true);
  for (const path of [...shared, ...varFiles, ...consulted]) trace.read(path, []);
  trace.layers.push(...code, ...variables);
  trace.siblings = refs.before(name).map(directoryOf);

  const given = traceSettings(trace, unit, request);
  const workspace = workspaceNameOf(unit);
  const root = new Module(checkout, source, shared);
  const names = traceModules(
    trace,
    { directory: source, workspace, via: hops, variable: given.variable },
    root,
  );
  trace.backends = () => backendsOf(root, { ...names, directory }, given, workspace);
  return unit;
}
