/** The environments of one run: who waits for which, and the deployments that GitHub makes for its jobs. */
export class Gates {
  #waiting = new Set();

  constructor(runner, run) {
    Object.assign(this, { runner, run, github: runner.repo.github });
  }

  /** The environments that a person is being asked about. */
  get waiting() {
    return [...new Set([...this.#waiting].map(({ name }) => name))];
  }

  /** One answer counts for all jobs that wait for the environment now, and for no later one. */
  review(name, user, state) {
    const { github, run } = this;
    if (!this.waiting.includes(name)) throw new Error(`No job of this run waits for ${name}.`);
    if (!github.mayApprove(user, name, { actor: run.triggeringActor ?? run.actor })) {
      throw new Error(`GitHub does not let ${user} review ${name} in this run.`);
    }
    github.approve(run, name, { user, state });
    for (const gate of this.#waiting) if (gate.name === name) gate.resolve(state);
  }

  /** "Start all waiting jobs". GitHub does not say what the run's approvals then hold; here they gain nothing. */
  bypass(name, user) {
    const { github } = this;
    if (!this.waiting.includes(name)) throw new Error(`No job of this run waits for ${name}.`);
    if (github.roleOf(user) !== 'admin' || !github.useEnvironment(name).adminsBypass) {
      throw new Error(`GitHub does not let ${user} bypass the rules of ${name}.`);
    }
    for (const gate of this.#waiting) if (gate.name === name) gate.resolve('bypassed');
  }

  /** Does `work` once the job's `environment` lets it in. `work` and this resolve to the job's outcome. */
  async pass(environment, signal, work) {
    const { name, deployment = true } =
      typeof environment === 'string' ? { name: environment } : (environment ?? {});
    if (!name) return work(undefined);
    const { reviewers, waitTimer } = this.github.useEnvironment(name);
    const setStatus = deployment ? this.#deploy(name) : () => {};
    const admit = async () => {
      if (!this.github.mayDeploy(name, this.run.ref)) {
        return { result: 'failure', log: `${this.run.ref} is not allowed to deploy to ${name}.\n` };
      }
      const answer = reviewers.length > 0 ? await this.#ask(name, signal, setStatus) : 'approved';
      if (answer === 'cancelled') return { result: 'cancelled' };
      if (answer === 'rejected')
        return { result: 'failure', log: `The deployment to ${name} was rejected.\n` };
      if (waitTimer) this.runner.letPass({ minutes: waitTimer });
      setStatus('in_progress');
      return work(name);
    };
    const outcome = await admit();
    setStatus(outcome.result === 'cancelled' ? 'error' : outcome.result);
    return outcome;
  }

  async #ask(name, signal, setStatus) {
    const gate = { name, ...Promise.withResolvers() };
    signal.addEventListener('abort', () => gate.resolve('cancelled'));
    setStatus('waiting');
    this.#waiting.add(gate);
    return gate.promise.finally(() => this.#waiting.delete(gate));
  }

  #deploy(environment) {
    const { github, run } = this;
    const stamp = () => ({
      ...{ id: github.nextId(), creator: github.user(run.actor) },
      ...{ created_at: github.now(), updated_at: github.now() },
    });
    const statuses = [];
    github.deployments.push({
      ...{ ...stamp(), task: 'deploy', environment, payload: {}, description: null, statuses },
      ...{ sha: run.sha, ref: run.ref.replace('refs/heads/', '') },
      ...{ transient_environment: false, production_environment: false },
    });
    return (state) => statuses.unshift({ ...stamp(), state, description: '', environment });
  }
}
