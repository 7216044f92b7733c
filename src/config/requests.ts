import type { EngineSettings } from './engine-settings.js';
import type { Config } from './file.js';
import type { Outside } from './outside.js';
import type { CheckName, Tool } from './values.js';

/** Which units a command is about, and what it gives them beside `tfseal.yml`. */
export interface SelectRequest {
  root: string;
  config: Config;
  configPath?: string;
  /** The units that were named. Empty if they are to be found. */
  directories: string[];
  /** Globs on the names of units. Empty for all. */
  units: string[];
  environment?: string;
  workspace?: string;
  since?: string;
  varFiles: string[];
  backendConfig: string[];
  initArgs: string[];
  /** The `-var` and `-var-file` of `plan-args`. */
  overrides: string[];
  inherited: EngineSettings;
  variables: string[];
  vars: Record<string, string>;
  outside: Outside[];
  /** Whether the plans are to destroy. */
  destroys?: boolean;
}

/** How each unit is planned. */
export interface UnitRequest {
  /** The command line of the plan, without variables. A unit's engine puts the flags of its environment before it. */
  args: string[];
  checks: CheckName[];
  /** Whether a state inside the checkout is refused, as it would go with the job. */
  needsLastingState: boolean;
  /** Set for the preview of code that is not merged. It must not hold up an apply, so it takes no state lock. */
  isProposal?: boolean;
}

export interface PlanRequest extends UnitRequest {
  environment?: string;
  /** False for a plan that is only reported. */
  seals: boolean;
  recipients: string[];
  maxAgeMinutes: number;
  /** The addresses that may be destroyed although they hold data. */
  waiver?: { addresses: string[]; reason: string };
  /** Why the run was started, for the ledger. */
  reason?: string;
  outside: Outside[];
}

export interface ApplyRequest {
  /** The hash of the reviewed seal. */
  sha256: string;
  root: string;
  tool?: Tool;
  environment?: string;
  /** Globs on the names of units. Empty for all. */
  units: string[];
  /** It can only tighten the seal's own limit. */
  maxAgeMinutes: number;
  reality: { check: boolean; ignore: string[] };
  /** Whether each unit is planned once more, to see that nothing is left. */
  verify: boolean;
  concurrency: number;
  /** For `init`: added to the plan's, and in place of the plan's. */
  backendConfig: string[];
  initArgs?: string[];
  inherited: EngineSettings;
}

export interface DriftRequest extends UnitRequest {
  select: SelectRequest;
}

export interface SyncRequest {
  check: DriftRequest;
  plan: PlanRequest;
  apply: Omit<ApplyRequest, 'sha256'>;
}

export interface DoctorRequest {
  select: SelectRequest;
  checks: CheckName[];
  recipients: string[];
}
