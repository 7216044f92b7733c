import { child, isObject, type Json } from '../../base/json.js';
import type { Outputs } from '../../engine/outputs.js';
import { anyKey } from './mock-outputs.js';
import type { Link } from '../unit.js';

/** The outputs that are read and that Terragrunt may take from `mock_outputs`, as paths such as `ids.b`. */
export function mockedIn({ kind, outputs, mocked, mocks }: Link, real: Outputs | undefined): string[] {
  if (kind !== 'terragrunt') return [];
  const values = Object.fromEntries([...(real ?? [])].map(([name, { value }]) => [name, value]));
  const paths = [...mocked.map((name) => [name]), ...(mocks?.paths ?? [])].flatMap((path) => {
    const [name = ''] = path;
    if (name !== anyKey) return (outputs?.includes(name) ?? true) ? [path] : [];
    if (!outputs) return mocks?.merged || !real?.size ? [path] : [];
    return outputs.map((output) => (mocks?.deep && real?.has(output) ? [output, anyKey] : [output]));
  });
  return [...new Set(paths.filter((path) => mayLack(values, path)).map((path) => path.join('.')))];
}

function mayLack(value: Json | undefined, [key, ...rest]: string[]): boolean {
  if (value === undefined) return true;
  if (key === undefined) return false;
  return key === anyKey ? isObject(value) : mayLack(child(value, key), rest);
}

/** Whether an error of the engine or of Terragrunt is about the outputs that a link lacks. */
export function blames(detail: string, { kind, label }: Link, absent: string[], isEmpty: boolean): boolean {
  // Quoted code names all that stands on the line, whatever part of it failed.
  const text = detail.replace(/^[\s│]*\d+:.*$/gm, '').replace(/[\s│]+/g, ' ');
  const source = kind === 'terragrunt' ? `dependency.${label}` : `terraform_remote_state.${label}`;
  const signs = [
    ...absent.flatMap((name) => ['attribute named', 'attribute', 'key'].map((word) => `${word} "${name}"`)),
    ...[',', '[', '.outputs is '].map((end) => source + end),
    ...(isEmpty
      ? ['is object with no attributes', 'Unable to find remote state', 'detected no outputs']
      : []),
  ];
  return signs.some((sign) => text.includes(sign));
}
