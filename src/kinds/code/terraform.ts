import { memo } from '../../base/memo.js';
import { evaluate, evaluateBody, withEach, type Names } from '../../hcl/evaluate.js';
import type { Module } from './module.js';
import { patternOf } from './patterns.js';
import type { Given } from './settings.js';
import { stateRead } from './state-reads.js';
import { addressesOf, type TracedBackend } from './state.js';
import type { Trace } from './trace.js';
import {
  absolute,
  isKnown,
  lazy,
  memberOf,
  pathOf,
  structuresOf,
  textsOf,
  unknown,
  type Structure,
  type Values,
} from '../../hcl/values.js';

export interface Root {
  directory: string;
  workspace: string;
  via: string[];
  variable: (name: string, widens?: boolean) => Values | undefined;
}

type Arguments = (widens: boolean) => Root['variable'];

/** A module that is called more often than this is followed once more, with unknown arguments. */
const mostCalls = 32;

/** Follows a root module and the local modules that it calls. Returns the root's names. */
export function traceModules(trace: Trace, root: Root, start = trace.code.module(root.directory)): Names {
  const { code } = trace;
  const calls = new Map<string, number>();

  const visit = (module: Module, argumentsOf: Arguments, via: string[]): Names => {
    trace.modules.add(module);
    const names = namesIn(module, root, argumentsOf(false));
    const wide = namesIn(module, root, argumentsOf(true), true);
    const { sites, remoteStates, calls: blocks, unreadable } = module.references();
    for (const file of unreadable) trace.unreadable.add(file);
    for (const site of sites) {
      const paths = trace.follow(site, site.kind === 'mention' ? names : wide, via);
      for (const path of site.isWritten ? paths : []) trace.written.add(path);
      for (const path of site.naming ? [] : paths)
        trace.onlyForProviders.set(
          path,
          site.isProviders === true && trace.onlyForProviders.get(path) !== false,
        );
    }
    for (const { file, block } of remoteStates) {
      const [type, label = ''] = block.labels;
      const { backends, defaults } = stateRead(block, names);
      trace.links.push({
        kind: 'remote-state',
        ...(type === 'tfe_outputs' && { reader: type }),
        label,
        file,
        outputs: module.outputsRead(block),
        states: backends.flatMap((backend) => addressesOf(backend, trace.engineEnv)),
        mocked: keysOf(defaults),
      });
    }
    for (const { body } of blocks) {
      const argsIn = (scope: Names) => evaluateBody(body, withEach(scope, body.attributes.get('for_each')));
      const [args, wideArgs] = [argsIn(names), argsIn(wide)];
      for (const source of textsOf(args.get('source')?.() ?? [])) {
        if (!/^\.\.?([/\\]|$)/.test(source)) continue;
        for (const directory of sourcesOf(trace, source.replaceAll('\\', '/'), module.directory, via)) {
          const count = (calls.get(directory) ?? 0) + 1;
          calls.set(directory, count);
          if (count > mostCalls + 1 || via.includes(directory)) continue;
          const passed: Arguments = (widens) => (name) =>
            count > mostCalls ? unknown : (widens ? wideArgs : args).get(name)?.();
          visit(code.module(directory), passed, [...via, directory]);
        }
      }
    }
    return names;
  };
  trace.roots.push(start);
  // The job may override a root's default in a way that is not seen here.
  const orAnything: Root['variable'] = (name) =>
    root.variable(name, true) ?? [
      ...evaluate(start.defaultOf(name), { directory: root.directory, lookUp: () => unknown }),
      ...unknown,
    ];
  return visit(start, (widens) => (widens ? orAnything : root.variable), root.via);
}

/** Reads a local source, and returns the module directories that it may mean. */
export function sourcesOf(trace: Trace, source: string, from: string, via: string[]): string[] {
  const { checkout } = trace.code;
  const path = pathOf(source, from);
  if (path === undefined) return [];
  if (!isKnown(source)) {
    trace.readText(source, from, [...via, path]);
    const fitting = patternOf(source, from)?.globs.length
      ? trace.code.filesMeant(source, from)
      : checkout.tree(path);
    return fitting.filter((directory) => directory !== from);
  }
  trace.read(path, [...via, path], true);
  // The engine resolves links first, so a module's own relative sources start from where it really is.
  const real = checkout.realPath(path);
  trace.parts.add(real);
  return [real];
}

function namesIn(module: Module, root: Root, given: Root['variable'], widens = false): Names {
  const local = memo((name: string) => lazy(() => evaluate(module.local(name), names)));
  const variable = memo((name: string) => lazy(() => given(name) ?? evaluate(module.defaultOf(name), names)));
  const names: Names = {
    directory: root.directory,
    widens,
    lookUp([kind, name = '', ...rest]): Values {
      if (kind === 'local') return memberOf(local(name)(), rest);
      if (kind === 'var') return memberOf(variable(name)(), rest);
      if (kind === 'path') return [absolute(name === 'module' ? module.directory : root.directory)];
      return (kind === 'terraform' || kind === 'tofu') && name === 'workspace' ? [root.workspace] : unknown;
    },
  };
  return names;
}

export function keysOf(values: Values): string[] {
  return [...new Set(structuresOf(values).flatMap((structure) => [...structure.keys()]))].filter(isKnown);
}

/** The backend of a root module: its block under the settings given to `init`. */
export function backendsOf(
  module: Pick<Module, 'backend'>,
  names: Names,
  given: Given,
  workspace: string,
): TracedBackend[] {
  const { type = 'local', body } = module.backend() ?? {};
  const config: Structure = new Map([...(body ? evaluateBody(body, names) : []), ...given.backend()]);
  return [{ type, config, workspaces: [workspace], directory: names.directory }];
}
