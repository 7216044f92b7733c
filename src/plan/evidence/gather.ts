import { basename, dirname, join, posix, resolve, sep } from 'node:path';
import { child } from '../../base/json.js';
import { once } from '../../base/memo.js';
import { escapeGlob, lockFileName, matcherOf, relativeTo } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { fileAt, isStateFile } from '../../base/walk.js';
import { few, labelOf } from '../../base/wording.js';
import type { Plan } from '../../changes/model.js';
import { carriedBy } from '../../engine/file-groups.js';
import { digestsAt, isKnownToGit, listingOf } from '../../engine/inputs.js';
import { hashModules } from '../../engine/modules.js';
import type { FileGroup, InputScope } from '../../seal/archive.js';
import type { Redactor } from '../../secrets/redactor.js';
import type { Prepared } from '../prepare.js';
import { isLfsPointer, isLink, realOf } from './finder.js';
import { jobsOwnFiles } from './jobs-own.js';
import { type Named, namedBy, type PlanKind } from './named.js';
import { Places } from './places.js';
import { type TracedPlan, tracePlan } from './trace-plan.js';
import { changedAt, writtenByPrograms } from './written.js';

/** Everything beside the plan file that can act at its apply. */
export interface Gathered {
  places: Places;
  traced: TracedPlan;
  /** The files and links that travel, each by its path in the seal. */
  travelling: Map<string, string>;
  /** The real paths of those that `carry` names, and of those that a text surely names. */
  carried: string[];
  named: string[];
  /** Files that each job has for itself, or that a resource manages. */
  uncounted: Set<string>;
  managed: Set<string>;
  ofCommands: string[];
  groups: FileGroup[];
  absent: string[];
  /** Files that cannot travel, or must not, and yet have to be the same. */
  outside: string[];
  /** The providers' credential files, of which the apply job needs its own. */
  credentials: string[];
  scope: InputScope;
  /** What is committed in that scope. */
  listing: Record<string, string>;
  /** What is on the disk for each of those. It is read when it is first needed, as a preview seldom does. */
  digests: () => Promise<Record<string, string>>;
  modules: () => Promise<Record<string, string>>;
}

export async function gather(
  prepared: Prepared,
  plan: Plan,
  own: Redactor,
  mode: PlanKind,
): Promise<Gathered> {
  const { workspace, modules, timeline } = prepared;
  const { unit, job } = workspace;
  const places = new Places(workspace, modules);
  const sealedPaths = (paths: string[]) => paths.flatMap((path) => places.sealedPathOf(path) ?? []);
  const traced = await tracePlan(workspace, plan, own, (naming) =>
    places.find(naming).some(({ paths, absent }) => paths.length > 0 || absent),
  );
  const ignore = [...job.config.ignore, ...unit.ignore];
  const matchesIgnore = matcherOf(ignore);
  const isIgnored = (path: string) => matchesIgnore(places.sealedPathOf(path) ?? path);
  const found = namedBy(workspace, plan, traced, places, mode).map((one): Named => {
    // `ignore` says that a file is no input. One that the engine is sure to read travels all the same.
    const isSure = !one.group && !one.isGuess && one.how !== 'word';
    const counts = (path: string) =>
      places.sealedPathOf(path) ? isSure || !isIgnored(path) : one.isForApply && !isIgnored(path);
    return { ...one, paths: one.paths.filter(counts) };
  });
  const all = [...new Set(found.flatMap(({ paths }) => paths))];
  const written = writtenByPrograms(workspace, plan, modules, places, timeline);
  const carried = unit.carry
    .flatMap((glob) => carriedBy(workspace, glob))
    .map((path) => join(realOf(dirname(path)), basename(path)));
  const tracked = [...prepared.tracked.keys()].map((path) => join(places.root, path));
  const jobs = await jobsOwnFiles(workspace, plan, traced, places, [
    ...all,
    ...written,
    ...carried,
    ...tracked,
  ]);
  const managed = new Set(managedFiles(plan, places));
  const uncounted = new Set([...jobs.all, ...managed]);
  const counts = (path: string) => !uncounted.has(path) && !isStateFile(path);
  const named = [...new Set(found.flatMap(({ paths, isGuess }) => (isGuess ? [] : paths)))].filter(counts);
  assertNoPointers(
    unit.name,
    named.filter(isLfsPointer).map((path) => relativeTo(places.root, path) ?? path),
  );

  const isOwn = (path: string) => !places.isInstalled(path);
  const groups = found.flatMap(({ group }) => {
    const base = group && isOwn(group.base) ? places.sealedPathOf(group.base) : undefined;
    return base ? [{ base, glob: group?.glob ?? '' }] : [];
  });
  const scope: InputScope = {
    paths: [
      ...new Set([
        ...prepared.inputs,
        ...sealedPaths(found.flatMap(({ paths, group }) => (group ? [] : paths)).filter(isOwn)),
      ]),
    ],
    leftOut: [...(unit.scope?.leftOut ?? [])],
    globs: [
      ...(unit.scope?.globs ?? []),
      ...groups.map(({ base, glob }) => posix.join(escapeGlob(base), glob)),
    ],
    ignore,
  };
  const listing = await listingOf(job, scope);
  const travels = (path: string) =>
    isOwn(path)
      ? !isKnownToGit(listing[places.sealedPathOf(path) ?? '']) || changedAt(path) >= timeline.started
      : changedAt(path) > timeline.initialised && !path.split(sep).includes('.git');
  const lockFiles = [places.home, places.dir]
    .map((directory) => join(directory, lockFileName))
    .filter(fileAt);
  const wanted = [...lockFiles, ...[...all.filter(travels), ...written].filter(counts), ...carried];
  const travelling = new Map(
    wanted.flatMap((path) => sealedPaths([path]).map((sealed) => [sealed, path] as const)),
  );
  const fixed = new Set([
    ...found.flatMap(({ paths, how }) => (how === 'word' ? [] : paths)),
    ...written,
    ...carried,
    ...lockFiles,
  ]);
  const isAtRest = (path: string) => counts(path) && !isIgnored(path);
  return {
    ...{ places, traced, travelling, carried, named, uncounted, managed, groups, scope, listing },
    ofCommands: [...travelling].flatMap(([sealed, path]) => (fixed.has(path) ? [] : sealed)),
    absent: found.flatMap(({ absent, isForApply }) =>
      absent && isForApply && isAtRest(absent) ? (places.sealedPathOf(absent) ?? absent) : [],
    ),
    outside: [
      ...named.filter((path) => !places.sealedPathOf(path) && !isLink(path) && isOwn(path)),
      ...jobs.alike.map((path) => relativeTo(places.root, path) ?? path),
    ],
    credentials: jobs.needed.map((path) => places.sealedPathOf(path) ?? path),
    digests: once(() =>
      digestsAt(
        job.root,
        Object.keys(listing).filter((path) => !jobs.settings.has(join(places.root, path))),
      ),
    ),
    modules: once(() =>
      hashModules(
        workspace,
        modules,
        [...travelling.keys()].map(workspace.placesOf({ copy: workspace.sealedCopy })),
      ),
    ),
  };
}

/** Restoring a file that a resource manages would undo a change made to it by hand. */
function managedFiles({ resources }: Plan, { dir }: Places): string[] {
  return resources
    .filter(({ mode, type }) => mode === 'managed' && ['local_file', 'local_sensitive_file'].includes(type))
    .flatMap(({ before, after }) => [child(before, 'filename'), child(after, 'filename')])
    .flatMap((name) => (typeof name === 'string' ? [realOf(resolve(dir, name))] : []));
}

function assertNoPointers(name: string, files: string[]): void {
  if (files.length === 0) return;
  throw new Refusal(
    'plan-failed',
    `${labelOf(name)} uses files of which this checkout has only the Git LFS pointer: ${few(files)}.`,
    {
      remedy: 'Check out with `lfs: true` in every job, or run `git lfs pull`.',
    },
  );
}
