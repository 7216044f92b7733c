import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parse } from 'yaml';
import { root } from '../../scripts/setup/layout.js';
import { Groups } from './act/concurrency.js';
import { Run } from './act/run.js';
import { Runner } from './act/runner.js';
import { dispatchInputs, listensTo, readCommand } from './act/triggers.js';

const folder = '.github/workflows';

/** GitHub Actions for a repository: it runs the workflows that are committed there, with act as its runner. */
export class Actions {
  runs = [];
  #groups = new Groups();
  #errors = [];

  constructor(repo) {
    this.repo = repo;
    this.runner = new Runner(repo);
  }

  /** Starts the one workflow that listens to an event. `job` describes that, as for `repo.trigger`. */
  on(job = {}) {
    const record = this.repo.trigger(job);
    const { event, payload, ref, sha } = record;
    const branch = payload.pull_request?.base.ref ?? ref.replace('refs/heads/', '');
    const paths = this.repo.git('ls-tree', '--name-only', sha, `${folder}/`).split('\n');
    const listeners = paths
      .filter((path) => /\.ya?ml$/.test(path))
      .filter((path) => listensTo(this.#read(sha, path), { event, action: payload.action, branch }));
    if (listeners.length !== 1) throw new Error(`${event} starts ${listeners.length} workflows, not one.`);
    return this.start(record, listeners[0], this.#read(sha, listeners[0]));
  }

  /** "Run workflow". */
  async dispatch(file, given, { actor, branch = this.repo.github.defaultBranch } = {}) {
    this.repo.commitPending();
    const [path, ref] = [`${folder}/${file}`, `refs/heads/${branch}`];
    const workflow = this.#read(ref, path);
    const inputs = dispatchInputs(workflow, given);
    return this.start(this.repo.trigger({ event: 'workflow_dispatch', ref, actor, inputs }), path, workflow);
  }

  /** Does what a `gh workflow run` command does when `actor` pastes it into a shell. */
  async type(command, actor) {
    const { file, inputs, branch, repository = this.repo.github.repository } = readCommand(command);
    if (!`/${repository}`.endsWith(`/${this.repo.github.repository}`)) {
      throw new Error(`The command is for ${repository}.`);
    }
    return this.dispatch(file, inputs, { actor, branch });
  }

  /** Moves the clocks of GitHub and of later jobs on. */
  letPass(duration) {
    this.runner.letPass(duration);
  }

  async start(record, path, workflow, extra = {}) {
    Object.assign(record, { path, workflow: workflow.name ?? path });
    const load = (uses) => {
      if (!uses.startsWith(`./${folder}/`)) throw new Error(`Only a local workflow can be called: ${uses}.`);
      return this.#read(record.sha, uses.slice(2));
    };
    const run = new Run(workflow, {
      ...{ runner: this.runner, groups: this.#groups, run: record, load, extra },
      ...{ fail: (error) => this.#errors.push(error), settle: () => this.#settle() },
    });
    this.runs.push(run);
    await this.#settle();
    return run;
  }

  #read(revision, path) {
    return parse(this.repo.git('show', `${revision}:${path}`));
  }

  async #settle() {
    await this.runner.idle();
    if (this.#errors.length > 0) throw this.#errors.shift();
  }
}

/**
 * Runs one workflow file to its end, with the repository's key, and with `bob` approving the environments in
 * `approve`. `options` also takes those of `repo.trigger`. `jobs` has the legs of each job as one.
 */
export async function runWorkflow(repo, file, options = {}) {
  const { secrets, vars, env, approve = ['production'] } = options;
  const workflow = parse(readFileSync(resolve(root, file), 'utf8'));
  const inputs = options.event === 'workflow_dispatch' ? dispatchInputs(workflow, options.inputs) : undefined;
  const record = repo.trigger({ ...options, inputs });
  const run = await new Actions(repo).start(record, `${folder}/${basename(file)}`, workflow, {
    secrets: { TFSEAL_KEY: repo.key, ...secrets },
    vars: { TFSEAL_RECIPIENT: repo.recipient, ...vars },
    env,
  });
  const next = () => run.waiting.find((environment) => approve.includes(environment));
  while (next()) await run.approve(next());

  const jobs = Object.entries(Object.groupBy(run.jobs, ({ id }) => id)).map(([id, legs]) => [
    id,
    {
      result: (legs.find(({ result }) => result !== 'success') ?? legs[0]).result,
      log: legs.map(({ log }) => log).join(''),
      outputs: Object.assign({}, ...legs.map(({ outputs }) => outputs)),
    },
  ]);
  const exitCode = ['success', 'skipped'].includes(run.status) ? 0 : 1;
  return { exitCode, run: record, jobs: Object.fromEntries(jobs), log: run.log };
}
