import { Attempt } from './attempt.js';
import { Gates } from './environments.js';

/** A workflow run as a person sees it. Each thing that they do resolves when nothing more happens by itself. */
export class Run {
  #parts;
  #workflow;
  #attempt;
  #outcome;
  #controller;

  constructor(workflow, { fail, settle, ...parts }) {
    this.#workflow = workflow;
    this.#parts = { ...parts, gates: new Gates(parts.runner, parts.run) };
    /** `record` is the run as the local GitHub has it. */
    Object.assign(this, { record: parts.run, fail, settle });
    this.#begin();
  }

  /** Its conclusion; or `waiting`, for a person; or `pending`, behind a concurrency group. */
  get status() {
    return this.#outcome?.result ?? (this.waiting.length > 0 ? 'waiting' : 'pending');
  }

  get waiting() {
    return this.#parts.gates.waiting;
  }

  /** The legs that ended in this attempt: `{ id, matrix, result, outputs, log, summary, warnings }`. */
  get jobs() {
    return this.#attempt.jobs;
  }

  /** The last leg with this ID, such as `dev/apply` for the job `apply` of the workflow that `dev` calls. */
  job(id) {
    return this.jobs.findLast((job) => job.id === id);
  }

  get log() {
    return this.jobs.map(({ id, result, log }) => `===== ${id}: ${result}\n${log}`).join('');
  }

  approve(environment, user = 'bob') {
    return this.#after(() => this.#parts.gates.review(environment, user, 'approved'));
  }

  reject(environment, user = 'bob') {
    return this.#after(() => this.#parts.gates.review(environment, user, 'rejected'));
  }

  bypass(environment, user = 'bob') {
    return this.#after(() => this.#parts.gates.bypass(environment, user));
  }

  cancel() {
    return this.#after(() => this.#controller.abort());
  }

  rerunAll(user = 'alice') {
    return this.#after(() => this.#again(user));
  }

  rerunFailed(user = 'alice') {
    return this.#after(() => this.#again(user, this.#outcome));
  }

  async #after(deed) {
    deed();
    await this.settle();
    return this;
  }

  #again(user, earlier) {
    if (!this.#outcome) throw new Error('GitHub re-runs only a run that has ended.');
    Object.assign(this.record, { attempt: this.record.attempt + 1, triggeringActor: user });
    this.#begin(earlier);
  }

  #begin(earlier) {
    this.#outcome = this.record.conclusion = undefined;
    this.#controller = new AbortController();
    this.#attempt = new Attempt(this.#parts);
    this.#attempt.start(this.#workflow, this.#controller.signal, earlier).then((outcome) => {
      this.#outcome = outcome;
      this.record.conclusion = outcome.result;
    }, this.fail);
  }
}
