import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Wants } from '../base/locks.js';
import { addTo } from '../base/memo.js';
import { ancestorsOf, isUnder, relativeTo } from '../base/paths.js';
import { together } from '../base/together.js';
import { entryAt } from '../base/walk.js';
import type { Job } from '../config/job.js';
import type { ApplyRequest } from '../config/requests.js';
import { backendOf } from '../engine/backend.js';
import { findEngine, platform } from '../engine/binary.js';
import { digestsAt, listingOf } from '../engine/inputs.js';
import { hashModules } from '../engine/modules.js';
import { learnPublic } from '../engine/public-code.js';
import type { Evidence, Machine, Setting } from '../engine/workspace.js';
import { unlessGitFailed } from '../git/run.js';
import { workflowCommit } from '../git/workflow-commit.js';
import type { InputScope } from '../seal/archive.js';
import type { Origin } from '../seal/manifest.js';
import type { Unpacked } from '../seal/pack.js';
import { Restorer } from '../seal/restore.js';
import { sourceOf } from './assembled.js';
import { inheriting } from './inherited.js';
import { kindOf, workspaceOf } from './registry.js';
import { unplannedFiles } from './unplanned-files.js';
import { wantsAtApply, wantsOf } from './visits.js';
import type { UnitWorkspace } from './workspace.js';

/** The checkout in which sealed units of any kind are opened. Disposing of it puts back the files that they displaced. */
export class CheckoutMachine implements Machine, AsyncDisposable {
  readonly platform = platform;
  readonly #restorer: Restorer;
  readonly #workspaces = new Map<string, Promise<UnitWorkspace>>();
  readonly #jobs = new Map<string, Job>();
  /** The paths that any unit of the seal puts a file at or below. */
  readonly #carried = new Set<string>();
  /** Each set of units that carry a file of the same path. One lock stands for all such files of a set. */
  readonly #rivalries = new Set<string>();
  readonly #initialised = new Set<UnitWorkspace>();

  constructor(
    private readonly job: Job,
    private readonly request: Pick<ApplyRequest, 'backendConfig' | 'initArgs' | 'inherited'>,
  ) {
    this.#restorer = new Restorer(job.root);
  }

  async commitAt(path: string, origin: Origin): Promise<string | undefined> {
    // The bytes of each file are compared whatever git says, so a git that fails is like none.
    return (await workflowCommit(this.job.root, path, origin, this.job).catch(unlessGitFailed))?.commit;
  }

  listingOf(scope: InputScope): Promise<Record<string, string>> {
    return listingOf(this.job, scope);
  }

  admit(units: readonly Unpacked[]): void {
    const carriers = new Map<string, string[]>();
    for (const { sealed, record } of units)
      for (const path of Object.keys({ ...record.files, ...record.evidence?.links }))
        addTo(carriers, path, sealed.name);
    for (const [path, names] of carriers) {
      for (const place of [path, ...ancestorsOf(path)]) this.#carried.add(place);
      if (names.length > 1) this.#rivalries.add(names.join('\0'));
    }
  }

  async inspect(unit: Unpacked): Promise<Setting | undefined> {
    const { root } = this.job;
    const { record } = unit;
    if (!relativeTo(root, record.unit.path) || !existsSync(resolve(root, sourceOf(record.unit))))
      return undefined;
    const workspace = await this.workspaceOf(unit);
    const paths = Object.keys(record.evidence?.tracked ?? {});
    // `init` would wait for the last of these.
    const [version, tracked] = await together([
      // In the directory that such a kind has yet to make, a version manager may choose another version.
      workspace.isFed ? workspace.release().then(() => undefined) : workspace.version(),
      digestsAt(root, paths),
      learnPublic(workspace),
      kindOf(record.unit).wrapper?.at(workspace.site) ?? Promise.resolve(),
    ]);
    return {
      version,
      tracked,
      workspace: workspace.env.TF_WORKSPACE ? workspace.workspaceName() : undefined,
    };
  }

  async open(unit: Unpacked, slot?: number): Promise<UnitWorkspace> {
    const { record } = unit;
    const workspace = await this.workspaceOf(unit);
    if (!this.#initialised.has(workspace)) {
      this.job.log.progress(`${record.unit.name}: initialising`);
      // `init` needs the lock file and any generated code, and would replace a module that has files added.
      const own = record.copy ?? relativeTo(this.job.root, workspace.dataDir) ?? '';
      const early = (path: string) => (isUnder(own, path) ? undefined : path);
      this.#restorer.setAside(unplannedFiles(workspace, record, early));
      await this.#restorer.restore(unit, early);
      await workspace.initialise({ slot, isLocked: true });
      const late = (path: string) => (isUnder(own, path) ? workspace.placesOf(record)(path) : undefined);
      this.#restorer.setAside(unplannedFiles(workspace, record, late), workspace.copy?.path);
      this.#initialised.add(workspace);
    }
    await this.restore(unit);
    return workspace;
  }

  async evidence(unit: Unpacked): Promise<Evidence> {
    const { root } = this.job;
    const { files, outside, evidence } = unit.record;
    const workspace = await this.workspaceOf(unit);
    const placeOf = workspace.placesOf(unit.record);
    const carried = Object.keys({ ...files, ...evidence?.links }).map(placeOf);
    const mayComeLater = workspace.mayPrepare(unit.facts.destroy);
    // Another unit may have written a file just after this one was planned.
    const hasAppeared = (path: string) => entryAt(resolve(root, path)) && !this.#carried.has(path);
    return {
      version: workspace.isFed ? await workspace.version() : undefined,
      workspace: workspace.workspaceName(),
      backend: (await backendOf(workspace)).id,
      modules: await hashModules(workspace, await workspace.modules(), carried),
      outside: await digestsAt(root, Object.keys(outside)),
      appeared: evidence?.absent.map(placeOf).filter(hasAppeared) ?? [],
      lacking: mayComeLater
        ? []
        : (evidence?.credentials.map(placeOf).filter((path) => !entryAt(resolve(root, path))) ?? []),
    };
  }

  async restore(unit: Unpacked): Promise<void> {
    const workspace = await this.workspaceOf(unit);
    await this.#restorer.restore(unit, workspace.placesOf(unit.record), workspace.copy?.path);
  }

  wantsOf({ record: { unit, sequel } }: Unpacked): Wants {
    // A unit that has yet to be planned reads its upstreams as any plan does.
    const { uses, shares } = sequel ? wantsOf(unit) : wantsAtApply(unit);
    const upstreams = sequel?.upstreams.map(({ path }) => path) ?? [];
    const rivalries = [...this.#rivalries].filter((names) => names.split('\0').includes(unit.name));
    return { uses: [...uses, ...upstreams, ...rivalries], shares };
  }

  /** Has a unit run with other variables than the job's own. It must come before any other use of the unit. */
  runAs({ record }: Unpacked, job: Job): void {
    this.#jobs.set(record.unit.name, job);
  }

  /** Made once for each unit, and initialised only by `open`. */
  workspaceOf({ facts, record: { unit } }: Unpacked): Promise<UnitWorkspace> {
    const job = this.#jobs.get(unit.name) ?? this.job;
    const { backendConfig, initArgs = unit.initArgs, inherited } = this.request;
    // Of two values for one name, `init` takes the later.
    const lines = [...unit.backendConfig.filter((line) => !backendConfig.includes(line)), ...backendConfig];
    const workspace =
      this.#workspaces.get(unit.name) ??
      findEngine(facts.engine.tool).then((binary) =>
        workspaceOf(
          inheriting({ ...unit, backendConfig: lines, initArgs }, inherited, job.root),
          job,
          binary,
          'apply-failed',
        ),
      );
    this.#workspaces.set(unit.name, workspace);
    return workspace;
  }

  /** The workspace of a unit that was opened here. */
  opened(name: string): UnitWorkspace | undefined {
    return [...this.#initialised].find(({ unit }) => unit.name === name);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return Promise.resolve().then(() => this.#restorer.putBack());
  }
}
