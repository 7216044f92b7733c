import { expect } from 'vitest';
import { Actions } from '../../support/act.js';

export const label = 'terraform/apply';

/** The people who use a repository. It counts what the pipeline asks of them. */
export class Team {
  #cost = { approvals: [], manualRuns: 0, refusals: [] };
  #counted = new Set();
  #branches = 0;

  constructor(repo) {
    Object.assign(this, { repo, github: repo.github, actions: new Actions(repo) });
    this.github.environments.clear();
  }

  /** Runs tfseal on the workstation of bob, who is an admin. */
  async tfseal(...args) {
    const { github, repo } = this;
    const env = {
      GH_TOKEN: github.personalToken('bob'),
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_REPOSITORY: github.repository,
    };
    const result = await repo.cli(args, { env: { ...env, ...this.actions.runner.clock } });
    expect(result.exitCode, result.output).toBe(0);
    return result;
  }

  /** `init` and `setup`. What they wrote is staged, and not edited. */
  async adopt(initFlags, setupFlags = []) {
    await this.tfseal('init', '--owner', 'acme', ...initFlags);
    await this.tfseal('setup', '--yes', ...setupFlags);
    this.repo.git('add', '.');
  }

  /** Opens a labelled pull request with `files`, and gives it with its `preview` run. */
  async propose(title, files, { user = 'alice', labels = [label] } = {}) {
    this.repo.git('switch', '--create', `change-${++this.#branches}`);
    this.repo.write(files);
    this.repo.commit(title, { author: user, committer: user });
    const pr = this.repo.openPull({ title, user, labels });
    const preview = await this.actions.on({ pr, actor: user });
    this.repo.switchTo('main');
    return Object.assign(pr, { preview });
  }

  /** Merges pull requests whose check is green in one push, and gives the run that this starts. */
  merge(...pulls) {
    for (const { preview } of pulls) expectStatus(preview, 'success');
    this.repo.mergeAll(pulls, { by: 'alice' });
    return this.actions.on({ actor: 'alice' });
  }

  /** Approves a pull request, and gives the run that this starts. */
  review(pr, user) {
    this.actions.letPass({ minutes: 1 });
    this.github.review(pr, user);
    return this.actions.on({ pr, event: 'pull_request_review', actor: user });
  }

  approve(run, environment, user = 'bob') {
    expect(run.waiting, run.log).toEqual([environment]);
    this.#cost.approvals.push(environment);
    return run.approve(environment, user);
  }

  runByHand(inputs) {
    this.#cost.manualRuns++;
    return this.actions.dispatch('tfseal-deploy.yml', inputs, { actor: 'alice' });
  }

  /** Pastes the one `gh workflow run` command that `text` gives. */
  paste(text, user = 'alice') {
    const commands = [...new Set(text.match(/gh workflow run [^`\n]*/g))];
    expect(commands, text).toHaveLength(1);
    this.#cost.manualRuns++;
    return this.actions.type(commands[0], user);
  }

  rerun(run, which) {
    this.#countRefusals();
    this.#cost.manualRuns++;
    return which === 'all' ? run.rerunAll() : run.rerunFailed();
  }

  /** What people can read on a pull request or an issue: its comments, without the hidden markers. */
  commentsOn({ number }) {
    return this.github.commentsOn(number).map(({ body }) => body.replace(/<!--.*?-->/gs, ''));
  }

  /** Each approval, manual run and failed job since the last call. `collect` repeats the failure of a leg. */
  takeCost() {
    this.#countRefusals();
    const cost = this.#cost;
    this.#cost = { approvals: [], manualRuns: 0, refusals: [] };
    return cost;
  }

  #countRefusals() {
    for (const run of this.actions.runs) {
      const failed = run.jobs.filter((job) => job.result === 'failure' && !this.#counted.has(job));
      for (const job of failed) this.#counted.add(job);
      const codes = failed.map(({ id, outputs }) => outputs['failure-reason'] || `${id} failed`);
      this.#cost.refusals.push(...new Set(codes));
    }
  }
}

export function expectStatus(run, status) {
  expect(run.status, run.log).toBe(status);
}

export const cost = (given) => ({ approvals: [], manualRuns: 0, refusals: [], ...given });
export const summariesOf = (run) => run.jobs.map(({ summary }) => summary).join('\n');
export const warningsOf = (run) => run.jobs.flatMap(({ warnings }) => warnings);
