import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Config, UnitEntry } from '../config/file.js';
import type { Settings } from '../config/settings.js';
import { Refusal } from '../base/refusal.js';
import { moduleAt } from './accounts/tree.js';
import { matcherOf, parentOf } from '../base/paths.js';
import type { Unit } from './unit.js';

export interface Place {
  path: string;
  kind: Unit['kind'];
  workspace?: string;
}

const suffixOf = (workspace: string | undefined) => (workspace === undefined ? '' : `@${workspace}`);

/** Finds the entries of `tfseal.yml` that apply to a directory, or to one workspace of it. */
export function entryFinder(config: Config): (path: string, workspace?: string) => UnitEntry[] {
  const entries = config.units.map((entry) => ({ entry, matches: matcherOf([entry.path]) }));
  return (path, workspace) => {
    const places = [...new Set([path, moduleAt(config, path) ?? path])];
    const spellings = [
      ...places,
      ...(workspace === undefined ? [] : places.map((at) => `${at}@${workspace}`)),
    ];
    return entries.filter(({ matches }) => spellings.some((text) => matches(text))).map(({ entry }) => entry);
  };
}

/** Builds units from the entries of `tfseal.yml` that match them, and then the inputs. */
export function unitBuilder(settings: Settings): (place: Place) => Unit {
  const entriesOf = entryFinder(settings.file);

  return ({ path, kind, workspace }) => {
    const suffix = suffixOf(workspace);
    const own = entriesOf(path, workspace);
    const last = (key: keyof UnitEntry) => own.findLast((entry) => entry[key] !== undefined);
    const all = (pick: (entry: UnitEntry) => string[] | undefined) =>
      own.flatMap((entry) => pick(entry) ?? []);
    const named = last('name');
    const module = moduleAt(settings.file, path);
    const hooks: Unit['hooks'] = {};
    for (const [name, commands] of own.flatMap((entry) => Object.entries(entry.hooks ?? {}))) {
      hooks[name] = [...(hooks[name] ?? []), ...commands];
    }
    return {
      name: named?.name ? named.name + (named.path.includes('@') ? '' : suffix) : (module ?? path) + suffix,
      path,
      kind,
      workspace,
      environment: last('environment')?.environment ?? (module && parentOf(module)),
      varFiles: [
        ...all((entry) => entry['var-files']).map((file) => inUnit(path, file)),
        ...(settings['var-file'] ?? []).map((file) => locate(settings.root, path, file)),
      ],
      backendConfig: [...all((entry) => entry['backend-config']), ...(settings['backend-config'] ?? [])],
      initArgs: settings['init-args'] ?? [],
      env: Object.fromEntries(own.flatMap((entry) => Object.entries(entry.env ?? {}))),
      dependsOn: all((entry) => entry['depends-on']),
      links: [],
      reads: [],
      ignore: globsFrom(
        path,
        all((entry) => entry.ignore),
      ),
      matrix: Object.fromEntries(own.flatMap((entry) => Object.entries(entry.matrix ?? {}))),
      carry: all((entry) => entry.carry),
      recipients: all((entry) => entry.recipients),
      hooks,
      drift: last('drift')?.drift ?? true,
      reasons: [],
    };
  };
}

/** A unit's globs as seen from the checkout. Each counts from the unit and from the root; `/x` only from the root. */
export function globsFrom(unitPath: string, globs: string[]): string[] {
  const escaped = unitPath.replace(/[()[\]{}*?!+@|]/g, '\\$&');
  const spelled = globs.flatMap((glob) => {
    const sign = glob.startsWith('!') ? '!' : '';
    const body = glob.slice(sign.length);
    if (body.startsWith('/')) return [sign + body.slice(1)];
    return [sign + posix.join(escaped, body), ...(body.startsWith('..') || body === '.' ? [] : [glob])];
  });
  return [...new Set(spelled)];
}

function inUnit(unitPath: string, file: string): string {
  return /^([A-Za-z]:)?\//.test(file) ? file : posix.join(unitPath, file);
}

function locate(root: string, unitPath: string, file: string): string {
  const near = inUnit(unitPath, file);
  return !existsSync(join(root, near)) && existsSync(join(root, file)) ? file : near;
}

/** Fills in `${unit}` and its kin. It happens at each use, so that `${env.NAME}` is the running job's. */
export function expand(text: string, unit: Unit, env: Record<string, string | undefined>): string {
  const known = new Map([
    ['unit', unit.name],
    ['path', unit.path],
    ['workspace', unit.workspace ?? 'default'],
    ['environment', unit.environment],
  ]);
  if (unit.kind === 'accounts') {
    const [, account, environment, module] = unit.path.split('/');
    known.set('account', account).set('environment', environment).set('module', module);
  }
  return text.replace(/\$\{([\w.-]+)\}/g, (placeholder, name: string) => {
    const value = name.startsWith('env.') ? env[name.slice('env.'.length)] : known.get(name);
    if (value) return value;
    throw new Refusal('invalid-input', `${unit.name} uses \`${placeholder}\`, which has no value here.`, {
      remedy: name.startsWith('env.')
        ? 'Set that environment variable in this job.'
        : `Use one of ${[...known.keys()].join(', ')} or env.NAME, and give the unit that setting.`,
    });
  });
}
