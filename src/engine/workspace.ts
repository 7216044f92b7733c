import type { CommonEvent } from '../base/events.js';
import type { Wants } from '../base/locks.js';
import type { Refusal } from '../base/refusal.js';
import type { Plan } from '../changes/model.js';
import type { HookName } from '../config/file.js';
import type { InputScope } from '../seal/archive.js';
import type { Origin, StateVersion } from '../seal/manifest.js';
import type { Unpacked } from '../seal/pack.js';
import type { ResourceOutcome } from './apply.js';
import type { SavedPlan } from './plan.js';
import type { Rescue } from './rescue.js';

/** What a unit's `init` set up, beside the plan file, that can act at apply. Hashes are by module key and by path. */
export interface Evidence {
  /** The engine's version, if `Setting` could not tell it. */
  version?: string;
  workspace: string;
  backend: string;
  modules: Record<string, string>;
  outside: Record<string, string>;
  /** Named paths at which the plan found nothing, and this job has something. */
  appeared: string[];
  /** Credential files that the plan job had, and this one has not. */
  lacking: string[];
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
  state(): Promise<StateVersion>;
  /** Reads a plan file. That starts its providers. */
  show(file: string): Promise<Plan>;
  /** The ephemeral variables that the plan needs, and this job does not set. */
  unsetVariables(plan: Plan, unit: Pick<Unpacked, 'record' | 'facts'>): Promise<string[]>;
  plan(options: PlanOptions): Promise<SavedPlan>;
  /** Plans to read objects afresh. Gives nothing if it has proved that those which `saved` relies on are the same. */
  probe(saved: { file: string; plan: Plan }, args: string[]): Promise<Plan | undefined>;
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
  /** Missing if only `init` shows where the engine runs. */
  version?: string;
  /** Set if the job names one. */
  workspace?: string;
  /** What is on the disk for each tracked file that the plan read. */
  tracked: Record<string, string>;
}

/** The checkout and the tools of the job that applies. */
export interface Machine {
  platform: string;
  /** The checked-out commit of the workflow's own repository. `path` is that of any unit. */
  commitAt(path: string, origin: Origin): Promise<string | undefined>;
  /** What the checked-out commit holds in a scope. */
  listingOf(scope: InputScope): Promise<Record<string, string>>;
  /** Told of all the units of a seal, before any is looked at. */
  admit(units: readonly Unpacked[]): void;
  /** Nothing if the unit's directory is not here. */
  inspect(unit: Unpacked): Promise<Setting | undefined>;
  /** Puts the sealed files in place, and initialises the unit as it was for its plan. `slot` names a provider cache. */
  open(unit: Unpacked, slot?: number): Promise<Workspace>;
  /** Asked of a unit that is open. */
  evidence(unit: Unpacked): Promise<Evidence>;
  /** Puts the sealed files in place again, as a hook, a probe or another unit may have rewritten them. */
  restore(unit: Unpacked): Promise<void>;
  /** The directories that the unit needs while it runs, and the files that other units carry too. */
  wantsOf(unit: Unpacked): Wants;
}
