import { Refusal } from '../../base/refusal.js';
import { addTo } from '../../base/memo.js';
import { isAtLeast } from '../../engine/capabilities.js';
import { anyVersion, intersect, type Range, toSemver } from '../../engine/constraints.js';
import { upstreamsOf } from '../../kinds/unit.js';

export interface Placed {
  name: string;
  environment?: string;
  dependsOn: readonly string[];
  /** Units that read each other are planned together too. */
  links?: readonly { upstream: string }[];
  /** The unit's own values for the matrix: a role, a runner. */
  matrix: Record<string, string>;
  /** The engine versions that it may run with. Missing if any will do. */
  versions?: Range;
}

/** One job of a matrix. `units` is one name a line, as the input takes it. */
export type Leg = Record<string, string>;

const mostLegs = 256;
/** An input reaches its action as one environment variable, which Linux limits to 128 kB. */
const mostBytes = 120_000;

const versionKey = 'engine-version';

/**
 * A set-up action installs the latest version of a range, so ranges that end alike give the same one. For a range
 * that lets in every 1.x from some point on, this is empty.
 */
function endOf({ versions = anyVersion, matrix }: Placed): string {
  const { to, but } = matrix[versionKey] ? anyVersion : versions;
  return toSemver({ to: to && isAtLeast(to.version, '2') ? undefined : to, but });
}

const versionsOf = (units: Placed[]) => units.map(({ versions = anyVersion }) => versions).reduce(intersect);

/** GitHub fails on an empty matrix, so "nothing" is a leg without units. */
export const emptyLeg = (tag?: string): Leg => ({
  leg: tag ? `none-${tag}` : 'none',
  environment: '',
  units: '',
  [versionKey]: '',
});
export const isEmptyLeg = (leg: string) => /^none(-[\da-f]+)?$/.test(leg);

export const unitsOfLeg = ({ units = '' }: Leg) => units.split('\n').filter(Boolean);

/** `tag` ends each leg's name, and keeps apart the legs of two matrices in one run. */
export function splitIntoLegs(units: Placed[], maxUnits: number, tag: string): Leg[] {
  const kinds = new Map<string, Placed[]>();
  for (const unit of units) {
    const key = JSON.stringify([
      unit.environment?.toLowerCase(),
      Object.entries(unit.matrix).sort(),
      endOf(unit),
    ]);
    addTo(kinds, key, unit);
  }
  if (kinds.size > mostLegs) {
    const cause = `The units have ${kinds.size} combinations of environment, engine version and matrix values; a matrix takes ${mostLegs} jobs.`;
    throw new Refusal('too-large', cause, {
      remedy: 'Run one matrix per environment, or narrow it with `units`.',
    });
  }
  // A unit with no version of its own keeps the workflow's, unless it is tied to one that has.
  const isFree = (group: Placed[]) => group.every(({ versions, matrix }) => !versions || matrix[versionKey]);
  const clusters = [...kinds.values()]
    .map(connected)
    .flatMap((groups) => [groups.filter(isFree), groups.filter((group) => !isFree(group))]);
  let size = maxUnits;
  let legs = clusters.flatMap((groups) => pack(groups, size));
  while (legs.length > mostLegs) {
    size = Math.ceil(size * 1.25);
    legs = clusters.flatMap((groups) => pack(groups, size));
  }
  return legs.map((members, index) => {
    const { environment = '', matrix } = members[0] ?? {};
    const label = environment.replace(/[^\w.-]+/g, '-').slice(0, 60) || 'leg';
    return {
      [versionKey]: toSemver(versionsOf(members)),
      ...matrix,
      leg: `${label}-${index + 1}-${tag}`,
      environment,
      units: members.map(({ name }) => name).join('\n'),
    };
  });
}

/**
 * The legs that have something to apply, with only the units that are part of the change and the exact version
 * that planned them. Legs that differ in nothing but their units are joined: each apply job costs a place in a
 * concurrency group, and API requests.
 */
export function legsToApply(
  legs: Leg[],
  units: { name: string; status: string; plan?: { engine: { version: string } } }[],
  maxUnits = Infinity,
): Leg[] {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const joined: { kind: string; leg: Leg; names: string[]; changes: number; bytes: number }[] = [];
  for (const asked of legs) {
    const names = unitsOfLeg(asked).filter((name) => byName.has(name));
    const changing = names
      .flatMap((name) => byName.get(name) ?? [])
      .filter(({ status }) => status === 'changes');
    const changes = changing.length;
    if (changes === 0) continue;
    const planned = [...new Set(changing.flatMap(({ plan }) => plan?.engine.version ?? []))].sort();
    // Several come from a version manager, which gives them at apply too. Splitting the leg would undo its order.
    const leg = planned.length === 1 ? { ...asked, [versionKey]: planned.join() } : asked;
    const kind = JSON.stringify([Object.entries({ ...leg, leg: '', units: '' }).sort(), planned]);
    const bytes = Buffer.byteLength(names.join('\n')) + 1;
    const roomy = joined.find(
      (other) =>
        other.kind === kind && other.changes + changes <= maxUnits && other.bytes + bytes <= mostBytes,
    );
    if (roomy) {
      roomy.names.push(...names);
      roomy.changes += changes;
      roomy.bytes += bytes;
    } else joined.push({ kind, leg, names, changes, bytes });
  }
  return joined.map(({ leg, names }) => ({ ...leg, units: names.join('\n') }));
}

/** The groups of units that depend on each other, directly or not. */
function connected(units: Placed[]): Placed[][] {
  const groups = new Map(units.map((unit) => [unit.name, [unit]]));
  for (const unit of units) {
    for (const upstream of upstreamsOf(unit)) {
      const [into, from] = [groups.get(upstream), groups.get(unit.name)];
      if (!into || !from || into === from) continue;
      into.push(...from);
      for (const member of from) groups.set(member.name, into);
    }
  }
  return [...new Set(groups.values())];
}

function pack(groups: Placed[][], size: number): Placed[][] {
  const legs: Placed[][] = [];
  for (const group of groups) {
    const roomy = legs.find((leg) => leg.length + group.length <= size);
    if (roomy) roomy.push(...group);
    else legs.push([...group]);
  }
  return legs;
}
