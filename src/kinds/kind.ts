import type { ProcessHost } from '../base/process.js';
import type { Refusal } from '../base/refusal.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import type { EngineSetup } from '../engine/engine.js';
import type { Site } from '../engine/installed.js';
import type { Git } from '../git/git.js';
import type { Diff } from '../git/history.js';
import type { Checkout, SourceFile } from './code/checkout.js';
import type { Code, Trace } from './code/trace.js';
import type { Unit } from './unit.js';
import type { UnitWorkspace } from './workspace.js';

/** What `tfseal.yml` says about a directory being a unit. */
export type Standing = 'excluded' | 'named' | 'matched' | 'unlisted';

export interface Search {
  code: Code;
  config: Config;
  directories: string[];
  standingOf: (path: string) => Standing;
}

/** A unit that cannot be put together. With a `name`, it stands for units below it that are not known. */
export interface Broken {
  path: string;
  error: Refusal;
  name?: string;
  environment?: string;
}

/** What a kind sees in a checkout. */
export interface Finds {
  /** Asked of each directory that it claims, that has code and that is not excluded. */
  isUnit: (path: string) => boolean;
  /** Its units that no directory has to show. */
  laidOut?: string[];
  broken?: Broken[];
  warnings?: string[];
  /** Code that would give units after one more step. */
  unfinished?: { title: string; paths: string[]; remedy: string };
  /** How to make a unit, for a checkout that has none. */
  advice?: string;
}

/** What the units that were found take from other directories. */
export interface Uses {
  /** Modules, and files that are included or read. */
  parts: Set<string>;
  /** Directories that hold the targets of linked code files. */
  lenders: Set<string>;
}

/** Asks which of the wanted units their code leaves out of any of the engine's `commands`. */
export interface Omission {
  root: string;
  units: Unit[];
  isWanted: (unit: Unit) => boolean;
  commands: string[];
  host: ProcessHost;
}

export interface LeftOut {
  /** By the unit's name. */
  reasons: Map<string, string>;
  /** Set if that could not be told of some. */
  doubt?: Refusal;
}

/** The units that were generated at the base of a diff and no longer are, and the directories that were only copied. */
export interface Former {
  units: string[];
  wasTemplate: (path: string) => boolean;
}

/** All that tells one kind of unit from another. `registry.ts` lists them. */
export interface Kind<Own extends Unit = Unit> {
  name: Own['kind'];
  /** Whether a directory is this kind's to judge. */
  claims(checkout: Checkout, path: string, config: Config): boolean;
  /** Whether a file of that name is code of this kind. */
  isCode(name: string): boolean;
  find(search: Search): Finds;
  /** Whether a directory that looks like a unit is only a part of others. */
  isPart(code: Code, path: string, standing: Standing, uses: Uses): boolean;
  /** Follows what the unit's code refers to, and gives the unit with what only that tells. */
  trace(trace: Trace, unit: Own, request: SelectRequest): Own;
  open(setup: EngineSetup<Own>): UnitWorkspace;

  /** The program through which it runs the engine. `at` refuses one that is missing or too old. */
  wrapper?: { program: string; at: (site: Site) => Promise<{ version?: string }> };
  /** The path of the unit that a person means, where that takes more than a directory with code. It may refuse. */
  resolve?(code: Code, config: Config, given: string): string | undefined;
  /** Another name for a path, which is also the unit's, and its environment. */
  alias?(config: Config, path: string): { name: string; environment: string } | undefined;
  /** Whether an edit to this file selects no unit in a pull request. */
  isQuiet?(config: Config, path: string): boolean;
  /** Whether a directory that is no unit now was one, by its changed files as they were. Nothing if it cannot say. */
  wasUnit?(code: Code, path: string, files: SourceFile[], standing: Standing): boolean | undefined;
  /** Those of `paths` whose outputs the unit may have been fed, by the changed `.hcl` files as they were at the base. */
  fedBefore?(unit: Own, files: SourceFile[], paths: string[]): string[];
  leftOut?(omission: Omission): Promise<LeftOut>;
  /** Whether the unit may have left out those that it depends on, by the changed `.hcl` files as they were at the base. */
  mayHaveKeptOut?(unit: Own, files: SourceFile[]): boolean;
  generatedBefore?(code: Code, diff: Diff): Promise<Former | undefined>;
  /** Its `laidOut` units at the base of a diff, unless the diff cannot have changed them. */
  laidOutBefore?(code: Code, config: Config, git: Git, diff: Diff): Promise<string[] | undefined>;
}
