import { once } from '../../base/memo.js';
import { childOf, isAutoVarFile, isModuleVarFile } from '../../base/paths.js';
import { unlessRefused } from '../../base/refusal.js';
import { valuesOfFlag } from '../../config/arguments.js';
import type { SelectRequest } from '../../config/requests.js';
import { splitAssignment } from '../../config/values.js';
import { fileOfFlag, flagsOfUnit } from '../../engine/arguments.js';
import { evaluateBody } from '../../hcl/evaluate.js';
import { literal } from '../../hcl/tree.js';
import { hole, pathOf, resolveIn, type Structure, unknown, type Values } from '../../hcl/values.js';
import { settingsOf } from '../inherited.js';
import { expand } from '../placeholders.js';
import type { Unit } from '../unit.js';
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
  const follow = (text: string, directory: string): string[] => {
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
  const backendIn = (line: string, directory: string) => {
    const files = splitAssignment(line) ? undefined : follow(line, directory);
    return () => files?.flatMap(valuesIn) ?? pairOf(line);
  };
  const backendOfFlags = (some: string[]) =>
    valuesOfFlag(some, 'backend-config').map((line) => backendIn(line, unit.path));
  const backend = [
    ...backendOfFlags(flags.init.before),
    ...unit.backendConfig.map(fill).map((line) => {
      const [near, far] = [pathOf(line, unit.path), pathOf(line, '.')];
      const isFromRoot = near !== undefined && far !== undefined && !checkout.has(near) && checkout.has(far);
      return backendIn(line, isFromRoot ? '.' : unit.path);
    }),
    ...backendOfFlags(flags.init.after),
  ];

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
  const lines = sources.flatMap(({ line }) => line ?? []);
  const variables = once(
    () => new Map(sources.flatMap(({ file, line = '' }) => (file ? valuesIn(file) : pairOf(line)))),
  );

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
    backend: () => new Map(backend.flatMap((read) => read())),
    variable: (name) => {
      const exported = env(`TF_VAR_${name}`) ?? request.vars[`TF_VAR_${name}`];
      return variables().get(name)?.() ?? (exported === undefined ? undefined : [exported]);
    },
  };
}

function valueOf(placeholder: string, unit: Unit, trace: Trace): string {
  trace.takesEnvironment ||= placeholder.startsWith('${env.');
  // The job that plans the unit may have a variable that this one lacks.
  return unlessRefused(() => expand(placeholder, unit, trace.environment)) ?? hole;
}
