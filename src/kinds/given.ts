import { sha256Of } from '../base/digest.js';
import { argumentValues, exportedValues, type Outside } from '../config/outside.js';
import { literalOf } from '../hcl/query.js';
import type { Block } from '../hcl/tree.js';
import { isSecretName } from '../secrets/names.js';
import type { Trace } from './code/trace.js';
import { ownSettingsOf } from './inherited.js';
import { takenBy } from './taken.js';
import type { Unit } from './unit.js';

const unlessSecret = (placeholder: string, name: string) => (isSecretName(name) ? name : placeholder);

/** What a unit's own `env` takes from the job's. */
export function passedOn(unit: Unit): Outside[] {
  const { env } = unit;
  const pairs = Object.entries(env).flatMap(([name, text]) =>
    (text.match(/(?<=\$\{env\.)[\w.-]+(?=\})/g) ?? [])
      .filter((from) => !isSecretName(from))
      .map((from): [string, string | undefined] => [name, process.env[from]]),
  );
  const taken = Object.entries(env)
    .filter(([, text]) => text.includes('${env.'))
    .map(([name, text]): [string, string] => [name, text.replace(/\$\{env\.([\w.-]+)\}/g, unlessSecret)]);
  const args = argumentValues(ownSettingsOf({ ...unit, env: Object.fromEntries(taken) }));
  return [...exportedValues('unit', pairs), ...args];
}

export const isSecret = ({ body }: Block) =>
  ['sensitive', 'ephemeral'].some(
    (flag) => body.attributes.has(flag) && String(literalOf(body.attributes.get(flag))) !== 'false',
  );

export const isAllCodeSeen = (unit: Unit, trace: Trace) =>
  unit.kind !== 'terragrunt' && trace.unreadable.size === 0 && !unit.hooks['before-plan']?.length;

/** Secrets are left out: the digest is public, and a short-lived token would differ in every run. */
export function givenTo(unit: Unit, trace: Trace, outside: Outside[]): Unit['given'] {
  const counted = [...outside, ...passedOn(unit), ...takenBy(unit)].filter(({ name }) => {
    if (name === undefined) return true;
    if (isSecretName(name)) return false;
    const declared = trace.roots.flatMap((module) => module.declarationsOf(name));
    return declared.length > 0 ? !declared.some(isSecret) : !isAllCodeSeen(unit, trace);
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
  const holdsSecret = [...outside, ...passedOn(unit), ...takenBy(unit)].some(
    ({ name, value }) => (name === undefined || given?.names.includes(name)) && isHidden(value),
  );
  return holdsSecret ? undefined : given?.digest;
}
