import { readFile, realpath, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  type Command,
  type Environment,
  type Finished,
  requireProgram,
  runProcess,
} from '../../base/process.js';
import { unlessMissing } from '../../base/text.js';
import type { Job } from '../../config/job.js';
import { credentialsAmong } from '../../engine/backend-credentials.js';
import type { Binary } from '../../engine/binary.js';
import { type Outputs, parseOutputs } from '../../engine/outputs.js';
import { locationOf, recordedBackend } from '../../engine/state-location.js';
import type { Unit } from '../unit.js';
import { CacheOwners } from './cache.js';
import { type Call, openRelay } from './relay.js';

/** Marks the call that tfseal asked for, among those that Terragrunt makes for its own ends. */
const ownMark = '-tfseal-own';

const plain = ['--non-interactive', '--no-color', '--no-tips'];
const quiet = ['--log-level=warn', '--log-format=bare'];
const verbose = ['--log-level=debug', '--log-format=json', '--log-show-abs-paths'];
const fixed: Environment = {
  TG_DOWNLOAD_DIR: undefined,
  TERRAGRUNT_DOWNLOAD: undefined,
  TERRAGRUNT_DOWNLOAD_DIR: undefined,
  TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: undefined,
  // Outputs that Terragrunt takes from a state file by itself pass no relay, so nothing would check them.
  TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
};
const succeeded: Finished = { ok: true, exitCode: 0, stdout: '', stderr: '' };
const keyOf = ({ cwd, args }: Call) => JSON.stringify([cwd, args]);

export interface DependencyReading {
  /** Tells it from those of other configs in the same directory. */
  state: string;
  outputs: Outputs;
}

const versions = new Map<string, Promise<Finished>>();

/**
 * Runs commands through Terragrunt, with a relay in place of the engine. Terragrunt keeps its inputs, hooks and
 * generated files, while tfseal starts the engine itself: the output is free of hooks' text, a cancel reaches
 * the engine at once and only once, and what is read from dependencies is seen.
 */
export class Terragrunt {
  /** Where, and with what, Terragrunt last ran the engine. */
  own?: Call;
  /** The real outputs that it last read, by the directory of the dependency. Each config there may have its own. */
  readonly dependencies = new Map<string, DependencyReading[]>();
  private readonly owners: CacheOwners;
  /** Gives the outputs that Terragrunt is told, in place of a dependency's real ones. */
  substitute?: (directory: string, real: Outputs) => string | undefined;
  readonly #answers = new Map<string, Finished>();
  /** The directories that the running command has read. */
  readonly #fresh = new Set<string>();
  /** Each is held until its outputs are read, so that no other reader writes there meanwhile. */
  readonly #rewrites: string[];
  readonly #name: string;
  #unit?: Pick<Command, 'cwd' | 'env'>;

  constructor(
    private readonly binary: Binary,
    private readonly job: Job,
    { name, visits = [], rewrites = [] }: Pick<Unit, 'name' | 'visits' | 'rewrites'>,
  ) {
    this.#name = name;
    this.owners = new CacheOwners(job.root, visits);
    this.#rewrites = rewrites.map((path) => resolve(job.root, path));
  }

  async run(command: Omit<Command, 'program'>, overrides: Environment): Promise<Finished> {
    const { job, binary } = this;
    this.#unit = { cwd: command.cwd, env: command.env };
    const [verb = '', ...rest] = command.args;
    let engine: Promise<Finished> | undefined;

    const answer = async (call: Call) => {
      if (!call.args.includes(ownMark)) return this.#passOn(call);
      this.own = call;
      const args = call.args.filter((arg) => arg !== ownMark);
      const start = () =>
        runProcess(
          { ...command, program: binary.path, args, cwd: call.cwd, env: { ...call.env, ...overrides } },
          job,
        );
      // A `retry` block must not apply a plan again.
      engine = verb === 'apply' && engine ? engine : start();
      return { ...(await engine), stdout: '' };
    };
    const args = ['run', '--tf-forward-stdout', '--', verb, ownMark, ...rest];
    const wrapper = await this.#start(
      { args, cwd: command.cwd, env: { ...command.env, ...overrides } },
      answer,
    );

    const result = await engine;
    if (!result) {
      return {
        ...wrapper,
        ok: false,
        stderr:
          wrapper.stderr ||
          'Terragrunt did not run the engine. If the unit has an `exclude` block, list it under `exclude` in tfseal.yml too.',
      };
    }
    job.log.hold(this.#name, `Terragrunt's hooks for ${verb}`, wrapper.stdout);
    return result.ok && !wrapper.ok ? { ...result, ok: false, stderr: wrapper.stderr } : result;
  }

  /**
   * Reads the dependencies of the unit that was last run, in a command that is not handed to the engine. Under any
   * other than those that made the plan, a config may read other things, or fail.
   */
  async readDependencies(verb: 'init' | 'plan'): Promise<Finished | undefined> {
    if (!this.#unit) return undefined;
    const answer = async (call: Call) => (call.args.includes(ownMark) ? succeeded : this.#passOn(call));
    return this.#start({ ...this.#unit, args: ['run', '--', verb, ownMark] }, answer);
  }

  /**
   * The config of the unit that was last run, as JSON with all evaluated, and the debug log of that, as JSON lines.
   * Both hold secrets. Nothing if Terragrunt cannot give them.
   */
  async render(): Promise<{ config: string; log: string } | undefined> {
    if (!this.#unit) return undefined;
    const out = this.job.scratch.path('rendered.json');
    const args = ['render', '--format', 'json', '--write', '--out', out];
    // It gets the outputs that the plan got, and what is on record about those stays as it is.
    const answer = async (call: Call) => this.#answers.get(keyOf(call)) ?? this.#ask(call);
    try {
      const settings = Object.keys(this.#unit.env).filter((name) => /^(TG|TERRAGRUNT)_LOG_/.test(name));
      const env = { ...this.#unit.env, ...Object.fromEntries(settings.map((name) => [name, undefined])) };
      const { ok, stderr } = await this.#start({ ...this.#unit, args, env }, answer, verbose);
      const config = ok ? await readFile(out, 'utf8').catch(unlessMissing) : undefined;
      return config === undefined ? undefined : { config, log: stderr };
    } finally {
      await rm(out, { force: true });
    }
  }

  async #start(
    { args, cwd, env }: Omit<Command, 'program'>,
    answer: (call: Call) => Promise<Finished>,
    logging = quiet,
  ): Promise<Finished> {
    const program = await requireProgram('terragrunt', 'Install Terragrunt 1.0 or later first.');
    this.#fresh.clear();
    return this.job.locks.hold({ uses: this.#rewrites }, async (release) => {
      const relay = await openRelay(this.job.scratch.directory('relay'), async (call) => {
        // When a call fails, Terragrunt prints its arguments.
        this.job.redactor.add(await credentialsAmong(call.args));
        if (call.args.includes(ownMark)) release(this.#rewrites);
        const result = await answer(call);
        if (call.args[0] === 'output') release([resolve(this.job.root, this.owners.of(call.cwd))]);
        return result;
      });
      const flagged = args.toSpliced(1, 0, '--tf-path', relay.program, ...plain, ...logging);
      return runProcess(
        { program, args: flagged, cwd, env: { ...env, ...relay.env, ...fixed } },
        this.job,
      ).finally(relay.close);
    });
  }

  #ask({ args, cwd, env }: Call): Promise<Finished> {
    const run = () => runProcess({ program: this.binary.path, args, cwd, env }, this.job);
    if (/^-*version$/.test(args[0] ?? '')) {
      const key = [this.binary.path, ...args].join(' ');
      const known = versions.get(key) ?? run();
      versions.set(key, known);
      return known;
    }
    // A dependency that the code does not show is not held, and two of its readers could initialise it at once.
    // This runs inside a hold on directories, so the call takes a lock of its own.
    return this.job.locks.hold({ uses: [`a call in ${cwd}`] }, run);
  }

  #note(directory: string, real: DependencyReading): void {
    const readings = (this.#fresh.has(directory) && this.dependencies.get(directory)) || [];
    this.#fresh.add(directory);
    this.dependencies.set(directory, [...readings.filter((other) => !isDeepStrictEqual(other, real)), real]);
  }

  async #passOn(call: Call): Promise<Finished> {
    let result = await this.#ask(call);
    if (call.args[0] === 'output' && result.ok) {
      const directory = this.owners.of(call.cwd);
      const real = parseOutputs(result.stdout, this.job.redactor);
      const state = await stateReadBy(call, await realpath(this.job.root));
      this.#note(directory, { state, outputs: real });
      result = { ...result, stdout: this.substitute?.(directory, real) ?? result.stdout };
    }
    this.#answers.set(keyOf(call), result);
    return result;
  }
}

/** Tells apart the states that calls of the engine read, in the same way in every job. */
async function stateReadBy({ cwd, env }: Call, root: string): Promise<string> {
  const backend = await recordedBackend(resolve(cwd, env.TF_DATA_DIR ?? '.terraform'));
  const location = locationOf(backend, env).map((value) =>
    backend.type === 'local' && typeof value === 'string' ? value.replace(root, '') : value,
  );
  return JSON.stringify([backend.type, env.TF_WORKSPACE, location]);
}
