import { childOf, isCodeFile, lockFileName } from '../../base/paths.js';
import { findProgram } from '../../base/process.js';
import type { Job } from '../../config/job.js';
import type { Tool } from '../../config/values.js';
import { findEngine } from '../../engine/binary.js';
import { blocksOf, literalOf } from '../../hcl/query.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import type { Unit } from '../../kinds/unit.js';
import { isAtLeast, oldest, probe, versionIn } from '../versions.js';

export interface Pin {
  version: string;
  /** Where the version was found. */
  source: string;
}

export interface Toolchain {
  tool: Tool;
  engine: Pin;
  terragrunt?: Pin;
  notes: string[];
}

const tested = { terraform: '1.15.5', tofu: '1.11.5', terragrunt: '1.0.6' };
const miseFiles = ['mise.toml', '.mise.toml'];
type Program = keyof typeof tested;

/** The files of the code that the units are made of. */
export function codeFilesOf(checkout: Checkout, units: Unit[]): string[] {
  const reads = [...new Set(units.flatMap((unit) => unit.reads))];
  const files = reads.flatMap((path) => [
    path,
    ...checkout.fileNames(path).map((name) => childOf(path, name)),
  ]);
  return files.filter((path) => isCodeFile(path) || path.endsWith('.hcl'));
}

export async function toolchainOf(job: Job, checkout: Checkout, units: Unit[]): Promise<Toolchain> {
  const files = codeFilesOf(checkout, units);
  const directories = ['.', ...new Set(units.map(({ path }) => path))];
  const pinsOf = (program: Program) => directories.flatMap((path) => pinsIn(checkout, path, program));
  const isForTofu = (path: string) =>
    /\.tofu(\.json)?$/.test(path) ||
    (path.endsWith(lockFileName) && checkout.file(path).text?.includes('registry.opentofu.org'));
  const suggested =
    pinsOf('tofu').length > 0 || files.some(isForTofu) ? 'tofu' : pinsOf('terraform')[0] && 'terraform';
  const binary = await findEngine(job.tool ?? suggested).catch(() => undefined);
  const tool = job.tool ?? suggested ?? binary?.tool ?? 'terraform';

  const notes: string[] = [];
  const choose = async (program: Program, pins: Pin[], path: string | undefined): Promise<Pin> => {
    const installed = pins.length === 0 && path ? (await probe(job, path, '--version')).version : undefined;
    const fallback = {
      version: installed ?? tested[program],
      source: installed ? 'installed here' : 'a default',
    };
    const pin = pins[0] ?? fallback;
    const other = pins.find(({ version }) => version !== pin.version);
    const uses = `The workflows install ${program} ${pin.version}`;
    if (other) notes.push(`${uses}, but ${other.source} asks for ${other.version}. See docs/matrix.md.`);
    if (pins.length === 0 && !installed) notes.push(`${uses}, as no version was found. Change it to yours.`);
    if (!isAtLeast(pin.version, oldest[program]))
      notes.push(`${uses}, but tfseal needs ${oldest[program]} or later. Upgrade it.`);
    return pin;
  };
  const required = files.flatMap((path) => requiredIn(checkout, path));
  const engine = await choose(tool, [...pinsOf(tool), ...required], binary?.path);
  if (!units.some(({ kind }) => kind === 'terragrunt')) return { tool, engine, notes };
  const terragrunt = await choose('terragrunt', pinsOf('terragrunt'), await findProgram('terragrunt'));
  const mise = miseFiles.find((file) => checkout.has(file));
  if (mise && !miseFiles.some((file) => checkout.file(file).text?.includes('terragrunt')))
    notes.push(
      `Add terragrunt to ${mise}. The action that installs it follows that file, and ignores \`tg_version\`.`,
    );
  return { tool, engine, terragrunt, notes };
}

/** The files of tfenv, tenv, asdf and mise. */
function pinsIn(checkout: Checkout, directory: string, program: Program): Pin[] {
  const name = program === 'tofu' ? 'opentofu' : program;
  const listed = new RegExp(`^\\s*${name}[\\s=]+["']?\\d.*`, 'm');
  const lines = {
    [`.${name}-version`]: /^\s*v?\d.*/m,
    '.tool-versions': listed,
    ...Object.fromEntries(miseFiles.map((file) => [file, listed])),
  };
  return Object.entries(lines).flatMap(([file, line]) => {
    const source = childOf(directory, file);
    const text = checkout.has(source) ? checkout.file(source).text : undefined;
    const version = versionIn(line.exec(text ?? '')?.[0] ?? '');
    return version ? { version, source } : [];
  });
}

/** A `required_version` that allows only one version. */
function requiredIn(checkout: Checkout, source: string): Pin[] {
  const file = checkout.file(source);
  if (!file.text?.includes('required_version')) return [];
  return blocksOf(checkout.parse(file).body, 'terraform').flatMap(({ body }) => {
    const constraint = String(literalOf(body.attributes.get('required_version')));
    const version = /^[=\s]*(\d+\.\d+\.\d+)\s*$/.exec(constraint)?.[1];
    return version ? { version, source } : [];
  });
}
