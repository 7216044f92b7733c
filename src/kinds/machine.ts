import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Wants } from '../base/locks.js';
import { isUnder, relativeTo } from '../base/paths.js';
import { together } from '../base/together.js';
import type { Job } from '../config/job.js';
import type { ApplyRequest } from '../config/requests.js';
import { findEngine, platform } from '../engine/binary.js';
import { filesMatching } from '../engine/carry-globs.js';
import type { Machine, Setting } from '../engine/workspace.js';
import { headOf } from '../git/git.js';
import { filesIn } from '../seal/archive.js';
import type { Unpacked } from '../seal/pack.js';
import { Restorer } from '../seal/restore.js';
import { sourceOf } from './assembled.js';
import { workspaceOf } from './registry.js';
import { wantsAtApply, wantsOf } from './visits.js';
import type { UnitWorkspace } from './workspace.js';

/** The checkout in which sealed units of any kind are opened. Disposing of it puts back the files that they displaced. */
export class CheckoutMachine implements Machine, AsyncDisposable {
  readonly platform = platform;
  readonly #restorer: Restorer;
  readonly #workspaces = new Map<string, Promise<UnitWorkspace>>();
  readonly #jobs = new Map<string, Job>();
  readonly #initialised = new Set<UnitWorkspace>();

  constructor(
    private readonly job: Job,
    private readonly request: Pick<ApplyRequest, 'backendConfig' | 'initArgs'>,
  ) {
    this.#restorer = new Restorer(job.root);
  }

  async commitAt(path: string): Promise<string | undefined> {
    return (await headOf(resolve(this.job.root, path), this.job))?.commit;
  }

  async inspect(unit: Unpacked): Promise<Setting | undefined> {
    const { root } = this.job;
    const { record } = unit;
    if (!relativeTo(root, record.unit.path) || !existsSync(resolve(root, sourceOf(record.unit))))
      return undefined;
    const workspace = await this.workspaceOf(unit);
    const carried = Object.keys(record.files).map(workspace.placesOf(record));
    const [version, edits] = await together([
      workspace.version(),
      workspace.inputs().edits(record.inputs, carried),
    ]);
    return {
      version,
      edits,
      workspace: workspace.env.TF_WORKSPACE ? await workspace.workspaceName() : undefined,
    };
  }

  async open(unit: Unpacked, slot?: number): Promise<UnitWorkspace> {
    const { record, directory } = unit;
    const workspace = await this.workspaceOf(unit);
    if (!this.#initialised.has(workspace)) {
      this.job.log.progress(`${record.unit.name}: initialising`);
      const uncarried = record.unit.carry.flatMap((glob) => filesMatching(workspace, glob));
      await this.#restorer.setAside(uncarried.filter((path) => !record.files[path]));
      // `init` needs the lock file and any generated code, and would replace a module that has files added.
      const own = record.copy ?? relativeTo(this.job.root, workspace.dataDir) ?? '';
      await this.#restorer.restore(filesIn(directory), record.files, (path) =>
        isUnder(own, path) ? undefined : path,
      );
      await workspace.initialise({ slot, isLocked: true });
      this.#initialised.add(workspace);
    }
    await this.restore(unit);
    return workspace;
  }

  async restore(unit: Unpacked): Promise<void> {
    const { record, directory } = unit;
    await this.#restorer.restore(
      filesIn(directory),
      record.files,
      (await this.workspaceOf(unit)).placesOf(record),
    );
  }

  wantsOf({ record: { unit, files, sequel } }: Unpacked): Wants {
    // A unit that has yet to be planned reads its upstreams as any plan does.
    const { uses, shares } = sequel ? wantsOf(unit) : wantsAtApply(unit);
    return {
      uses: [...uses, ...(sequel?.upstreams.map(({ path }) => path) ?? []), ...Object.keys(files)],
      shares,
    };
  }

  /** Has a unit run with other variables than the job's own. It must come before any other use of the unit. */
  runAs({ record }: Unpacked, job: Job): void {
    this.#jobs.set(record.unit.name, job);
  }

  /** Made once for each unit, and initialised only by `open`. */
  workspaceOf({ facts, record: { unit } }: Unpacked): Promise<UnitWorkspace> {
    const job = this.#jobs.get(unit.name) ?? this.job;
    const { backendConfig, initArgs = unit.initArgs } = this.request;
    // Of two values for one name, `init` takes the later.
    const lines = [...unit.backendConfig.filter((line) => !backendConfig.includes(line)), ...backendConfig];
    const workspace =
      this.#workspaces.get(unit.name) ??
      findEngine(facts.engine.tool).then((binary) =>
        workspaceOf({ ...unit, backendConfig: lines, initArgs }, job, binary, 'apply-failed'),
      );
    this.#workspaces.set(unit.name, workspace);
    return workspace;
  }

  /** The workspace of a unit that was opened here. */
  opened(name: string): UnitWorkspace | undefined {
    return [...this.#initialised].find(({ unit }) => unit.name === name);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#restorer.putBack();
  }
}
