import { z } from 'zod';
import { matcherOf } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { wildcard } from '../changes/addresses.js';
import { path, word } from '../config/values.js';
import { mapping, parseYaml } from '../config/yaml.js';
import type { Remark } from './subject.js';

export const exceptionFiles = ['tfseal.exceptions.yml', 'tfseal.exceptions.yaml'];

export interface Waiver {
  addresses: string[];
  reason: string;
  by?: string;
}

export interface Exception {
  rule: 'protect' | 'model';
  covers(unit: string, address: string): boolean;
  /** When it stops being valid, in milliseconds, and as it was written. */
  expires?: { at: number; text: string };
  /** Who allowed it, until when and why. */
  grounds: string;
}

const required = z.unknown().refine((value) => value !== undefined, { error: 'is missing', abort: true });
const dayMs = 24 * 60 * 60 * 1000;
const notADate = 'must be a date such as 2030-01-31, or a time with its zone such as 2030-01-31T18:00:00Z';

const entry = mapping({
  rule: required.pipe(
    z.enum(['protect', 'model'], {
      error:
        'must be protect or model. No exception can allow what `gate.secrets`, a Rego policy or `gate.service` denies',
    }),
  ),
  unit: required.pipe(path),
  address: required.pipe(word),
  reason: required.pipe(word),
  'approved-by': required.pipe(word),
  expires: required
    // Under a `%YAML 1.1` directive the parser makes dates itself.
    .transform((value) => (value instanceof Date ? value.toISOString().replace('T00:00:00.000Z', '') : value))
    .pipe(z.union([z.iso.date(notADate), z.iso.datetime({ offset: true, error: notADate })], notADate)),
});
const entries = z.array(entry, 'must be a list of exceptions, each starting with "- rule:"');

export function parseExceptions(text: string, file: string): Exception[] {
  const remedy =
    'Correct that line. Each exception has rule, unit, address, reason, approved-by and expires.';
  return parseYaml(text, file, entries, { empty: [], remedy }).map(
    ({ rule, unit, address, reason, expires, ...rest }) => {
      const [isUnit, addresses] = [matcherOf([unit]), wildcard(address)];
      return {
        rule,
        covers: (name, candidate) => isUnit(name) && addresses.test(candidate),
        expires: { at: Date.parse(expires) + (expires.includes('T') ? 0 : dayMs), text: expires },
        grounds: `an exception that ${rest['approved-by']} approved until ${expires}: ${reason}`,
      };
    },
  );
}

export function exceptionsOfWaiver(waiver: Waiver | undefined): Exception[] {
  if (!waiver || waiver.addresses.length === 0) return [];
  if (waiver.reason.trim() === '') {
    throw invalidInput(
      '`allow-destroy` was given without a `reason`.',
      'Say in `reason` why the data may be destroyed. It is shown in the report and stored with the plan.',
    );
  }
  const patterns = waiver.addresses.map((address) => wildcard(address.trim()));
  return [
    {
      rule: 'protect',
      covers: (_unit, address) => patterns.some((pattern) => pattern.test(address)),
      grounds: `allow-destroy${waiver.by ? ` from ${waiver.by}` : ''}, for this run only: ${waiver.reason.trim()}`,
    },
  ];
}

/** The exception for an address: a valid one, or else one that has expired. */
export function exceptionFor(
  all: Exception[],
  rule: Exception['rule'],
  unit: string,
  address: string,
): Exception | undefined {
  const matching = all.filter((exception) => exception.rule === rule && exception.covers(unit, address));
  return matching.find(isValid) ?? matching[0];
}

export function lift(remark: Remark, exception: Exception | undefined): Remark {
  if (!exception || remark.severity !== 'deny') return remark;
  return isValid(exception)
    ? { ...remark, severity: 'warn', message: `${remark.message} Allowed by ${exception.grounds}` }
    : { ...remark, message: `${remark.message} Its exception expired on ${exception.expires?.text ?? ''}.` };
}

export function isValid({ expires }: Exception): boolean {
  return expires === undefined || Date.now() < expires.at;
}
