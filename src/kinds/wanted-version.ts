import { childOf, isCodeFile, isLoadedCode, nameOf } from '../base/paths.js';
import { type Tool, tools } from '../config/values.js';
import { can, floor, isAtLeast } from '../engine/capabilities.js';
import { anyVersion, exactOf, intersect, isEmpty, type Range, rangeOf } from '../engine/constraints.js';
import { nearestPin, type Pin, type ReadFile } from '../engine/version-files.js';
import { blocksOf, literalOf } from '../hcl/query.js';
import { sharedFilesOf, sourceOf, versionDirectoriesOf } from './assembled.js';
import type { Checkout } from './code/checkout.js';
import { terragruntFiles } from './terragrunt/files.js';
import type { Unit } from './unit.js';

/** The versions that a unit may run with, and the file that says most about them. */
export interface Wanted {
  range: Range;
  source: string;
}

export const readerOf =
  (checkout: Checkout): ReadFile =>
  (path) =>
    checkout.has(path) ? checkout.file(path).text : undefined;

export const pinOf = (checkout: Checkout, unit: Unit, program: string): Pin | undefined =>
  nearestPin(readerOf(checkout), versionDirectoriesOf(unit), program);

/** The engine for which a unit has a version file. Of two, it is the one that would be found on PATH first. */
export const pinnedTool = (checkout: Checkout, unit: Unit): Tool | undefined =>
  tools.find((tool) => pinOf(checkout, unit, tool));

/** What the unit's version file chooses, as far as its code allows that. Nothing if any supported version will do. */
export function wantedVersion(checkout: Checkout, unit: Unit, tool: Tool): Wanted | undefined {
  const required = constraintsOf(checkout, unit, tool).reduce<Wanted | undefined>(
    (all, { version, source }) => narrowed(all, rangeOf(version), source),
    undefined,
  );
  const pin = pinOf(checkout, unit, tool);
  const wanted = pin ? narrowed(required, rangeOfPin(pin.version, required?.range), pin.source) : required;
  const { from, to, but } = wanted?.range ?? anyVersion;
  const isMetByAll = !to && but.length === 0 && (!from || isAtLeast(floor[tool], from.version));
  return isMetByAll ? undefined : wanted;
}

/** What contradicts the earlier ones is left out: a stale file, or a constraint that the engine will report. */
function narrowed(known: Wanted | undefined, range: Range | undefined, source: string): Wanted | undefined {
  if (!range || (known && exactOf(known.range))) return known;
  const both = intersect(known?.range ?? anyVersion, range);
  return isEmpty(both) ? known : { range: both, source };
}

function rangeOfPin(version: string, required: Range | undefined): Range | undefined {
  if (version === 'min-required')
    return required?.from?.isIncluded ? rangeOf(required.from.version) : undefined;
  // `1.9` in mise and `latest:^1.9` in tfenv mean the latest 1.9.x.
  const series = /^(?:latest:\^?|v)?(\d+(?:\\?\.\d+)?)(?:\\?\.)?$/.exec(version)?.[1]?.replace('\\', '');
  return rangeOf(series ? `~> ${series}.0` : version);
}

/** Those of the root module first, then those of the local modules and the files that the unit includes. */
function constraintsOf(checkout: Checkout, unit: Unit, tool: Tool): Pin[] {
  const filesOf = (path: string) => {
    const names = checkout.fileNames(path);
    return names
      .filter(
        (name) => terragruntFiles.includes(name) || isLoadedCode(name, names, can({ tool }, 'tofuFiles')),
      )
      .map((name) => childOf(path, name));
  };
  const groups = [
    [...filesOf(sourceOf(unit)), ...sharedFilesOf(unit)],
    ...(unit.parts ?? []).map((path) => (checkout.entry(path)?.isDirectory() ? filesOf(path) : [path])),
  ];
  return groups.flatMap((files) => {
    const found = files.flatMap((path) => constraintsIn(checkout, path));
    const overriding = found.findLast(({ source }) => /(^|_)override\./.test(nameOf(source)));
    return overriding ? [overriding] : found;
  });
}

const inTerragrunt = /^\s*"?(?:terraform_version_constraint|required_version)"?\s*[=:]\s*"([^"]+)"/gm;

function constraintsIn(checkout: Checkout, source: string): Pin[] {
  const file = checkout.file(source);
  if (!file.text?.includes('_version')) return [];
  // There it may stand in the text of a `generate` block.
  const versions = isCodeFile(source)
    ? blocksOf(checkout.parse(file).body, 'terraform').map(({ body }) =>
        literalOf(body.attributes.get('required_version')),
      )
    : [...file.text.matchAll(inTerragrunt)].map(([, version]) => version);
  return versions.flatMap((version) => (typeof version === 'string' ? { version, source } : []));
}
