import type { CommonEvent } from '../base/events.js';
import type { Wants } from '../base/locks.js';
import type { Refusal } from '../base/refusal.js';
import type { Plan } from '../changes/model.js';
import type { HookName } from '../config/file.js';
import type { UnitRecord } from '../seal/archive.js';
import type { StateVersion } from '../seal/manifest.js';
import type { Unpacked } from '../seal/pack.js';
import type { ResourceOutcome } from './apply.js';
import type { SavedPlan } from './plan.js';
import type { Rescue } from './rescue.js';

/** What a unit's `init` set up, beside the plan file, that can act at apply. Hashes are by module key and by path. */
export interface Evidence {
  workspace: string;
  backend: string;
  modules: Record<string, string>;
  outside: Record<string, string | undefined>;
}

export interface PlanOptions {
  args: string[];
  /** An earlier plan, whose variables are used in place of this job's. */
  like?: Plan;
  /** Where the plan is saved. Without it, nothing is kept. */
  file?: string;
}

export interface Applied {
  resources: ResourceOutcome[];
  /** Those that are not sensitive. Missing if the new state could not be read. */
  outputs?: Record<string, unknown>;
  failure?: Refusal;
  /** Such as how to push a state that the backend did not take. */
  events: CommonEvent[];
}

export interface ApplyOptions {
  /** Told as soon as the engine has failed, before its state is read. */
  onFailure: () => void;
  rescue: Rescue;
}

/** One unit of any kind: assembled and initialised, with a fixed directory and environment. */
export interface Workspace {
  evidence(record: UnitRecord): Promise<Evidence>;
  state(): Promise<StateVersion>;
  /** Reads a plan file. That starts its providers. */
  show(file: string): Promise<Plan>;
  /** The ephemeral variables that the plan needs, and this job does not set. */
  unsetVariables(plan: Plan, unit: Pick<Unpacked, 'record' | 'facts'>): Promise<string[]>;
  plan(options: PlanOptions): Promise<SavedPlan>;
  /**
   * Those of the outputs that the kind fed to the plan which have other values now. `reread` says when to read
   * them again, and not go by the last command.
   */
  movedOutputs(planned: Record<string, string>, reread: 'never' | 'if-moved' | 'always'): Promise<string[]>;
  hook(name: HookName): Promise<void>;
  apply(saved: { file: string; plan: Plan }, options: ApplyOptions): Promise<Applied>;
}

/** What can be seen of a unit before `init`, which may fail or write if one of these is wrong. */
export interface Setting {
  version: string;
  /** Set if the job names one. */
  workspace?: string;
  /** The hash of each tracked input that differs from the commit. */
  edits: Record<string, string>;
}

/** The checkout and the tools of the job that applies. */
export interface Machine {
  platform: string;
  commitAt(path: string): Promise<string | undefined>;
  /** Nothing if the unit's directory is not here. */
  inspect(unit: Unpacked): Promise<Setting | undefined>;
  /** Puts the sealed files in place, and initialises the unit as it was for its plan. `slot` names a provider cache. */
  open(unit: Unpacked, slot?: number): Promise<Workspace>;
  /** Puts the sealed files in place again, as a hook, a probe or another unit may have rewritten them. */
  restore(unit: Unpacked): Promise<void>;
  /** The directories and files that the unit needs while it runs. */
  wantsOf(unit: Unpacked): Wants;
}
