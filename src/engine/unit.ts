/** Tells apart the units that `tfseal.yml` makes of one directory: by the name of their entries, or by `environments`. */
export interface Variant {
  readonly name?: string;
  readonly environment?: string;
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
  readonly env: Readonly<Record<string, string>>;
  readonly hooks: Readonly<Record<string, readonly string[]>>;
  /** The files and directories that the unit reads. */
  readonly reads: readonly string[];
  /** The unit's own `ignore` globs. */
  readonly ignore: readonly string[];
}
