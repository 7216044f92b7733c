import { isAbsolute } from 'node:path';
import { once } from '../../base/memo.js';
import { childOf, isAutoVarFile, isModuleVarFile, relativeTo } from '../../base/paths.js';
import { unlessRefused } from '../../base/refusal.js';
import { isOn, valuesOfFlag } from '../../config/arguments.js';
import type { SelectRequest } from '../../config/requests.js';
import { splitAssignment } from '../../config/values.js';
import { fileOfFlag, flagsOfUnit } from '../../engine/arguments.js';
import { evaluateBody } from '../../hcl/evaluate.js';
import { literal } from '../../hcl/tree.js';
import { hole, pathOf, resolveIn, type Structure, unknown, type Values } from '../../hcl/values.js';
import { settingsOf } from '../inherited.js';
import { expand } from '../placeholders.js';
import type { Unit } from '../unit.js';
import { earlierBackend } from './earlier-init.js';
import { backendOfFlags } from './flag-backend.js';
import { sitesIn, sitesInBody } from './sites.js';
import type { Trace } from './trace.js';

/** What a unit gets from outside its code. */
export interface Given {
  variable: (name: string) => Values | undefined;
  backend: () => Structure;
  env: (name: string) => string | undefined;
}

/** A var file, or one `name=value`. */
interface Source {
  file?: string;
  line?: string;
}

/** Follows the var files and backend files of a unit. They are parsed only if they may matter. */
export function traceSettings(trace: Trace, unit: Unit, request: SelectRequest): Given {
  const { checkout } = trace.code;
  const fill = (text: string) =>
    text.replace(/\$\{[\w.-]+\}/g, (placeholder) => valueOf(placeholder, unit, trace));
  const follow = (given: string, from: string): string[] => {
    const inside = isAbsolute(given) ? relativeTo(checkout.root, given) : undefined;
    const [text, directory] = inside ? [inside, '.'] : [given, from];
    const path = trace.readText(text, directory, []);
    trace.settingFiles.add(resolveIn(directory, text));
    return path === undefined ? [] : [path];
  };
  const nothingNamed = { directory: unit.path, lookUp: () => unknown };
  const valuesIn = (path: string) => [
    ...evaluateBody(checkout.parse(checkout.file(path)).body, nothingNamed),
  ];
  const pairOf = (line: string): [string, () => Values][] => {
    const pair = splitAssignment(line);
    return pair ? [[pair[0], () => [pair[1]]]] : [];
  };
  trace.engineEnv = (name) => {
    const own = unit.env[name];
    return own === undefined ? trace.environment[name] : fill(own);
  };
  const env = (name: string) => {
    const value = trace.engineEnv(name);
    trace.takesEnvironment ||= value !== undefined;
    return value;
  };

  const flags = flagsOfUnit(unit, settingsOf(unit));
  const { before, after } = flags.init;
  const ofFlags = valuesOfFlag([...before, ...after], 'backend-config');
  for (const file of ofFlags.filter((line) => !splitAssignment(line))) follow(file, unit.path);
  const lined = unit.backendConfig.map(fill).map((line) => {
    if (splitAssignment(line)) return () => pairOf(line);
    const [near, far] = [pathOf(line, unit.path), pathOf(line, '.')];
    const isFromRoot = near !== undefined && far !== undefined && !checkout.has(near) && checkout.has(far);
    const files = follow(line, isFromRoot ? '.' : unit.path);
    return () => files.flatMap(valuesIn);
  });
  const backend = (): Structure => {
    if (ofFlags.length + lined.length === 0) {
      if (isOn([...before, ...after], 'reconfigure')) return new Map();
      const earlier = earlierBackend(trace.code, unit);
      trace.takesEnvironment ||= earlier.size > 0;
      return earlier;
    }
    trace.takesEnvironment ||= ofFlags.length > 0;
    const setBy = (some: string[]) => backendOfFlags(checkout, unit.path, some).settings;
    return new Map([...setBy(before), ...lined.flatMap((read) => read()), ...setBy(after)]);
  };

  const inFiles = (paths: string[]): Source[] => paths.map((file) => ({ file }));
  const inFlags = (some: string[]) =>
    some.flatMap((flag): Source[] => {
      const file = fileOfFlag(flag);
      return file === undefined ? [{ line: flag.slice('-var='.length) }] : inFiles(follow(file, unit.path));
    });

  const names = checkout.fileNames(unit.path).filter(isModuleVarFile);
  const automatic = [...names.filter((name) => !isAutoVarFile(name)), ...names.filter(isAutoVarFile)].map(
    (name) => childOf(unit.path, name),
  );
  // The later wins.
  const sources: Source[] = [
    ...inFiles(automatic),
    ...inFlags([...flags.initVariables, ...flags.variables.before]),
    ...inFiles(unit.varFiles.flatMap((file) => follow(fill(file), '.'))),
    ...request.variables.map((line) => ({ line })),
    ...inFlags(flags.variables.after),
  ];
  const files = sources.flatMap(({ file }) => file ?? []);
  for (const file of files) trace.valueFiles.add(file);
  const lines = sources.flatMap(({ line }) => line ?? []);
  const variables = once(
    () => new Map(sources.flatMap(({ file, line = '' }) => (file ? valuesIn(file) : pairOf(line)))),
  );

  const hasJobsVariables =
    [flags.initVariables, flags.variables.before, request.variables, flags.variables.after].flat().length > 0;

  // A value such as "../../app" is a path, whichever resource it ends up in.
  const mentions = [
    ...files
      .map(checkout.file)
      .filter(({ text }) => text?.includes('../'))
      .flatMap((file) => sitesInBody(checkout.parse(file).body, true)),
    ...lines.flatMap((line) => sitesIn(literal(line), true)),
  ];
  for (const site of mentions) trace.follow(site, nothingNamed, []);

  return {
    env,
    backend,
    variable: (name) => {
      const exported = env(`TF_VAR_${name}`) ?? request.vars[`TF_VAR_${name}`];
      // OpenTofu can take a backend's settings from variables.
      trace.takesEnvironment ||= exported !== undefined || hasJobsVariables;
      return variables().get(name)?.() ?? (exported === undefined ? undefined : [exported]);
    },
  };
}

function valueOf(placeholder: string, unit: Unit, trace: Trace): string {
  trace.takesEnvironment ||= placeholder.startsWith('${env.');
  // The job that plans the unit may have a variable that this one lacks.
  return unlessRefused(() => expand(placeholder, unit, trace.environment)) ?? hole;
}
