import { matchesGlob } from 'node:path';

const roles = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
const newStore = () => ({ secrets: new Map(), variables: new Map() });

/** What the repository's Settings pages hold: who has access, environments, secrets and variables. */
export class Settings {
  private = true;
  /** `free`, `pro`, `team` or `enterprise`. */
  plan = 'enterprise';
  ownerType = 'Organization';
  /** GitHub shows an organisation's plan to its owners only. */
  organizationOwners = ['bob'];
  collaborators = new Map([
    ['alice', 'write'],
    ['bob', 'admin'],
  ]);
  /** Accounts outside the organisation. An invitation gives them nothing until they accept it. */
  strangers = ['mallory'];
  invitations = new Map();
  teams = new Map();
  environments = new Map();
  rulesets = [];
  /** By branch, the statuses that the older branch protection requires. */
  requiredChecks = new Map();
  /** Each has the maps `secrets` and `variables`, in clear, and so does each environment. */
  stores = { organization: newStore(), repository: newStore() };
  #lastId = 1000;

  nextId() {
    return ++this.#lastId;
  }

  get owner() {
    return this.repository.split('/')[0];
  }

  /** Every account that exists. */
  get people() {
    const members = [...this.teams.values()].flatMap((team) => team.members);
    return [...new Set([...this.collaborators.keys(), ...members, ...this.strangers])];
  }

  /** Required reviewers, wait timers and the choice of the admin bypass. */
  get hasProtectionRules() {
    return !this.private || this.plan === 'enterprise';
  }

  /** A team of the organisation, named `acme/SLUG` as a reviewer. */
  setTeam(slug, { members = [], role = 'none' } = {}) {
    this.teams.set(slug, { id: this.teams.get(slug)?.id ?? this.nextId(), slug, members, role });
  }

  teamOf(reviewer) {
    return this.teams.get(reviewer.split('/')[1]);
  }

  /** The highest role of a user or team in the repository. */
  roleOf(name) {
    if (name.includes('/')) return this.teamOf(name)?.role ?? 'none';
    const ofTeams = [...this.teams.values()].filter(({ members }) => members.includes(name));
    const held = [this.collaborators.get(name), ...ofTeams.map(({ role }) => role)];
    return roles.findLast((role) => held.includes(role)) ?? 'none';
  }

  acceptInvitation(login) {
    this.collaborators.set(login, this.invitations.get(login));
    this.invitations.delete(login);
  }

  /** Replaces the rules. `branches` is `all`, `protected` or a list of patterns. Secrets and variables stay. */
  setEnvironment(name, rules = {}) {
    const {
      id = this.nextId(),
      secrets,
      variables,
    } = this.environments.get(name.toLowerCase()) ?? newStore();
    const defaults = { reviewers: [], preventSelfReview: false, adminsBypass: true, branches: 'all' };
    this.environments.set(name.toLowerCase(), { id, name, secrets, variables, ...defaults, ...rules });
    return this.environments.get(name.toLowerCase());
  }

  /** As on GitHub, naming an environment that does not exist creates it, unprotected. */
  useEnvironment(name) {
    return this.environments.get(name.toLowerCase()) ?? this.setEnvironment(name);
  }

  /** The `secrets` context of a job, which may be in an environment. */
  secretsFor(environment) {
    return this.#valuesFor('secrets', environment);
  }

  /** Its `vars` context. */
  varsFor(environment) {
    return this.#valuesFor('variables', environment);
  }

  /** Whether `login` may approve a job of a run that `actor` started. */
  mayApprove(login, environment, { actor } = {}) {
    const { reviewers, preventSelfReview } = this.useEnvironment(environment);
    if (this.roleOf(login) === 'none' || (preventSelfReview && login === actor)) return false;
    return reviewers.some((reviewer) => reviewer === login || this.teamOf(reviewer)?.members.includes(login));
  }

  /** Whether the branch policy lets a run on `ref` in. Only the default branch counts as protected. */
  mayDeploy(environment, ref) {
    const { branches } = this.useEnvironment(environment);
    if (branches === 'all') return true;
    const patterns = branches === 'protected' ? [this.defaultBranch] : branches;
    return patterns.some((pattern) => matchesGlob(ref.replace(/^refs\/heads\//, ''), pattern));
  }

  /** The narrowest scope wins. On GitHub Free, a private repository's jobs get only the repository's own. */
  #valuesFor(kind, environment) {
    const { organization, repository } = this.stores;
    const isFree = this.private && this.plan === 'free';
    const stores = isFree
      ? [repository]
      : [organization, repository, this.environments.get(environment?.toLowerCase())];
    return Object.fromEntries(stores.flatMap((store) => [...(store?.[kind] ?? [])]));
  }
}
