import { childOf, isCodeFile, lockFileName } from '../../base/paths.js';
import { findProgram } from '../../base/process.js';
import type { Job } from '../../config/job.js';
import type { Tool } from '../../config/values.js';
import { findEngine } from '../../engine/binary.js';
import { isAtLeast } from '../../engine/capabilities.js';
import { allows, exactOf, rangeOf, toSemver } from '../../engine/constraints.js';
import { miseFiles, type Pin } from '../../engine/version-files.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import type { Unit } from '../../kinds/unit.js';
import { pinOf, type Wanted, wantedVersion } from '../../kinds/wanted-version.js';
import { oldest, probe, versionIn } from '../versions.js';

export interface Toolchain {
  tool: Tool;
  /** The version for a unit that asks for none. It can be a range. */
  engine: Pin;
  hasSeveralVersions: boolean;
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
  const choose = async (program: Program, wishes: (Wanted | undefined)[], path: string | undefined) => {
    const isOpen = wishes.some((wish) => !wish || !exactOf(wish.range));
    const installed = isOpen && path ? (await probe(job, path, '--version')).version : undefined;
    const fallback = {
      version: installed ?? tested[program],
      source: installed ? 'installed here' : 'a default',
    };
    const pins = wishes.map((wish) =>
      !wish || (!exactOf(wish.range) && allows(wish.range, fallback.version))
        ? fallback
        : { version: toSemver(wish.range), source: wish.source },
    );
    // The file nearest to the root speaks for most units, but one old unit must not hold the others back.
    const depthOf = (pin: Pin) => (pin === fallback ? 0 : pin.source.split('/').length);
    const pin = pins.toSorted((a, b) => depthOf(a) - depthOf(b))[0] ?? fallback;
    if (pin === fallback && !installed)
      notes.push(
        `The workflows install ${program} ${pin.version}, as no version was found. Change it to yours.`,
      );
    const old = pins.find(
      ({ version }) => versionIn(version) === version && !isAtLeast(version, oldest[program]),
    );
    if (old)
      notes.push(
        `tfseal needs ${program} ${oldest[program]} or later, and found ${old.version} (${old.source}). Upgrade it.`,
      );
    return { pin, other: pins.find(({ version }) => version !== pin.version) };
  };
  const wishes = units.map((unit) => wantedVersion(checkout, unit, tool));
  const { pin: engine, other: second } = await choose(tool, wishes, binary?.path);
  const common = { tool, engine, hasSeveralVersions: second !== undefined, notes };
  const wrapped = units.filter(({ kind }) => kind === 'terragrunt');
  if (wrapped.length === 0) return common;
  const pinned = wrapped.flatMap((unit) => {
    const pin = pinOf(checkout, unit, 'terragrunt');
    const range = rangeOf(versionIn(pin?.version ?? '') ?? '');
    return pin && range ? { range, source: pin.source } : [];
  });
  const path = await findProgram('terragrunt');
  const { pin: terragrunt, other } = await choose(
    'terragrunt',
    pinned.length > 0 ? pinned : [undefined],
    path,
  );
  if (other)
    notes.push(
      `The workflows install terragrunt ${terragrunt.version}, but ${other.source} asks for ${other.version}.`,
    );
  const mise = miseFiles.find((file) => checkout.has(file));
  if (mise && !miseFiles.some((file) => checkout.file(file).text?.includes('terragrunt')))
    notes.push(
      `Add terragrunt to ${mise}. The action that installs it follows that file, and ignores \`tg_version\`.`,
    );
  return { ...common, terragrunt };
}
