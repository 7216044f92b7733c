import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { memo, once } from '../base/memo.js';
import { type Command, type Environment, type Finished, runProcess } from '../base/process.js';
import type { FailureCode } from '../base/refusal.js';
import { usualDataDir, withoutArguments } from '../config/engine-settings.js';
import type { Job } from '../config/job.js';
import { cleanPath, splitAssignment } from '../config/values.js';
import { secretsOfEnvironment } from '../secrets/environment.js';
import { fileOfFlag, type UnitFlags, withDefaults } from './arguments.js';
import type { Binary } from './binary.js';
import { backendFile, selectedIn, takeChoices } from './data-dir.js';
import { earlyVariables, varFileFlag, withFlags } from './early-variables.js';
import { engineFailure, reportsError } from './failure.js';
import { type Installed, installedAt, type Site } from './installed.js';
import { steering, upFrom } from './managers.js';
import { type Outputs, parseOutputs } from './outputs.js';
import { type Settled, settle } from './settled.js';
import type { UnitSettings } from './unit.js';

export type RunOptions = Partial<Pick<Command, 'env' | 'onLine' | 'finishing'>>;

export interface EngineSetup<Unit> {
  binary: Binary;
  unit: Unit;
  job: Job;
  /** The code for a command that fails with no better one. */
  failureCode: FailureCode;
  /** Fills in the placeholders of the unit's settings. */
  expand: (text: string) => string;
  /** Where hooks run, if that is not the unit's path. */
  home?: string;
}

/** One engine, set up for one unit. A kind of unit can change where it runs, and how it is started. */
export class Engine<Unit extends UnitSettings = UnitSettings> {
  readonly binary: Binary;
  readonly unit: Unit;
  readonly job: Job;
  readonly home: string;
  /** What the engine's own settings come to for this unit. */
  readonly settled: Settled;
  /** The job's environment with the unit's own. */
  protected readonly unitEnv: Environment;

  constructor(protected readonly setup: EngineSetup<Unit>) {
    const { binary, unit, job, expand, home = unit.path } = setup;
    this.binary = binary;
    this.unit = unit;
    this.job = job;
    this.home = resolve(job.root, home);
    const own = Object.fromEntries(Object.entries(unit.env).map(([name, value]) => [name, expand(value)]));
    job.redactor.add(secretsOfEnvironment(own));
    this.settled = settle(unit, own, job.root, this.home);
    this.unitEnv = { ...job.env, ...own, ...this.settled.env };
  }

  /** Where the engine runs. It is fixed only after `init`, and so is `env`. */
  get dir(): string {
    return this.home;
  }

  get env(): Environment {
    return this.unitEnv;
  }

  /** Whether its kind runs hooks of the user's around an apply. */
  get hasOwnHooks(): boolean {
    return false;
  }

  get dataDir(): string {
    return resolve(this.dir, this.env.TF_DATA_DIR ?? '');
  }

  get backendConfig(): string[] {
    return this.unit.backendConfig.map(this.setup.expand).map((line) => {
      const near = [this.unit.path, '.'].map((base) => resolve(this.job.root, base, cleanPath(line)));
      return (
        splitAssignment(line)?.join('=') ?? near.find((path) => existsSync(path)) ?? this.missingFile(line)
      );
    });
  }

  /** What `init` is given for a backend file that is not there. */
  protected missingFile(name: string): string {
    return name;
  }

  /** Where a path in one of the engine's flags or variables leads. The engine itself starts from `dir`. */
  protected pathOfFlag(path: string): string {
    return path;
  }

  get flags(): UnitFlags {
    return this.settled.flags;
  }

  #placed(flags: readonly string[]): string[] {
    return flags.map((flag) => {
      const [, name, path] = /^(-var-file=|-backend-config=(?!.*=))(.+)$/s.exec(flag) ?? [];
      return name && path ? name + this.pathOfFlag(path) : flag;
    });
  }

  /** All that the user gives to `init`, but for variables. */
  get initFlags(): string[] {
    const { before, after } = this.flags.init;
    const own = this.backendConfig.map((line) => `-backend-config=${line}`);
    return [...this.#placed(before), ...own, ...this.#placed(after)];
  }

  /** Every `-var` and `-var-file` of a plan, in the order in which the later wins. */
  variableFlags(variables: Iterable<[string, string]> = this.job.variables): string[] {
    const { before, after } = this.flags.variables;
    return [
      ...this.#placed(before),
      ...this.unit.varFiles.map((file) => `-var-file=${resolve(this.job.root, this.setup.expand(file))}`),
      ...[...variables].map(([name, value]) => `-var=${name}=${value}`),
      ...this.#placed(after),
    ];
  }

  /** Those, and the ones that the job which applies gives to `apply`. */
  get allVariableFlags(): string[] {
    return [...this.variableFlags(), ...this.#placed(this.flags.applyVariables)];
  }

  get varFiles(): string[] {
    return this.allVariableFlags
      .flatMap((flag) => fileOfFlag(flag) ?? [])
      .map((file) => resolve(this.dir, file));
  }

  async run(args: string[], options: RunOptions = {}): Promise<Finished> {
    const env = { ...withoutArguments(this.site.env), ...options.env };
    const command = { program: this.binary.path, args: await this.completed(args), cwd: this.dir, env };
    return runProcess({ ...options, ...command }, this.job);
  }

  /** The last step before the engine starts, when `dir` holds the code. */
  protected async completed(args: string[]): Promise<string[]> {
    if (args[0] === 'init') await this.prepareDataDir(this.dir);
    return withDefaults(withFlags(args, await this.earlyVariables(args)));
  }

  /** Done once, so that what a hook then sets up stays. */
  readonly prepareDataDir = memo(async (dir: string) => {
    const { source, dataDir } = this.settled;
    if (dataDir === usualDataDir) return;
    const from = resolve(dir, this.pathOfFlag(source ?? usualDataDir));
    if (source ?? existsSync(resolve(from, backendFile))) await takeChoices(from, resolve(dir, dataDir));
  });

  readonly #plannedValues = once(async () => {
    const text = this.unit.planned?.earlyValues;
    return text ? [await varFileFlag(this.job.scratch.path('early.tfvars.json'), text)] : [];
  });

  /** The variables that a command other than `plan` and `apply` needs. */
  async earlyVariables(args: readonly string[]): Promise<string[]> {
    const own = args[0] === 'init' ? this.#placed(this.flags.initVariables) : [];
    const flags = [...this.allVariableFlags, ...own, ...(await this.#plannedValues())];
    return earlyVariables(args, { dir: this.dir, release: await this.release(), flags });
  }

  /** Runs a command that has to succeed, and returns what it printed. */
  async read(args: string[], options: RunOptions = {}): Promise<string> {
    return this.succeeded(args[0] ?? '', await this.run(args, options));
  }

  workspaceName(): string {
    return this.env.TF_WORKSPACE || (selectedIn(this.dataDir) ?? 'default');
  }

  /** Asked afresh, as it has to be the very version that made a plan. */
  async version(): Promise<string> {
    return (await installedAt(this.binary, this.site, true)).printed;
  }

  /** What `can` and `takesVariables` ask about. Units for which a version manager would choose alike share one answer. */
  release(): Promise<Installed> {
    return installedAt(this.binary, this.site);
  }

  /** Where the engine is started, and with what. */
  get site(): Site {
    return { dir: this.dir, env: { ...this.env, ...this.steeringIn(this.dir) }, job: this.job };
  }

  /** Keeps a version manager to the unit's version in another directory. */
  steeringIn(dir: string): Environment {
    return steering(this.binary.tool, this.versionDirectories, dir, this.env);
  }

  /** Where its version file may be, nearest first. */
  protected get versionDirectories(): string[] {
    return upFrom(this.home);
  }

  async outputs(): Promise<Outputs> {
    return parseOutputs(await this.read(['output', '-json']), this.job.redactor);
  }

  /** What a command printed. It throws if the command failed. */
  succeeded(command: string, result: Finished): string {
    // Terraform 1.15 reports a var file that it cannot read, plans without it, and exits 0.
    if (result.ok && !(command === 'plan' && reportsError(result.stderr))) return result.stdout;
    this.job.cancellation.assertRunning();
    throw engineFailure(this, command, result.stderr.trim() || result.stdout.trim(), this.setup.failureCode);
  }
}
