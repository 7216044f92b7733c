import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { root, tools } from '../../scripts/setup/layout.js';
import { startBackend } from './backend.js';
import { refreshPull, trigger } from './events.js';
import { startGitHub } from './github/index.js';
import { Origin } from './origin.js';
import { publishedParts } from './published.js';
import { startAction } from './runner/action.js';
import { machineEnv, nodeFlags } from './runner/environment.js';
import { start, steerable } from './runner/process.js';

const planning = { contents: 'read', 'pull-requests': 'write', deployments: 'write' };

/** The permissions of each action's job, unless a test gives its own. */
export const permissions = {
  plan: planning,
  apply: { ...planning, actions: 'read', 'id-token': 'write' },
  drift: { contents: 'read', issues: 'write', deployments: 'write' },
  discover: { contents: 'read', 'pull-requests': 'read', deployments: 'read' },
  collect: planning,
  review: { contents: 'read', 'pull-requests': 'write', statuses: 'write' },
};

/** The same in a repository that has `reviews`. */
const ruled = { plan: { statuses: 'write' }, collect: { statuses: 'write' }, apply: { statuses: 'read' } };

/** A repository with its GitHub, state backend and keys. Call `close` when done. */
export async function createRepo() {
  const repo = new Repo(realpathSync(mkdtempSync(join(tmpdir(), 'tfseal-rig-'))));
  repo.github = await startGitHub({ gitDir: repo.dir });
  repo.states = await startBackend();
  repo.key = await generateIdentity();
  repo.recipient = await identityToRecipient(repo.key);
  repo.github.setEnvironment('production', { reviewers: ['bob'] });
  return repo;
}

class Repo extends Origin {
  /** The results of every job and CLI run so far. */
  results = [];
  /** For a commit that a merge pushed, where the branch was before. */
  pushes = new Map();
  /** Set it to give each job the `statuses` permission that `reviews` takes. */
  hasReviews = false;
  #active = new Map();
  #count = 0;

  constructor(scratch) {
    super(join(scratch, 'origin'));
    this.scratch = scratch;
    this.workspace = join(scratch, 'work', 'infra');
    // Stands for the cloud: it outlives every checkout.
    this.world = join(scratch, 'world');
    mkdirSync(this.world);
  }

  backend(name) {
    return this.states.hcl(name);
  }

  editByHand(name, text) {
    writeFileSync(join(this.world, name), text);
  }

  read(name) {
    const path = join(this.world, name);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  /** Opens a pull request from the current branch. `on` is the one below it in a stack. */
  openPull({
    title = 'Change the infrastructure',
    on,
    base = on?.pull.head.ref ?? 'main',
    fork,
    ...details
  } = {}) {
    if (this.branch === base) throw new Error('Call switchTo(branch) before opening a pull request.');
    this.commitPending();
    const head = { ref: this.branch, repository: fork ? 'contributor/infra' : undefined };
    const issue = this.github.openIssue({ title, ...details, pull: { head, base: { ref: base } } });
    if (on) issue.pull.stack = on.pull.stack ??= { base: on.pull.base };
    refreshPull(this, issue);
    return issue;
  }

  /** Merges a pull request, leaves the tree on its base branch, and returns the new commit. */
  merge(issue, options) {
    return this.mergeAll([issue], options);
  }

  /** Merges several in one push, as a merge queue does with a batch. A stack is given from the bottom up. */
  mergeAll(issues, { by = 'bob', squash = false, rebase = false } = {}) {
    const branch = issues[0].pull.base.ref;
    this.switchTo(branch);
    const before = this.git('rev-parse', 'HEAD');
    for (const issue of issues) refreshPull(this, issue);
    // GitHub gives a whole stack one merge commit, which is made for its top layer.
    const isOneCommit = !squash && !rebase && issues.every(({ pull }) => pull.stack);
    const layers = isOneCommit ? issues.slice(0, -1) : [];
    for (const { pull, number, title } of issues.slice(layers.length)) {
      const tip = this.git('rev-parse', 'HEAD');
      const message = squash
        ? `${title} (#${number})`
        : `Merge pull request #${number} from ${pull.head.ref}`;
      const mergeCommit = rebase
        ? this.rebasedCommit(tip, pull.base.sha, pull.head.sha)
        : this.mergeCommit(tip, pull.head.sha, message, { squash });
      this.git('merge', '--ff-only', mergeCommit);
      const introduced = this.git('rev-list', `${tip}..${mergeCommit}`).split('\n');
      Object.assign(pull, { mergeCommit, introduced, mergedBy: by });
      this.github.editIssue(number, { state: 'closed' }, by);
    }
    const after = this.git('rev-parse', 'HEAD');
    for (const { pull, number } of layers) {
      Object.assign(pull, { mergeCommit: after, introduced: [], mergedBy: by });
      this.github.editIssue(number, { state: 'closed' }, by);
    }
    this.pushes.set(after, before);
    return after;
  }

  trigger(job = {}) {
    return trigger(this, job);
  }

  plan(inputs = {}, job = {}) {
    const keys = inputs.key ? {} : { recipients: this.recipient };
    return this.action(
      'plan',
      { 'working-directory': '.', environment: 'production', ...keys, ...inputs },
      job,
    );
  }

  /** By default a later job of the run that made this seal, in an environment that has approved it. */
  apply(inputs = {}, job = {}) {
    const sealed = this.results.filter(({ sha256, run }) => sha256 && run);
    const plan = sealed.find(({ sha256 }) => sha256 === inputs.sha256) ?? sealed.at(-1);
    const given = { sha256: plan?.sha256, key: this.key, environment: 'production', ...inputs };
    const startsRun = ['event', 'pr', 'issue', 'ref', 'sha', 'payload', 'inputs'].some((key) => key in job);
    const { environment, approved = true } = { environment: given.environment, ...job };
    const run = ('run' in job || startsRun ? job.run : plan?.run) ?? this.trigger(job);
    if (approved && this.github.environments.get(environment?.toLowerCase())?.reviewers.length) {
      this.github.approve(run, environment, approved === true ? {} : approved);
    }
    return this.action('apply', given, { ...job, run, environment });
  }

  /** Runs `<name>/action.yml`, with no default inputs, on a fresh clone and a fresh machine. */
  action(name, inputs = {}, job = {}) {
    const run = job.run ?? this.trigger(job);
    const workspace = resolve(this.scratch, job.workspace ?? this.workspace);
    if ([...this.#active.values()].includes(workspace)) {
      throw new Error('Jobs that run at the same time each need their own `workspace`.');
    }
    const usual = this.hasReviews ? { ...permissions[name], ...ruled[name] } : permissions[name];
    const settings = { name, permissions: usual, secrets: [inputs.key], ...job, run, workspace };
    const begin = async () => {
      this.checkOut(workspace, { ref: run.ref, sha: job.checkout ?? run.sha, depth: job.depth });
      await job.prepare?.(workspace);
      return startAction(this.github, resolve(root, name), inputs, {
        ...settings,
        machine: this.newDirectory('job'),
      });
    };
    return this.track(begin(), { workspace });
  }

  /** Runs the built CLI in the author's tree. `json` is its stdout, if that is JSON. */
  cli(args, options) {
    const running = this.#startHere(
      tools.node,
      [...nodeFlags, join(root, 'dist', 'cli.js'), ...args],
      options,
    );
    return this.track(running, { conclude: (result) => ({ ...result, json: parseJson(result.stdout) }) });
  }

  /** Runs the bare engine in the author's tree, and throws if it fails, unless `check` is false. */
  engine(args, { tool = 'terraform', check = true, ...options } = {}) {
    function conclude(result) {
      if (check && result.exitCode !== 0)
        throw new Error(`${tool} ${args.join(' ')} failed:\n${result.output}`);
      return result;
    }
    return this.track(this.#startHere(tool, args, options), { conclude, publishes: false });
  }

  #startHere(command, args, { cwd = '.', env, input, path } = {}) {
    const base = machineEnv(this.github, join(this.scratch, 'laptop'));
    if (path) base.PATH = `${path}:${base.PATH}`;
    return start(command, args, { cwd: resolve(this.dir, cwd), env: { ...base, ...env }, input });
  }

  newDirectory(kind) {
    const path = join(this.scratch, `${kind}-${++this.#count}`);
    mkdirSync(path);
    return path;
  }

  /** Keeps a process's result for `published`, and ends it at `close` if it still runs. */
  track(starting, { workspace, conclude = (result) => result, publishes = true } = {}) {
    const handle = steerable(starting, (raw) => {
      const result = conclude(raw);
      if (publishes) this.results.push(result);
      return result;
    });
    const forget = () => this.#active.delete(handle);
    this.#active.set(handle, workspace);
    handle.then(forget, forget);
    return handle;
  }

  #steps() {
    return this.results.flatMap((result) => (result.post?.rawLog ? [result, result.post] : [result]));
  }

  /** All that left any job, as one text. */
  published() {
    const parts = Object.entries(publishedParts(this.github, this.#steps()));
    return parts.map(([place, text]) => `===== ${place}\n${text}`).join('\n');
  }

  /** The places where a value was published. */
  leaks(value) {
    const parts = Object.entries(publishedParts(this.github, this.#steps()));
    return parts.filter(([, text]) => text.includes(value)).map(([place]) => place);
  }

  /** Cleans up, and throws if anything broke GitHub's contract or tried to leave the machine. */
  async close() {
    await Promise.allSettled([...this.#active.keys()].map((handle) => handle.kill()));
    await Promise.all([this.github.close(), this.states.close()]);
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    const violations = [...this.github.violations, ...this.states.violations];
    if (violations.length > 0) throw new Error(violations.join('\n'));
  }
}

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
