import { fileAt } from '../../base/walk.js';
import type { Plan } from '../../changes/model.js';
import { can } from '../../engine/capabilities.js';
import { backendFilesOf, credentialFilesIn } from '../../engine/credential-files.js';
import type { Engine } from '../../engine/engine.js';
import { assignedInVarFiles, secretVariables, varFilesOf } from '../../engine/variables.js';
import type { Naming } from '../../kinds/unit.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { causesIn } from './behind.js';
import { credentialFiles } from './credentials.js';
import { realOf } from './finder.js';
import type { Places } from './places.js';
import type { TracedPlan } from './trace-plan.js';

/** Files that each job has for itself, so that they neither travel nor count. */
export interface JobsOwn {
  all: Set<string>;
  /** Those that do not count even if they are tracked: files for the backend, and of ephemeral variables. */
  settings: Set<string>;
  /** Those that a provider reads. */
  needed: string[];
  /** Those that the engine insists on finding unchanged. */
  alike: string[];
}

/** `present` are the files that could otherwise travel or count. */
export async function jobsOwnFiles(
  workspace: UnitWorkspace,
  { engineVersion }: Plan,
  traced: TracedPlan,
  places: Places,
  present: string[],
): Promise<JobsOwn> {
  const pathsOf = (naming: Naming, from?: string) =>
    places
      .find(naming, from)
      .flatMap(({ paths, isGuess, absent }) => (isGuess ? [] : [...paths, ...(absent ? [absent] : [])]));
  // What a change itself deploys counts, whatever else it is used for.
  const deployed = new Set(
    causesIn(traced.unseen.flatMap(({ open, hidden }) => [open, hidden])).flatMap((cause) =>
      cause.kind === 'files'
        ? cause.namings.flatMap((naming) => (naming.how === 'word' ? [] : pathsOf(naming, cause.from)))
        : [],
    ),
  );
  const { all, ofProviders, readElsewhere } = credentialFiles(traced, (naming) =>
    pathsOf(naming).filter((path) => !deployed.has(path)),
  );
  const found = (paths: string[]) =>
    paths
      .filter(fileAt)
      .map(realOf)
      .filter((path) => !deployed.has(path));
  const settings = new Set([
    ...found(backendFilesOf(workspace)),
    ...(await ephemeralVarFiles(workspace, present)),
  ]);
  const insists = can({ ...(await workspace.release()), version: engineVersion }, 'comparesFilesAtApply');
  return {
    all: new Set([...all, ...settings, ...found(credentialFilesIn(workspace.env, workspace.dir))]),
    settings,
    needed: ofProviders.filter(fileAt),
    alike: insists ? readElsewhere : [],
  };
}

/** Those of some absolute paths that give an ephemeral variable its value, which would outrank the apply job's. */
export async function ephemeralVarFiles(engine: Engine, paths: string[]): Promise<string[]> {
  const ephemeral = (await secretVariables(engine)).filter((variable) => variable.ephemeral);
  if (ephemeral.length === 0) return [];
  const given = await varFilesOf(engine);
  const found: string[] = [];
  for (const file of new Set(paths)) {
    if (!given.includes(file) && !/\.tfvars(\.json)?$/.test(file)) continue;
    const assigned = await assignedInVarFiles(engine, [file]);
    if (ephemeral.some(({ name }) => assigned.includes(name))) found.push(file);
  }
  return found;
}
