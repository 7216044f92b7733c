import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { escapeGlob } from '../base/paths.js';
import type { UnitEntry } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { entryFinder, type Spot } from './entries.js';
import { inheriting } from './inherited.js';
import { aliasOf } from './registry.js';
import type { Unit } from './unit.js';

export interface Place extends Spot {
  kind: Unit['kind'];
}

/** An entry that names one environment or workspace gives the whole name. */
function nameOf({ path, workspace, variant }: Place, named: UnitEntry | undefined, alias = path): string {
  const has = (mark: string) => named?.path.includes(mark) === true;
  return [
    named?.name ?? alias,
    variant?.environment && !has(':') ? `:${variant.environment}` : '',
    workspace !== undefined && !has('@') ? `@${workspace}` : '',
  ].join('');
}

/** Builds units from the entries of `tfseal.yml` that match them, and then the inputs. */
export function unitBuilder(request: SelectRequest): (place: Place) => Unit {
  const entriesOf = entryFinder(request.config);

  return (place) => {
    const { path, kind, workspace, variant } = place;
    const own = entriesOf(place);
    const last = (key: keyof UnitEntry) => own.findLast((entry) => entry[key] !== undefined);
    const all = (pick: (entry: UnitEntry) => string[] | undefined) =>
      own.flatMap((entry) => pick(entry) ?? []);
    const alias = aliasOf(request.config, path);
    const hooks: Record<string, string[]> = {};
    for (const [name, commands] of own.flatMap((entry) => Object.entries(entry.hooks ?? {}))) {
      hooks[name] = [...(hooks[name] ?? []), ...commands];
    }
    const unit: Unit = {
      name: nameOf(place, last('name'), alias?.name),
      path,
      kind,
      workspace,
      ...(variant && { variant }),
      environment: variant?.environment ?? last('environment')?.environment ?? alias?.environment,
      varFiles: [
        ...all((entry) => entry['var-files']).map((file) => inUnit(path, file)),
        ...request.varFiles.map((file) => locate(request.root, path, file)),
      ],
      backendConfig: [...all((entry) => entry['backend-config']), ...request.backendConfig],
      initArgs: request.initArgs,
      overrides: request.overrides,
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
    return inheriting(unit, request.inherited, request.root);
  };
}

/** A unit's globs as seen from the checkout. Each counts from the unit and from the root; `/x` only from the root. */
export function globsFrom(unitPath: string, globs: string[]): string[] {
  const escaped = escapeGlob(unitPath);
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
