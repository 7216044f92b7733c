import { randomBytes, randomUUID } from 'node:crypto';
import { resolveCommit } from '../git.js';
import { Settings } from './settings.js';

export const actionsBot = 'github-actions[bot]';

/** All that the local GitHub knows about its one repository, and what people do to it outside the API. */
export class World extends Settings {
  defaultBranch = 'main';
  /** Issues and pull requests share their numbers. */
  issues = [];
  comments = [];
  reviews = [];
  statuses = [];
  labels = [];
  deployments = [];
  artifacts = [];
  runs = [];
  tokens = new Map();
  jobs = new Map();
  #users = new Map();
  #skew = 0;

  constructor({ repository, serverUrl, gitDir }) {
    super();
    Object.assign(this, { repository, serverUrl, gitDir });
  }

  /** GitHub's timestamps are whole seconds, so two quick events can tie. */
  now() {
    return new Date(Date.now() + this.#skew).toISOString().replace(/\.\d+/, '');
  }

  advanceClock(seconds) {
    this.#skew += seconds * 1000;
  }

  link(path) {
    return `${this.serverUrl}/${this.repository}${path}`;
  }

  user(login) {
    if (!this.#users.has(login)) this.#users.set(login, this.nextId());
    return { login, id: this.#users.get(login), type: login.endsWith('[bot]') ? 'Bot' : 'User' };
  }

  describeRepository(fullName = this.repository) {
    const [owner, name] = fullName.split('/');
    const fork = fullName !== this.repository;
    const html_url = `${this.serverUrl}/${fullName}`;
    const identity = { id: fork ? 2 : 1, name, full_name: fullName, owner: this.user(owner), html_url };
    return { ...identity, fork, private: this.private, default_branch: this.defaultBranch };
  }

  /** A token with a workflow's `permissions`, such as `{ 'pull-requests': 'write' }`. */
  token(permissions, login = actionsBot) {
    const token = `ghs_${randomBytes(18).toString('hex')}`;
    this.tokens.set(token, { permissions, login });
    return token;
  }

  /** A person's token: a classic one with `scopes`, or a fine-grained one with `permissions`. */
  personalToken(login = 'bob', { scopes = ['repo', 'read:org'], permissions } = {}) {
    const token = `${permissions ? 'github_pat' : 'ghp'}_${randomBytes(18).toString('hex')}`;
    this.tokens.set(token, {
      login,
      role: this.roleOf(login),
      ...(permissions ? { permissions } : { scopes }),
    });
    return token;
  }

  createRun(details = {}) {
    const defaults = {
      event: 'push',
      ref: `refs/heads/${this.defaultBranch}`,
      sha: '1'.repeat(40),
      actor: 'alice',
    };
    const workflow = { workflow: 'Terraform', path: '.github/workflows/terraform.yml' };
    const identity = { id: this.nextId(), number: this.runs.length + 1, backendId: randomUUID() };
    const run = {
      ...defaults,
      ...workflow,
      attempt: 1,
      createdAt: this.now(),
      ...details,
      ...identity,
      approvals: [],
    };
    this.runs.push(run);
    return run;
  }

  approve(run, environment, { user = 'bob', state = 'approved', comment = '' } = {}) {
    const { id, name } = this.useEnvironment(environment);
    run.approvals.unshift({ state, comment, user: this.user(user), environments: [{ id, name }] });
  }

  /** The credentials and addresses that the runner gives to one job. */
  startJob(run, { name, permissions = {}, environment, attempt = run.attempt } = {}) {
    const id = this.nextId();
    const job = { id, name, run, attempt, environment, backendId: randomUUID() };
    Object.assign(job, { runner: `GitHub Actions ${id}`, startedAt: this.now(), status: 'in_progress' });
    const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
    const scp = `Actions.Results:${run.backendId}:${job.backendId}`;
    const runtimeToken = `${encode({ alg: 'none', typ: 'JWT' })}.${encode({ scp })}.`;
    run.attempt = Math.max(run.attempt, attempt);
    job.mayRequestIdToken = permissions['id-token'] === 'write';
    this.jobs.set(runtimeToken, job);
    return {
      token: this.token(permissions),
      end: () => void (job.status = 'completed'),
      env: {
        RUNNER_NAME: job.runner,
        ACTIONS_RESULTS_URL: `${this.url}/`,
        ACTIONS_RUNTIME_TOKEN: runtimeToken,
        ...(job.mayRequestIdToken && {
          ACTIONS_ID_TOKEN_REQUEST_URL: `${this.url}/oidc/token?api-version=2.0`,
          ACTIONS_ID_TOKEN_REQUEST_TOKEN: runtimeToken,
        }),
      },
    };
  }

  issue(number) {
    return this.issues.find((issue) => issue.number === Number(number));
  }

  /** `pull`, for a pull request, is `{ head: { ref, sha, repository }, base: { ref, sha } }`. */
  openIssue({ title, body = null, labels = [], user = 'alice', pull }) {
    const times = { created_at: this.now(), updated_at: this.now(), closed_at: null };
    const identity = { id: this.nextId(), number: this.issues.length + 1, user: this.user(user) };
    const issue = { ...identity, ...times, title, body, pull, state: 'open', labels: [], events: [] };
    this.issues.push(issue);
    this.editIssue(issue.number, { labels }, user);
    return issue;
  }

  /** Changes the title, body, state or labels, and records the events that GitHub would. */
  editIssue(number, { labels, state, state_reason, ...text }, login = 'alice') {
    const issue = this.issue(number);
    const actor = this.user(login);
    const record = (event, details) =>
      issue.events.push({ id: this.nextId(), event, actor, created_at: this.now(), ...details });
    if (labels) {
      const label = (name) => ({ label: { name, color: this.label(name).color } });
      for (const name of issue.labels) if (!labels.includes(name)) record('unlabeled', label(name));
      for (const name of labels) if (!issue.labels.includes(name)) record('labeled', label(name));
      issue.labels = [...new Set(labels)];
    }
    if (state && state !== issue.state) {
      record(state === 'closed' ? 'closed' : 'reopened');
      const closed = { closed_at: this.now(), closed_by: actor, state_reason: state_reason ?? 'completed' };
      const reopened = { closed_at: null, closed_by: null, state_reason: 'reopened' };
      Object.assign(issue, { state }, state === 'closed' ? closed : reopened);
    }
    if (text.title !== undefined && text.title !== issue.title) {
      record('renamed', { rename: { from: issue.title, to: text.title } });
    }
    return Object.assign(issue, {
      title: text.title ?? issue.title,
      body: text.body ?? issue.body,
      updated_at: this.now(),
    });
  }

  label(name, details) {
    const known = this.labels.find((label) => label.name === name);
    if (!known) this.labels.push({ id: this.nextId(), name, color: 'ededed', ...details });
    return known ?? this.labels.at(-1);
  }

  addComment(number, body, login = 'alice') {
    const id = this.nextId();
    const html_url = this.link(`/issues/${number}#issuecomment-${id}`);
    const times = { created_at: this.now(), updated_at: this.now() };
    this.comments.push({ id, issue: Number(number), body, user: this.user(login), html_url, ...times });
    return this.comments.at(-1);
  }

  commentsOn(number) {
    return this.comments.filter((comment) => comment.issue === Number(number));
  }

  /** `commit` is the one on the reviewer's page: the head, unless the page is stale. A `login` of null is a deleted account. */
  review(pr, login, state = 'APPROVED', { commit } = {}) {
    const { number, pull, state: pullState } = this.issue(pr.number ?? pr);
    const head = pullState === 'open' ? resolveCommit(this.gitDir, pull.head.ref) : pull.head.sha;
    this.reviews.push({
      ...{ id: this.nextId(), pull: number, state, user: login && this.user(login) },
      commit_id: commit ?? head,
      submitted_at: state === 'PENDING' ? undefined : this.now(),
    });
    return this.reviews.at(-1);
  }

  /** The review keeps its place and its time. */
  dismiss(review) {
    review.state = 'DISMISSED';
  }

  addStatus(sha, { context = 'default', state, description = null, target_url = null }, login = 'alice') {
    const times = { created_at: this.now(), updated_at: this.now() };
    const identity = { id: this.nextId(), sha, creator: this.user(login) };
    this.statuses.push({ ...identity, ...times, context, state, description, target_url });
    return this.statuses.at(-1);
  }

  /** Oldest first. A context is the same in any case. */
  statusesOn(sha, context) {
    const isWanted = (status) => !context || status.context.toLowerCase() === context.toLowerCase();
    return this.statuses.filter((status) => status.sha === sha && isWanted(status));
  }

  /** The status in force on a commit, or on the head of a pull request. */
  statusOf(target, context = 'tfseal/review') {
    return this.statusesOn(target.pull?.head.sha ?? target, context).at(-1);
  }

  /** The account that GitHub links a commit's address to, or null. */
  accountOf(email) {
    if (email === 'noreply@github.com') return this.user('web-flow');
    const login = /^(.+)@example\.com$/.exec(email)?.[1];
    return login ? this.user(login) : null;
  }
}
