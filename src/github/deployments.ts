import { tryParseJson } from '../base/json.js';
import type { Ledger, LedgerRecord, Lineage } from '../ledger/entry.js';
import type { Item, Payload } from '../ledger/listing.js';
import { kindOf, PagedLedger, pageSize, type Store } from '../ledger/paged.js';
import { ask, createOnce, type GitHub, type Repository, statusOf } from './client.js';
import { livenessOfJob } from './jobs.js';

const scope = { task: 'tfseal', environment: 'tfseal' };

/** Who writes to the ledger. */
export interface Writer extends Pick<Ledger, 'livenessOf'> {
  /** Goes into each entry. */
  signature: Pick<LedgerRecord, 'actor' | 'run' | 'job' | 'runner' | 'process'>;
  /** For a deployment that is of no commit, such as a checkpoint. */
  commit?: string;
  logUrl?: string;
  /** What a checkpoint never forgets. */
  lastingRefs: string[];
}

export function deploymentLedger(github: GitHub): Ledger {
  const { origin, actor, runner, payload, runUrl } = github;
  const main = payload.repository ? [`refs/heads/${payload.repository.default_branch}`] : [];
  return ledgerOnGitHub(github, {
    signature: { actor, run: origin.run, job: origin.job, runner },
    commit: origin.commit,
    logUrl: runUrl,
    lastingRefs: [origin.ref, ...main],
    livenessOf: (entry) => livenessOfJob(github, entry),
  });
}

/** The ledger as deployments, whose payloads nobody can edit. */
export function ledgerOnGitHub(github: Repository, writer: Writer): Ledger {
  const { repo } = github;
  const paged = new PagedLedger(deploymentStore(github, { commit: writer.commit }));
  const starts = new Map<string, number[]>();
  // Only for people: GitHub shows a deployment without a status as pending. The ledger never reads one.
  const mark = (ids: number[], state: State) =>
    Promise.all(
      ids.map((id) =>
        github.courtesy.repos
          .createDeploymentStatus({ ...repo, deployment_id: id, state, log_url: writer.logUrl })
          .catch(() => undefined),
      ),
    );

  return {
    read: (options) => paged.read(options),
    async append(record) {
      const ids = await paged.append({ ...record, ...writer.signature });
      if (record.kind === 'start') {
        starts.set(record.nonce, ids);
        return;
      }
      const over = [
        ...(starts.get(record.nonce) ?? (record.start ? [record.start] : [])),
        ...ids.slice(0, -1),
      ];
      await Promise.all([mark(ids.slice(-1), stateOf(record)), mark(over, 'inactive')]);
    },
    async condense() {
      await mark(await paged.condense(writer.lastingRefs), 'inactive');
    },
    place: (commit, base) => placeCommit(github, commit, base),
    livenessOf: writer.livenessOf,
  };
}

/** `permission` is the one to ask for if a read fails. Most who read also have to write. */
export function deploymentStore(
  { api, repo, apiUrl }: Repository,
  { commit = '', permission = 'deployments: write' },
): Store {
  const create = async (payload: Payload, once: object) => {
    const units = 'units' in payload ? (payload.approved ?? payload.units) : undefined;
    const names = units?.map(({ name }) => name).join(', ');
    const place =
      payload.kind === 'piece' ? `piece ${payload.index + 1} of ${payload.count}` : 'the ledger so far';
    const { data } = await api.repos.createDeployment({
      ...repo,
      ...scope,
      ...once,
      ref: ('commit' in payload ? payload.commit : undefined) ?? commit,
      description: `${kindOf(payload)}: ${names ?? place}`.slice(0, 140),
      payload,
      auto_merge: false,
      required_contexts: [],
      production_environment: false,
    });
    if (!('id' in data)) throw new Error(data.message ?? 'no deployment was made');
    return data.id;
  };
  return {
    page: (page) =>
      ask('read the deployments that record applies', permission, async () => {
        const { data } = await api.repos.listDeployments({ ...repo, ...scope, per_page: pageSize, page });
        return data.map(itemOf);
      }),
    add: (payload, find) =>
      ask('write a deployment to record plans and applies', 'deployments: write', () =>
        createOnce((once) => create(payload, once), find),
      ),
    // GitHub deletes only a deployment that is not active.
    deletion: (ids) =>
      ids
        .map((id) => `${apiUrl}/repos/${repo.owner}/${repo.repo}/deployments/${id}`)
        .map((url) => `gh api ${url}/statuses -f state=inactive && gh api -X DELETE ${url}`)
        .join(' && '),
  };
}

/** Where `commit` stands, seen from `base`. */
export function placeCommit({ api, repo }: Repository, commit: string, base: string): Promise<Lineage> {
  const compare = (head: string) =>
    api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 });
  return ask('compare two commits', 'contents: read', async () => {
    const found = await compare(commit).catch(async (error: unknown) => {
      if (statusOf(error) !== 404) throw error;
      // GitHub says the same while it cannot show the repository, so that is ruled out first.
      await compare(base);
      return compare(commit).catch((again: unknown) => {
        if (statusOf(again) !== 404) throw again;
      });
    });
    // After a force push the two may share no history, or one may be gone.
    const status = found?.data.status ?? 'diverged';
    return status === 'ahead' ? 'later' : status === 'diverged' ? 'unrelated' : 'earlier';
  });
}

type State = 'success' | 'failure' | 'inactive';

/** GitHub tells Slack and the like of a `success`, so only an apply is one. */
function stateOf({ kind, units }: LedgerRecord): State {
  if (kind !== 'outcome' || units.every(({ status }) => status === 'not-started')) return 'inactive';
  return units.every(({ status }) => status === 'applied') ? 'success' : 'failure';
}

interface Deployment {
  id: number;
  created_at: string;
  description: string | null;
  payload: string | Record<string, unknown>;
}

function itemOf({ id, created_at: recordedAt, description, payload }: Deployment): Item {
  const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const fields = ['format', 'kind', 'nonce', 'units'].filter((name) => text.includes(`"${name}"`));
  const isOurs =
    fields.length > 1 ||
    /^\{"format":\d/.test(text) ||
    /^(start|outcome|unchanged|pending|approval|checkpoint): /.test(description ?? '');
  return {
    id,
    recordedAt,
    isForeign: !isOurs,
    payload: typeof payload === 'string' ? tryParseJson(payload) : payload,
  };
}
