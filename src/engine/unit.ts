import type { EngineSettings } from '../config/engine-settings.js';

/** Tells apart the units that `tfseal.yml` makes of one directory: by the name of their entries, or by `environments`. */
export interface Variant {
  readonly name?: string;
  readonly environment?: string;
}

/** What a seal keeps of the engine's settings in the job that planned. */
export interface Planned {
  /** TF_DATA_DIR. */
  readonly dataDir?: string;
  /** The `-backend-config` and `-plugin-dir` that the environment gave to `init`. */
  readonly init: readonly string[];
  /** The `-var` and `-var-file` of the environment, and those of `plan-args`. */
  readonly variables: readonly string[];
  readonly overrides: readonly string[];
  /** A var file in JSON, with the plan's values of the variables that `init` may read. */
  readonly earlyValues?: string;
}

/** What running the engine for a unit takes. Paths are relative to the checkout, with forward slashes. */
export interface UnitSettings {
  readonly name: string;
  readonly path: string;
  readonly environment?: string;
  readonly workspace?: string;
  /** Set if it may share its directory and workspace with other units. It then needs a data directory of its own. */
  readonly variant?: Variant;
  readonly varFiles: readonly string[];
  readonly backendConfig: readonly string[];
  readonly initArgs: readonly string[];
  /** The `-var` and `-var-file` of `plan-args`. */
  readonly overrides?: readonly string[];
  /** What the running job's environment says. The unit's own `env` overrides it, variable by variable. Missing with no job. */
  readonly inherited?: EngineSettings;
  /** Where it has no `workspace` of its own: that of TF_WORKSPACE, or the one that an earlier step selected. */
  readonly activeWorkspace?: string;
  /** Set for a unit that comes out of a seal. */
  readonly planned?: Planned;
  readonly env: Readonly<Record<string, string>>;
  readonly hooks: Readonly<Record<string, readonly string[]>>;
  /** The files and directories that the unit reads. */
  readonly reads: readonly string[];
  /** The unit's own `ignore` globs. */
  readonly ignore: readonly string[];
}
