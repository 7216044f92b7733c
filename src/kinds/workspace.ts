import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import { sha256Of } from '../base/digest.js';
import { isUnder, lockFileName } from '../base/paths.js';
import type { Environment } from '../base/process.js';
import type { Plan } from '../changes/model.js';
import type { HookName } from '../config/file.js';
import { applySaved } from '../engine/applied.js';
import { backendCredentials } from '../engine/backend-credentials.js';
import { can } from '../engine/capabilities.js';
import { Engine } from '../engine/engine.js';
import { unsetVariables } from '../engine/ephemeral.js';
import { runHook } from '../engine/hooks.js';
import { initialise, type InitOptions } from '../engine/init.js';
import { upFrom } from '../engine/managers.js';
import { installedModules, type Modules } from '../engine/modules.js';
import type { Outputs } from '../engine/outputs.js';
import {
  learnVariables,
  makePlan,
  type SavedPlan,
  showPlan,
  variableArguments,
  withSavedVariables,
} from '../engine/plan.js';
import { probeObjects } from '../engine/probe.js';
import { currentState } from '../engine/state.js';
import type { Applied, ApplyOptions, PlanOptions, Workspace } from '../engine/workspace.js';
import type { UnitRecord } from '../seal/archive.js';
import type { StateVersion } from '../seal/manifest.js';
import type { Unpacked } from '../seal/pack.js';
import { versionDirectoriesOf } from './assembled.js';
import type { Link, Unit } from './unit.js';

/** The links that running a unit has shown, and whether it read a unit that was not among its `visits`. */
export interface Revealed {
  links: Link[];
  strayed: boolean;
}

/** A root module that the engine runs as it stands. Other kinds override what they do otherwise. */
export class UnitWorkspace<Own extends Unit = Unit> extends Engine<Own> implements Workspace {
  /** The names of its ephemeral variables, known after `initialise`. */
  ephemeral: string[] = [];
  /** Whether the kind feeds the engine other units' outputs as variables. It then cannot start before those exist. */
  readonly isFed: boolean = false;

  /** The flags by which the kind's own config made the last plan another kind of plan, such as `-target`. */
  addedMode: string[] = [];

  /** A directory of the checkout that holds its code. */
  get source(): string {
    return this.unit.path;
  }

  /** Where the blocks of its plan are written. */
  get codeDirectory(): string {
    return this.dir;
  }

  /** The kind's own copy of the code, if that lies at another path in each checkout, and the files that it adds there. */
  get copy(): { path: string; isOwn: (name: string) => boolean } | undefined {
    return undefined;
  }

  protected override get versionDirectories(): string[] {
    const { root } = this.job;
    return [...versionDirectoriesOf(this.unit).map((path) => resolve(root, path)), ...upFrom(root).slice(1)];
  }

  /** Where the engine finds the code that a directory of the checkout gives the unit. */
  placeOf(directory: string): string {
    return join(this.job.root, directory);
  }

  /** Runs `init`, with all secrets known that it may print. Returns the names of the backend's credentials. */
  async initialise({ slot, isLocked = false }: { slot?: number; isLocked?: boolean }): Promise<string[]> {
    await this.release();
    this.ephemeral = await learnVariables(this);
    const credentials = await backendCredentials(this);
    this.job.redactor.add([...credentials.values()].flat());
    await this.init({
      slot,
      lockfile: isLocked && existsSync(join(this.dir, lockFileName)) ? 'readonly' : undefined,
    });
    // Only now are the code and its inputs there.
    if (this.isFed) this.ephemeral = await learnVariables(this);
    return [...credentials.keys()];
  }

  init(options: InitOptions): Promise<void> {
    return initialise(this, options);
  }

  modules(): Promise<Modules> {
    return installedModules(this);
  }

  override get hasOwnHooks(): boolean {
    return this.unit.wrapping?.runsHooks === true;
  }

  /** Stands in a seal for a copy that lies outside the checkout. */
  get sealedCopy(): string | undefined {
    const path = this.copy?.path;
    return path && isAbsolute(path) ? `.tfseal/copy-${sha256Of(this.unit.name).slice(0, 8)}` : path;
  }

  /** The path here of each sealed file. */
  placesOf({ copy: then }: Pick<UnitRecord, 'copy'>): (sealed: string) => string {
    const now = this.copy?.path;
    return (path) => (then && now && isUnder(then, path) ? now + path.slice(then.length) : path);
  }

  state(): Promise<StateVersion> {
    return currentState(this);
  }

  async show(file: string): Promise<Plan> {
    return (await showPlan(this, file)).plan;
  }

  /** Whether something runs just before the apply that may still set a variable or write a credential. */
  mayPrepare(destroys: boolean): boolean {
    return this.isFed || (destroys ? 'before-destroy' : 'before-apply') in this.unit.hooks;
  }

  async unsetVariables(plan: Plan, { record, facts }: Pick<Unpacked, 'record' | 'facts'>): Promise<string[]> {
    const insisted =
      can(await this.release(), 'insistsOnEphemeral') && !this.mayPrepare(facts.destroy)
        ? record.ephemeral
        : [];
    return unsetVariables(this, plan, this.ephemeral, insisted);
  }

  /** The environment of its `plan`, and the arguments that its kind puts before tfseal's own. */
  addedToPlan(): Promise<{ env: Environment; args: string[] }> {
    return Promise.resolve({ env: this.env, args: [] });
  }

  async plan({ args, like, file }: PlanOptions): Promise<SavedPlan> {
    const planFile = file ?? this.job.scratch.path('tfplan');
    const run = (variables: string[]) => makePlan(this, planFile, [...variables, ...args]);
    try {
      if (!like) return await run(await variableArguments(this));
      return await withSavedVariables(this, like, this.ephemeral, Object.keys(like.variables), run);
    } finally {
      if (!file) await rm(planFile, { force: true });
    }
  }

  probe(saved: { file: string; plan: Plan }, args: string[]): Promise<Plan | undefined> {
    const names = Object.keys(saved.plan.variables);
    return withSavedVariables(this, saved.plan, this.ephemeral, names, (variables) =>
      probeObjects(this, saved, [...variables, ...args]),
    );
  }

  async hook(name: HookName): Promise<void> {
    if (name === 'before-plan' && name in this.unit.hooks) await this.prepareDataDir(this.dir);
    return runHook(this, name);
  }

  apply(saved: { file: string; plan: Plan }, options: ApplyOptions): Promise<Applied> {
    return applySaved(this, saved, this.ephemeral, options);
  }

  /** Reads its outputs for another unit, beside which it may be running itself. */
  outputsForReader({ isInitialised }: { isInitialised: boolean }): Promise<Outputs> {
    return this.job.locks.hold({ uses: [this.home] }, async () => {
      if (!isInitialised) await this.init({});
      return this.outputs();
    });
  }

  /** The real outputs that it was last fed, by the directory of the upstream. Each config there may have its own. */
  fedOutputs(): Map<string, Outputs[]> {
    return new Map();
  }

  /** Makes `answer` give the outputs that it is fed, as `output -json` prints them. */
  feedFrom?(answer: (directory: string, real: Outputs) => string): void;

  /** A hash of each output that it was fed. Given the directory of each upstream, only of those that `links` read. */
  hashFedOutputs?(links: readonly Link[], pathOf?: (name: string) => string): Record<string, string>;

  readonly movedOutputs: Workspace['movedOutputs'] = () => Promise.resolve([]);

  /** Asked after a plan, also one that failed. `namesAt` gives the units in a directory. */
  revealedLinks?(namesAt: (directory: string) => string[], failed: boolean): Promise<Revealed>;
}
