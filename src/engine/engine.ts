import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { lockFileName } from '../base/paths.js';
import { type Command, type Environment, type Finished, runProcess } from '../base/process.js';
import { type FailureCode, Refusal } from '../base/refusal.js';
import { readTextIfPresent } from '../base/text.js';
import type { Job } from '../config/job.js';
import { cleanPath, splitAssignment } from '../config/values.js';
import { secretsOfEnvironment } from '../secrets/environment.js';
import type { Binary } from './binary.js';
import { engineFailure, reportsError } from './failure.js';
import { type Installed, installedAt, type Site } from './installed.js';
import { steering, upFrom } from './managers.js';
import { type Outputs, parseOutputs } from './outputs.js';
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
    this.unitEnv = {
      ...job.env,
      ...own,
      // These are folded into the plan's arguments, and must not reach a probe or the apply.
      TF_CLI_ARGS: undefined,
      TF_CLI_ARGS_plan: undefined,
      TF_CLI_ARGS_apply: undefined,
      TF_CLI_ARGS_show: undefined,
      // Relative, because `path.module` of a downloaded module starts with it and ends up in the plan.
      TF_DATA_DIR: unit.variant
        ? `.terraform/units/${encodeURIComponent(unit.name)}`
        : unit.workspace
          ? `.terraform/workspaces/${encodeURIComponent(unit.workspace)}`
          : '.terraform',
      ...(unit.workspace && { TF_WORKSPACE: unit.workspace }),
    };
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
    return join(this.dir, this.env.TF_DATA_DIR ?? '');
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

  get varFiles(): string[] {
    return this.unit.varFiles.map((file) => resolve(this.job.root, this.setup.expand(file)));
  }

  run(command: string[], options: RunOptions = {}): Promise<Finished> {
    return this.start(this.#withEarlyVariables(command), options);
  }

  protected start(args: string[], options: RunOptions): Promise<Finished> {
    const env = { ...this.site.env, ...options.env };
    return runProcess({ ...options, program: this.binary.path, args, cwd: this.dir, env }, this.job);
  }

  /** Runs a command that has to succeed, and returns what it printed. */
  async read(args: string[], options: RunOptions = {}): Promise<string> {
    return this.#succeeded(args[0] ?? '', await this.run(args, options));
  }

  /** `slot` gives each concurrent `init` a provider cache of its own: the engines cannot share one safely. */
  async init({ slot, lockfile }: { slot?: number; lockfile?: 'readonly' }): Promise<void> {
    const { backendConfig } = this;
    const args = [
      ...['init', '-input=false', '-no-color'],
      ...(backendConfig.length > 0 ? ['-reconfigure'] : []),
      ...backendConfig.map((line) => `-backend-config=${line}`),
      ...this.unit.initArgs.filter((arg) => !lockfile || !/^--?(upgrade|lockfile=)/.test(arg)),
      ...(lockfile ? [`-lockfile=${lockfile}`] : []),
    ];
    const env = slot === undefined ? {} : await this.#cacheFor(slot);
    const { workspace } = this.unit;
    const unselected = { env: { ...env, TF_WORKSPACE: undefined } };
    // With some backends, `init` itself creates the workspace that it is given.
    if (workspace && this.job.readOnly && (await this.run(args, unselected)).ok) {
      const listed = await this.read(['workspace', 'list', '-no-color'], unselected);
      if (!listed.split(/\s+/).includes(workspace)) throw this.#noWorkspace(workspace);
    }
    const result = await this.run(args, { env });
    if (!result.ok && workspace && /workspace "[^"]*" does not exist/.test(result.stderr)) {
      if (this.job.readOnly) throw this.#noWorkspace(workspace);
      await this.read(args, unselected);
      await this.read(['workspace', 'new', '-no-color', workspace], unselected);
    } else {
      this.#succeeded('init', result);
    }
  }

  async workspaceName(): Promise<string> {
    const selected = this.env.TF_WORKSPACE || (await readTextIfPresent(join(this.dataDir, 'environment')));
    return selected?.trim() || 'default';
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

  /** OpenTofu needs variables before it plans too: for its backend, module sources and its own encryption. */
  #withEarlyVariables(args: string[]): string[] {
    const words = /^(init|show|output|state pull|workspace new|workspace list)( |$)/.exec(
      args.join(' '),
    )?.[1];
    if (this.binary.tool !== 'tofu' || !words) return args;
    const files = this.varFiles.filter((file) => existsSync(file)).map((file) => `-var-file=${file}`);
    return args.toSpliced(words.split(' ').length, 0, ...files);
  }

  async #cacheFor(slot: number): Promise<Environment> {
    const cache = join(this.env.TF_PLUGIN_CACHE_DIR || this.job.cacheDir, `tfseal-${slot}`);
    await mkdir(cache, { recursive: true });
    // With no lock file the engine would download the provider again for every unit.
    const unlocked = !existsSync(join(this.home, lockFileName));
    return {
      TF_PLUGIN_CACHE_DIR: cache,
      ...(unlocked && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
    };
  }

  #noWorkspace(workspace: string): Refusal {
    return new Refusal('plan-failed', `The workspace ${workspace} of ${this.unit.path} does not exist.`, {
      remedy: 'Plan and apply the unit, or set `drift: false` for it.',
    });
  }

  #succeeded(command: string, result: Finished): string {
    // Terraform 1.15 reports a var file that it cannot read, plans without it, and exits 0.
    if (result.ok && !(command === 'plan' && reportsError(result.stderr))) return result.stdout;
    this.job.cancellation.assertRunning();
    throw engineFailure(this, command, result.stderr.trim() || result.stdout.trim(), this.setup.failureCode);
  }
}
