import { childOf, isCodeFile, lockFileName } from '../../base/paths.js';
import { findProgram } from '../../base/process.js';
import type { Job } from '../../config/job.js';
import type { Tool } from '../../config/values.js';
import { findEngine } from '../../engine/binary.js';
import { isAtLeast } from '../../engine/capabilities.js';
import { exactOf } from '../../engine/constraints.js';
import { miseFiles, type Pin } from '../../engine/version-files.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import type { Unit } from '../../kinds/unit.js';
import { pinOf, wantedVersion } from '../../kinds/wanted-version.js';
import { oldest, probe, versionIn } from '../versions.js';

export interface Toolchain {
  tool: Tool;
  engine: Pin;
  terragrunt?: Pin;
  notes: string[];
}

const tested = { terraform: '1.15.5', tofu: '1.11.5', terragrunt: '1.0.6' };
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
  const pinsOf = (program: Program) => units.flatMap((unit) => pinOf(checkout, unit, program) ?? []);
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
    // The file nearest to the root speaks for most units.
    const depthOf = ({ source }: Pin) => source.split('/').length;
    const pin = pins.toSorted((a, b) => depthOf(a) - depthOf(b))[0] ?? fallback;
    const other = pins.find(({ version }) => version !== pin.version);
    const uses = `The workflows install ${program} ${pin.version}`;
    if (other) notes.push(`${uses}, but ${other.source} asks for ${other.version}. See docs/matrix.md.`);
    if (pins.length === 0 && !installed) notes.push(`${uses}, as no version was found. Change it to yours.`);
    if (!isAtLeast(pin.version, oldest[program]))
      notes.push(`${uses}, but tfseal needs ${oldest[program]} or later. Upgrade it.`);
    return pin;
  };
  const wanted = units.flatMap((unit) => {
    const found = wantedVersion(checkout, unit, tool);
    const version = found && exactOf(found.range);
    return version ? { version, source: found.source } : [];
  });
  const engine = await choose(tool, wanted, binary?.path);
  if (!units.some(({ kind }) => kind === 'terragrunt')) return { tool, engine, notes };
  const exact = pinsOf('terragrunt').flatMap(({ version: text, source }) => {
    const version = versionIn(text);
    return version ? { version, source } : [];
  });
  const terragrunt = await choose('terragrunt', exact, await findProgram('terragrunt'));
  const mise = miseFiles.find((file) => checkout.has(file));
  if (mise && !miseFiles.some((file) => checkout.file(file).text?.includes('terragrunt')))
    notes.push(
      `Add terragrunt to ${mise}. The action that installs it follows that file, and ignores \`tg_version\`.`,
    );
  return { tool, engine, terragrunt, notes };
}
