import { resolve } from 'node:path';
import { child } from '../base/json.js';
import { lockFileName } from '../base/paths.js';
import { fileAt, filesBelow, isToolDirectory } from '../base/walk.js';
import { changedResources } from '../changes/counts.js';
import type { Plan } from '../changes/model.js';
import type { Engine } from '../engine/engine.js';
import type { Modules } from '../engine/modules.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { leavesOf } from '../secrets/leaves.js';
import { isOtherUnit } from './left-behind.js';

/** Moments by the file system's clock, which runs a little behind the process's. */
export interface Timeline {
  started: number;
  initialised: number;
}

/** Absolute paths. */
interface PlanFiles {
  /** Named by a value that apply will use. */
  used: string[];
  /** Made or changed while the unit was planned. */
  written: string[];
  /** The content of a resource. */
  managed: string[];
}

const runsPrograms = ['external', 'local_command', 'shell_script'];
const ownsFile = ['local_file', 'local_sensitive_file'];

export function filesOfPlan(
  engine: UnitWorkspace,
  plan: Plan,
  modules: Modules,
  timeline: Timeline,
): PlanFiles {
  const { root } = engine.job;
  const isWritten = (path: string) => (fileAt(path)?.ctimeMs ?? 0) >= timeline.started;
  const dataSources = plan.priorObjects.filter(({ mode }) => mode === 'data');
  const used = filesNamedIn(engine, [
    ...changedResources(plan).map(({ after }) => after),
    ...plan.invocations.map(({ values }) => values),
  ]);
  const read = filesNamedIn(
    engine,
    dataSources.map(({ values }) => values),
  );
  let written = [...used, ...read].filter(isWritten);

  // A program may write anywhere, and the plan need not name the file.
  if (engine.unit.hooks['before-plan'] || dataSources.some(({ type }) => runsPrograms.includes(type))) {
    const isForeign = (name: string, path: string) =>
      isToolDirectory(name) || name === lockFileName || isOtherUnit(engine, modules, name, path);
    const { copy } = engine;
    const downloads = [
      ...[...modules.downloaded.values()].map(({ directory }) => directory),
      ...(copy ? [resolve(root, copy.path)] : []),
    ];
    const added = downloads
      .flatMap((directory) => [...filesBelow(directory, copy?.isOwn ?? isToolDirectory)])
      .filter((path) => (fileAt(path)?.ctimeMs ?? 0) > timeline.initialised);
    written = written.concat([...filesBelow(root, isForeign)].filter(isWritten), added);
  }
  return { used, written, managed: managedFiles(engine, plan) };
}

function filesNamedIn(engine: Engine, values: unknown[]): string[] {
  const names = [...new Set(values.flatMap(leavesOf))].filter(
    (text) => text.length < 1024 && !text.includes('\n'),
  );
  return names.map((name) => resolve(engine.dir, name)).filter(fileAt);
}

function managedFiles(engine: Engine, plan: Plan): string[] {
  return plan.resources
    .filter(({ mode, type }) => mode === 'managed' && ownsFile.includes(type))
    .flatMap(({ before, after }) => [child(before, 'filename'), child(after, 'filename')])
    .flatMap((name) => (typeof name === 'string' ? [resolve(engine.dir, name)] : []));
}
