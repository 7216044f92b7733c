import { existsSync, realpathSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { relativeTo } from '../base/paths.js';
import { type Command, type Environment, type Finished, runProcess } from '../base/process.js';
import { type FailureCode, Refusal } from '../base/refusal.js';
import { readTextIfPresent } from '../base/text.js';
import type { Job } from '../config/job.js';
import { cleanPath, splitAssignment } from '../config/values.js';
import { assemble } from '../kinds/accounts/assemble.js';
import { expand } from '../kinds/configure.js';
import { Terragrunt } from '../kinds/terragrunt/runner.js';
import type { Unit } from '../kinds/unit.js';
import { secretsOfEnvironment } from '../secrets/collect.js';
import type { Binary } from './binary.js';
import { engineFailure, reportsError } from './failure.js';
import { type Outputs, parseOutputs } from './outputs.js';

export const lockFileName = '.terraform.lock.hcl';

type RunOptions = Partial<Pick<Command, 'env' | 'onLine' | 'finishing'>>;

/** The work directories that each job has built. A second copy would undo what `init` did to the lock file. */
const assembled = new WeakMap<Job['scratch'], Set<string>>();

/** One engine, set up for one unit. */
export class Engine {
  /** The unit's directory. In the accounts layout, its work directory. */
  readonly home: string;
  readonly terragrunt?: Terragrunt;
  readonly #env: Environment;

  constructor(
    readonly binary: Binary,
    readonly unit: Unit,
    readonly job: Job,
    /** The code for a command that fails with no better one. */
    private readonly failureCode: FailureCode,
  ) {
    this.home = resolve(job.settings.root, unit.assembly?.directory ?? unit.path);
    const built = assembled.get(job.scratch) ?? new Set();
    if (unit.assembly && !built.has(this.home)) {
      assemble(job.settings.root, unit.assembly, failureCode);
      assembled.set(job.scratch, built.add(this.home));
    }
    if (unit.kind === 'terragrunt') this.terragrunt = new Terragrunt(binary, job, unit);
    const own = Object.fromEntries(
      Object.entries(unit.env).map(([name, value]) => [name, expand(value, unit, job.env)]),
    );
    job.redactor.add(secretsOfEnvironment(own));
    this.#env = {
      ...job.env,
      ...own,
      // These are folded into the plan's arguments, and must not reach a probe or the apply.
      TF_CLI_ARGS: undefined,
      TF_CLI_ARGS_plan: undefined,
      TF_CLI_ARGS_apply: undefined,
      TF_CLI_ARGS_show: undefined,
      // Relative, because `path.module` of a downloaded module starts with it and ends up in the plan.
      TF_DATA_DIR: unit.workspace
        ? `.terraform/workspaces/${encodeURIComponent(unit.workspace)}`
        : '.terraform',
      ...(unit.workspace && { TF_WORKSPACE: unit.workspace }),
    };
  }

  /** Where the engine runs. For a Terragrunt unit, that is known only after `init`. */
  get dir(): string {
    const { root } = this.job.settings;
    const cwd = this.terragrunt?.own?.cwd;
    return cwd ? resolve(root, relativeTo(realpathSync(root), cwd) ?? cwd) : this.home;
  }

  /** After `init`, this includes what Terragrunt adds: its inputs, and the role that it assumed. */
  get env(): Environment {
    return this.terragrunt?.own?.env ?? this.#env;
  }

  get dataDir(): string {
    return join(this.dir, this.env.TF_DATA_DIR ?? '');
  }

  get backendConfig(): string[] {
    return this.unit.backendConfig.map((line) => {
      const expanded = expand(line, this.unit, this.job.env);
      const near = [this.unit.path, '.'].map((base) =>
        resolve(this.job.settings.root, base, cleanPath(expanded)),
      );
      // In a work directory the bare name would find the source's file, and with it the source's state.
      const missing = (this.unit.assembly && near[0]) ?? expanded;
      return splitAssignment(expanded)?.join('=') ?? near.find((path) => existsSync(path)) ?? missing;
    });
  }

  get varFiles(): string[] {
    return this.unit.varFiles.map((file) =>
      resolve(this.job.settings.root, expand(file, this.unit, this.job.env)),
    );
  }

  run(command: string[], options: RunOptions = {}): Promise<Finished> {
    const args = this.#withEarlyVariables(command);
    if (this.terragrunt && ['init', 'plan', 'apply'].includes(args[0] ?? '')) {
      return this.terragrunt.run({ ...options, args, cwd: this.home, env: this.#env }, options.env ?? {});
    }
    const env = { ...this.env, ...options.env };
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

  async workspace(): Promise<string> {
    const selected = this.env.TF_WORKSPACE || (await readTextIfPresent(join(this.dataDir, 'environment')));
    return selected?.trim() || 'default';
  }

  async version(): Promise<string> {
    const printed: unknown = JSON.parse(await this.read(['version', '-json']));
    return z.object({ terraform_version: z.string() }).parse(printed).terraform_version;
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
    throw engineFailure(this, command, result.stderr.trim() || result.stdout.trim(), this.failureCode);
  }
}
