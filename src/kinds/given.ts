import { splitArguments } from '../config/inputs.js';
import type { Settings } from '../config/settings.js';
import { splitAssignment } from '../config/values.js';
import { joinValues } from '../engine/arguments.js';
import { exportedVars } from '../config/job.js';
import { sha256Of } from '../base/digest.js';
import { isSecretName } from '../secrets/collect.js';
import type { Trace } from './code/trace.js';
import { literalOf } from '../hcl/query.js';
import type { Block } from '../hcl/tree.js';
import type { Unit } from './unit.js';

/** A value from outside the repository. One without a name is an argument of `plan`. */
export interface Outside {
  source: string;
  name?: string;
  value: string;
}

const prefix = 'TF_VAR_';

function exported(source: string, pairs: [string, string | undefined][]): Outside[] {
  return pairs
    .filter(([name]) => name.startsWith(prefix))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value = '']) => ({ source, name: name.slice(prefix.length), value }));
}

function assigned(source: string, line: string): Outside[] {
  const pair = splitAssignment(line);
  return pair ? [{ source, name: pair[0], value: pair[1] }] : [];
}

export function outsideValues(settings: Settings): Outside[] {
  const { TF_CLI_ARGS: common = '', TF_CLI_ARGS_plan: own = '' } = process.env;
  const args = joinValues([...splitArguments(`${common} ${own}`), ...(settings['plan-args'] ?? [])]);
  return [
    ...exported('vars', exportedVars(settings)),
    ...exported('env', Object.entries(process.env)),
    ...(settings.variables ?? []).flatMap((line) => assigned('variables', line)),
    ...args.flatMap((arg) =>
      arg.startsWith('-var=') ? assigned('args', arg.slice('-var='.length)) : { source: 'args', value: arg },
    ),
  ];
}

/** What a unit's own `env` takes from the job's. */
function passedOn({ env }: Unit): Outside[] {
  const pairs = Object.entries(env).flatMap(([name, text]) =>
    (text.match(/(?<=\$\{env\.)[\w.-]+(?=\})/g) ?? [])
      .filter((from) => !isSecretName(from))
      .map((from): [string, string | undefined] => [name, process.env[from]]),
  );
  return exported('unit', pairs);
}

const isSecret = ({ body }: Block) =>
  ['sensitive', 'ephemeral'].some(
    (flag) => body.attributes.has(flag) && String(literalOf(body.attributes.get(flag))) !== 'false',
  );

/** Secrets are left out: the digest is public, and a short-lived token would differ in every run. */
export function givenTo(unit: Unit, trace: Trace, outside: Outside[]): Unit['given'] {
  const isAllCodeSeen =
    unit.kind !== 'terragrunt' && trace.unreadable.size === 0 && !unit.hooks['before-plan']?.length;
  const counted = [...outside, ...passedOn(unit)].filter(({ name }) => {
    if (name === undefined) return true;
    if (isSecretName(name)) return false;
    const declared = trace.roots.flatMap((module) => module.declarationsOf(name));
    return declared.length > 0 ? !declared.some(isSecret) : !isAllCodeSeen;
  });
  if (counted.length === 0) return undefined;
  const digest = sha256Of(JSON.stringify([unit.name, counted])).slice(0, 12);
  return { names: [...new Set(counted.flatMap(({ name }) => name ?? []))], digest };
}

/** The plan can show a value to be secret, as in a remote module. With no digest, the unit is planned every time. */
export function publicDigest(
  unit: Unit,
  outside: Outside[],
  isHidden: (value: string) => boolean,
): string | undefined {
  const { given } = unit;
  const holdsSecret = [...outside, ...passedOn(unit)].some(
    ({ name, value }) => (name === undefined || given?.names.includes(name)) && isHidden(value),
  );
  return holdsSecret ? undefined : given?.digest;
}
