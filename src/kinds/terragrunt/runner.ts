import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, type Environment, type Finished, runProcess } from '../../base/process.js';
import { messageOf } from '../../base/refusal.js';
import type { Job } from '../../config/job.js';
import { credentialsAmong } from '../../engine/backend-credentials.js';
import type { Binary } from '../../engine/binary.js';
import { askingOnce, bannerIn } from '../../engine/installed.js';
import { steering, upFrom } from '../../engine/managers.js';
import type { TerragruntUnit } from '../unit.js';
import { CacheOwners } from './cache.js';
import { keepingProviders, type Started } from './call-flags.js';
import { ConfigTexts } from './config-texts.js';
import { debugFlags, type Log, readLog } from './log.js';
import { terragruntAt } from './program.js';
import { Readings } from './readings.js';
import { type Call, openRelay } from './relay.js';

/** Marks the call that tfseal asked for, among those that Terragrunt makes for its own ends. */
const ownMark = '-tfseal-own';

const plain = ['--non-interactive', '--no-color', '--no-tips', '--log-format=bare'];
const quiet = ['--log-level=warn'];
const fixed: Environment = {
  TG_DOWNLOAD_DIR: undefined,
  TERRAGRUNT_DOWNLOAD: undefined,
  TERRAGRUNT_DOWNLOAD_DIR: undefined,
  TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: undefined,
  // Outputs that Terragrunt takes from a state file by itself pass no relay, so nothing would check them.
  TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
};
const succeeded: Finished = { ok: true, exitCode: 0, stdout: '', stderr: '' };
const refused: Finished = { ...succeeded, ok: false, exitCode: 1 };
const logSetting = /^(TG|TERRAGRUNT)_(LOG_|(TF_)?JSON_LOG|DISABLE_LOG_)/;
const isVersionCall = ({ args: [verb = ''] }: Call) => /^-*version$/.test(verb);

/** What the last `init` or `plan` read. */
export interface Observation {
  log: Log;
  texts: ConfigTexts;
  /** The directories whose outputs passed the relay. */
  read: string[];
}

const versionOnce = askingOnce<Finished>();

/**
 * Runs commands through Terragrunt, with a relay in place of the engine. Terragrunt keeps its inputs, hooks and
 * generated files, while tfseal starts the engine itself: the output is free of hooks' text, a cancel reaches
 * the engine at once and only once, and what is read from dependencies is seen.
 */
export class Terragrunt {
  /** Where, and with what, Terragrunt last ran the engine. */
  own?: Call;
  observation?: Observation;
  /** Set while a plan is applied: no `init`, also none that Terragrunt adds, may then upgrade. */
  keepsProviders = false;
  readonly readings: Readings;
  readonly #owners: CacheOwners;
  /** Each is held until its outputs are read, so that no other reader writes there meanwhile. */
  readonly #rewrites: string[];
  readonly #name: string;
  readonly #absent: readonly string[];
  #last?: Pick<Command, 'args' | 'cwd' | 'env'>;

  constructor(
    private readonly binary: Binary,
    private readonly job: Job,
    { name, visits = [], rewrites = [], absent = [] }: TerragruntUnit,
    /** The arguments for a call that Terragrunt makes for its own ends. */
    private readonly argumentsOf: (call: Call) => Promise<string[]>,
  ) {
    this.#name = name;
    this.#absent = absent;
    this.#owners = new CacheOwners(job.root, visits);
    this.readings = new Readings(job, this.#owners);
    this.#rewrites = rewrites.map((path) => resolve(job.root, path));
  }

  /** `complete` makes the engine's command from Terragrunt's call. */
  async run(
    command: Omit<Command, 'program'>,
    overrides: Environment,
    complete: (call: Started) => Promise<Started>,
  ): Promise<Finished> {
    const { job, binary } = this;
    const [verb = '', ...rest] = command.args;
    let engine: Promise<Finished> | undefined;

    const answer = async (call: Call) => {
      if (!call.args.includes(ownMark)) return this.#passOn(call);
      this.own = call;
      const { args, env } = await complete({
        ...call,
        env: this.#envOf(call),
        args: call.args.filter((arg) => arg !== ownMark),
      });
      const start = () =>
        runProcess(
          { ...command, program: binary.path, args, cwd: call.cwd, env: { ...env, ...overrides } },
          job,
        );
      // A `retry` block must not apply a plan again.
      engine = verb === 'apply' && engine ? engine : start();
      return { ...(await engine), stdout: '' };
    };
    const args = ['run', '--tf-forward-stdout', '--', verb, ownMark, ...rest];
    this.#last = { args, cwd: command.cwd, env: command.env };
    const wrapped = { ...this.#last, env: { ...command.env, ...overrides } };
    const running = verb === 'apply' ? this.#start(wrapped, answer) : this.#observe(wrapped, answer);
    const wrapper = await running.catch((error: unknown) => {
      // What the engine did has to be told, whatever went wrong after it.
      if (!engine) throw error;
      return { ...refused, stderr: messageOf(error) };
    });

    const result = await engine;
    if (!result) {
      return {
        ...wrapper,
        ok: false,
        stderr:
          wrapper.stderr ||
          'Terragrunt did not run the engine. An `exclude` block with `no_run` may cover this command in this job.',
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
    if (!this.#last) return undefined;
    const answer = async (call: Call) => (call.args.includes(ownMark) ? succeeded : this.#passOn(call));
    return this.#start({ ...this.#last, args: ['run', '--', verb, ownMark] }, answer);
  }

  /** How Terragrunt would start the engine for a command. The engine is not started. */
  async callFor(verb: string): Promise<Call | undefined> {
    if (!this.#last) return undefined;
    const calls: Call[] = [];
    const answer = async (call: Call) => {
      if (!call.args.includes(ownMark)) return this.#passOn(call);
      calls.push(call);
      return refused;
    };
    await this.#start({ ...this.#last, args: ['run', '--', verb, ownMark] }, answer);
    return calls[0];
  }

  /**
   * Repeats the last command on another config, up to its call of the relay with `mark`, and returns the argument
   * after that. It gets the outputs that the command got, so no engine runs.
   */
  async evaluate(config: string, mark: string, env: Environment): Promise<string | undefined> {
    if (!this.#last) return undefined;
    const said: string[] = [];
    const answer = async (call: Call) => {
      const [first = '', ...rest] = call.args;
      if (first === mark) said.push(...rest);
      if (first === mark || rest.includes(ownMark)) return refused;
      if (isVersionCall(call)) return this.#ask(call);
      if (first !== 'output') return succeeded;
      return this.readings.earlierAnswer(call) ?? refused;
    };
    const args = this.#last.args.toSpliced(1, 0, '--config', config);
    await this.#start({ ...this.#last, args, env: { ...this.#last.env, ...env } }, answer);
    return said[0];
  }

  /** Runs a command with its debug log on. Only the warnings and errors in that are returned. */
  async #observe(command: Omit<Command, 'program'>, answer: (call: Call) => Promise<Finished>) {
    const [home, root] = [realpathSync(command.cwd), realpathSync(this.job.root)];
    const likely = this.#absent.map((path) => resolve(root, path));
    const texts = new ConfigTexts(home, this.observation?.log, likely);
    const settings = Object.keys(command.env).filter((name) => logSetting.test(name));
    const env = { ...command.env, ...Object.fromEntries(settings.map((name) => [name, undefined])) };
    const watching = (call: Call) => {
      if (call.args[0] === 'output') texts.look();
      return answer(call);
    };
    const result = await this.#start({ ...command, env }, watching, debugFlags);
    const log = readLog(result.stderr, home);
    this.observation = { log, texts, read: [...this.readings.fresh] };
    if (!log.drowned) return { ...result, stderr: log.problems };
    const stderr = `A hook of ${log.drowned} printed \`{}\`, which Terragrunt took for its outputs. Make that hook print nothing on \`output\`, as with \`suppress_stdout\`.`;
    return { ...result, ok: false, stderr };
  }

  async #start(
    { args, cwd, env }: Omit<Command, 'program'>,
    answer: (call: Call) => Promise<Finished>,
    logging = quiet,
  ): Promise<Finished> {
    const { path: program } = await terragruntAt({ dir: cwd, env, job: this.job });
    this.readings.fresh.clear();
    return this.job.locks.hold({ uses: this.#rewrites }, async (release) => {
      const relay = await openRelay(this.job.scratch.directory('relay'), async (call) => {
        // When a call fails, Terragrunt prints its arguments.
        this.job.redactor.add(await credentialsAmong(call.args));
        if (call.args.includes(ownMark)) release(this.#rewrites);
        const result = await answer(this.keepsProviders ? keepingProviders(call) : call);
        if (call.args[0] === 'output') release([resolve(this.job.root, this.#owners.of(call.cwd))]);
        return result;
      });
      const flagged = args.toSpliced(1, 0, '--tf-path', relay.program, ...plain, ...logging);
      // Its log and its cache would otherwise go by the way through a link.
      const PWD = realpathSync(cwd);
      return runProcess(
        { program, args: flagged, cwd: PWD, env: { ...env, ...relay.env, ...fixed, PWD } },
        this.job,
      ).finally(relay.close);
    });
  }

  /** A call keeps to the version of the unit that it is for, wherever that unit's cache is. */
  #envOf({ cwd, env }: Call): Environment {
    const owner = resolve(realpathSync(this.job.root), this.#owners.of(cwd));
    return { ...env, ...steering(this.binary.tool, upFrom(owner), cwd, env) };
  }

  async #ask(call: Call): Promise<Finished> {
    const { job, binary } = this;
    const [{ args, cwd }, env] = [call, this.#envOf(call)];
    const run = async () =>
      runProcess({ program: binary.path, args: await this.argumentsOf(call), cwd, env }, job);
    if (isVersionCall(call)) {
      const result = await versionOnce(
        binary.tool,
        [binary.path, ...args].join(' '),
        { dir: cwd, env, job },
        run,
      );
      // Terragrunt reads the first line, whoever printed it.
      return { ...result, stdout: result.stdout.slice(bannerIn(result.stdout)?.index) };
    }
    // A dependency that the code does not show is not held, and two of its readers could initialise it at once.
    // This runs inside a hold on directories, so the call takes a lock of its own.
    return this.job.locks.hold({ uses: [`a call in ${cwd}`] }, run);
  }

  async #passOn(call: Call): Promise<Finished> {
    return this.readings.take(call, await this.#ask(call));
  }
}
