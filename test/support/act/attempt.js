import { checkCalls, defaultPermissions, inputsOf, permissionsOf, secretsOf } from './calls.js';
import { hasExpression, leg, needsOf, question, recorder } from './documents.js';

const skipped = { result: 'skipped', outputs: {} };
const cancelled = { result: 'cancelled', outputs: {} };
const hasPassed = (outcome) => ['success', 'skipped'].includes(outcome?.result);
const worstOf = (outcomes) =>
  ['failure', 'cancelled', 'success'].find((worst) => outcomes.some(({ result }) => result === worst)) ??
  'skipped';

/**
 * One attempt of a run. This does what GitHub's service does, and act does what takes an expression or a
 * runner. An outcome is `{ result, outputs }`, with the outcomes that it is made of in `jobs` or `legs`.
 */
export class Attempt {
  /** Each leg that got as far as a runner or an environment, in the order in which they ended. */
  jobs = [];

  /** `extra` has `secrets`, `vars` and `env` to add to those of the local GitHub. */
  constructor({ runner, groups, gates, run, load, extra }) {
    Object.assign(this, { runner, groups, gates, run, load, extra, github: runner.repo.github });
  }

  /** With the outcome of an `earlier` attempt, only its failed jobs and their dependents run. */
  start(workflow, signal, earlier) {
    checkCalls(workflow, this.load);
    return this.#workflow(
      { workflow, run: this.run, path: [], permissions: defaultPermissions },
      signal,
      earlier,
    );
  }

  async #workflow(given, outer, earlier) {
    const scope = { ...given, ended: new Map() };
    const { workflow, ended } = scope;
    const [{ concurrency }] = await this.#ask(scope, 'workflow', {}, { concurrency: workflow.concurrency });
    const outcome = await this.groups.hold(concurrency, outer, async (signal) => {
      const started = new Map();
      const startJob = async (id) => {
        const needs = needsOf(workflow.jobs[id]);
        await Promise.all(needs.map(finish));
        const before = needs.every((need) => ended.get(need) === earlier?.jobs?.get(need))
          ? earlier?.jobs?.get(id)
          : undefined;
        ended.set(id, hasPassed(before) ? before : await this.#job(scope, id, signal, before));
      };
      const finish = (id) => started.get(id) ?? started.set(id, startJob(id)).get(id);
      await Promise.all(Object.keys(workflow.jobs).map(finish));
      return { result: worstOf([...ended.values()]), outputs: await this.#outputsOf(scope), jobs: ended };
    });
    return outcome ?? cancelled;
  }

  async #outputsOf(scope) {
    const declared = Object.entries((scope.inputs && scope.workflow.on.workflow_call?.outputs) ?? {});
    const values = declared.map(([name, { value }]) => [name, value.replace(/\bjobs\./g, 'needs.')]);
    const job = { needs: [...scope.ended.keys()], if: 'always()' };
    return values.length > 0
      ? asTexts((await this.#ask(scope, 'outputs', job, Object.fromEntries(values)))[0])
      : {};
  }

  /** `values` as act evaluates them for each leg of the job, or nothing if the job is skipped. */
  async #ask(scope, id, job, values) {
    const isPlain = needsOf(job).length === 0 && job.if === undefined && !hasExpression(values);
    if (isPlain) return [values];
    const { step, read } = recorder(values);
    const { record } = await this.runner.take(() =>
      this.runner.act(this.run, question(scope, id, job, step), { id, ...this.#settings(scope) }),
    );
    return read(record);
  }

  #settings(scope, environment) {
    const { github, extra } = this;
    return {
      secrets: { ...secretsOf(github, scope, environment), ...extra.secrets },
      vars: { ...github.varsFor(environment), ...extra.vars },
    };
  }

  async #job(scope, id, outer, before) {
    if (outer.aborted) return cancelled;
    const job = scope.workflow.jobs[id];
    if (job.container || job.services) throw new Error('Only a job without containers can run here.');
    const { name, environment, concurrency, with: inputs, secrets } = job;
    const checkout = job.steps?.find(({ uses }) => uses?.startsWith('actions/checkout@'));
    const legs = await this.#ask(scope, id, job, {
      ...{ name, environment, concurrency, inputs, secrets },
      matrix: job.strategy && '${{ matrix }}',
      checkout: checkout && { ...checkout.with },
    });
    if (legs.length === 0) return skipped;
    if (job.strategy && Object.keys(legs[0].matrix ?? {}).length === 0) {
      throw new Error(`GitHub would fail the run: the matrix of ${id} is empty.`);
    }

    const failFast = new AbortController();
    const signal = AbortSignal.any([outer, failFast.signal]);
    const runLeg = async (values, index) => {
      const earlier = before?.legs?.[index];
      if (hasPassed(earlier)) return earlier;
      const outcome = await this.groups.hold(values.concurrency, signal, (held) =>
        job.uses ? this.#call(scope, id, values, held, earlier) : this.#leg(scope, id, values, held),
      );
      if (outcome?.result === 'failure' && job.strategy?.['fail-fast'] !== false) failFast.abort();
      return outcome ?? cancelled;
    };
    const outcomes = await Promise.all(legs.map(runLeg));
    const outputs = outcomes.flatMap((outcome) =>
      Object.entries(outcome.outputs).filter(([, value]) => value),
    );
    return { result: worstOf(outcomes), outputs: Object.fromEntries(outputs), legs: outcomes };
  }

  #call(scope, id, values, signal, earlier) {
    const job = scope.workflow.jobs[id];
    const workflow = this.load(job.uses);
    const secrets = asTexts(values.secrets === 'inherit' ? {} : (values.secrets ?? {}));
    const called = {
      ...scope,
      ...(values.secrets !== 'inherit' && { secrets, passed: Object.keys(secrets) }),
      ...{ workflow, inputs: inputsOf(workflow, values.inputs), path: [...scope.path, id] },
      title: titleOf(scope, id, values),
      permissions: permissionsOf(job, scope.workflow, scope.permissions),
    };
    return this.#workflow(called, signal, earlier);
  }

  async #leg(scope, id, values, signal) {
    const { result, outputs, jobOutputs, log, summary, warnings } = {
      ...{ outputs: {}, jobOutputs: {}, log: '', summary: '', warnings: [] },
      ...(await this.gates.pass(values.environment, signal, (environment) =>
        this.runner.take(() =>
          signal.aborted ? cancelled : this.#execute(scope, id, values, environment, signal),
        ),
      )),
    };
    const path = [...scope.path, id].join('/');
    this.jobs.push({ id: path, matrix: values.matrix, result, outputs, log, summary, warnings });
    return { result, outputs: jobOutputs };
  }

  async #execute(scope, id, values, environment, signal) {
    const { github, run, runner } = this;
    const job = scope.workflow.jobs[id];
    if (values.checkout) checkOut(runner.repo, run, values.checkout);
    const permissions = permissionsOf(job, scope.workflow, scope.permissions);
    const { token, env, end } = github.startJob(run, { name: id, permissions, environment });
    const listed = github.jobs.get(env.ACTIONS_RUNTIME_TOKEN);
    listed.title = titleOf(scope, id, values);
    const { secrets, vars } = this.#settings(scope, environment);
    const { step, read } = recorder(job.outputs ?? {});
    const { record, masks, ...ran } = await runner.act(run, leg(scope, id, job, values.matrix, step), {
      ...{ id, steps: job.steps, vars, signal, publishes: true },
      ...{ secrets: { ...secrets, GITHUB_TOKEN: token }, env: { ...env, ...this.extra.env } },
    });
    end();
    listed.conclusion = signal.aborted ? 'cancelled' : (ran.result ?? 'failure');
    // GitHub drops an output that holds any masked text.
    const hidden = [token, ...Object.values(secrets), ...masks].filter((text) => text.trim());
    const outputs = Object.entries(asTexts(read(record)[0] ?? {}));
    const kept = outputs.filter(([, value]) => !hidden.some((text) => value.includes(text)));
    return { ...ran, result: listed.conclusion, jobOutputs: Object.fromEntries(kept) };
  }
}

const asTexts = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value ?? '')]));

function titleOf(scope, id, { name, matrix }) {
  const own = name ?? (matrix ? `${id} (${Object.values(matrix).join(', ')})` : id);
  return scope.title ? `${scope.title} / ${own}` : own;
}

function checkOut(repo, run, { 'fetch-depth': depth = 1, ...others }) {
  const unknown = Object.keys(others).filter((name) => name !== 'persist-credentials');
  if (unknown.length > 0) throw new Error(`The rig's checkout lacks ${unknown}.`);
  repo.checkOut(repo.workspace, { ref: run.ref, sha: run.sha, depth: Number(depth) });
}
