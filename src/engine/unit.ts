/** What running the engine for a unit takes. Paths are relative to the checkout, with forward slashes. */
export interface UnitSettings {
  readonly name: string;
  readonly path: string;
  readonly environment?: string;
  readonly workspace?: string;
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
