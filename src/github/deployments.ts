import { tryParseJson } from '../base/json.js';
import {
  type History,
  type Ledger,
  type LedgerEntry,
  type LedgerRecord,
  recordSchema,
} from '../ledger/entry.js';
import { parseEntry } from '../ledger/parse.js';
import { ask, createOnce, type GitHub, statusOf } from './client.js';

const scope = { task: 'tfseal', environment: 'tfseal' };
const pageSize = 100;
const mostPages = 10;

/** The ledger as deployments, whose payloads nobody can edit. */
export function deploymentLedger(github: GitHub): Ledger {
  const { api, repo } = github;

  const read = (enough: (entries: LedgerEntry[]) => boolean) =>
    ask('read the ledger', 'deployments: write', async (): Promise<History> => {
      const entries = new Map<number, LedgerEntry>();
      for (let page = 1; ; page += 1) {
        const { data } = await api.repos.listDeployments({ ...repo, ...scope, per_page: pageSize, page });
        for (const deployment of data) {
          const { id, created_at: recordedAt } = deployment;
          const record = recordIn(deployment, github);
          if (record) entries.set(id, { ...record, id, recordedAt });
        }
        const sorted = [...entries.values()].sort((a, b) => b.id - a.id);
        if (data.length < pageSize || enough(sorted)) return { entries: sorted };
        if (page === mostPages) return { entries: sorted, cutAt: data.at(-1)?.created_at };
      }
    });

  const create = async (record: LedgerRecord, once: object) => {
    const { data } = await api.repos.createDeployment({
      ...repo,
      ...scope,
      ...once,
      ref: record.commit ?? github.origin.commit,
      description: `${record.kind}: ${record.units.map(({ name }) => name).join(', ')}`.slice(0, 140),
      payload: record,
      auto_merge: false,
      required_contexts: [],
      production_environment: false,
    });
    if (!('id' in data)) throw new Error(data.message ?? 'no deployment was made');
    return data.id;
  };

  const compare = (base: string, head: string) =>
    api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 });

  const starts = new Map<string, number>();
  // Only for people: GitHub shows a deployment without a status as pending. The ledger never reads one.
  const mark = (id: number, state: State) =>
    github.courtesy.repos
      .createDeploymentStatus({ ...repo, deployment_id: id, state, log_url: github.runUrl })
      .catch(() => undefined);

  return {
    read,
    async append(record) {
      const find = async () =>
        (await read(() => true)).entries.find(
          ({ nonce, kind }) => nonce === record.nonce && kind === record.kind,
        )?.id;
      const id = await ask('write to the ledger', 'deployments: write', () =>
        createOnce((once) => create(record, once), find),
      );
      if (record.kind === 'start') {
        starts.set(record.nonce, id);
        return;
      }
      const start = starts.get(record.nonce);
      await Promise.all([mark(id, stateOf(record)), start !== undefined && mark(start, 'inactive')]);
    },
    place: (commit, base) =>
      ask('compare two commits', 'contents: read', async () => {
        const found = await compare(base, commit).catch(async (error: unknown) => {
          if (statusOf(error) !== 404) throw error;
          // GitHub says the same while it cannot show the repository, so that is ruled out first.
          await compare(base, base);
          return compare(base, commit).catch((again: unknown) => {
            if (statusOf(again) !== 404) throw again;
          });
        });
        // After a force push the two may share no history, or one may be gone.
        const status = found?.data.status ?? 'diverged';
        return status === 'ahead' ? 'later' : status === 'diverged' ? 'unrelated' : 'earlier';
      }),
  };
}

type State = 'success' | 'failure' | 'inactive';

function stateOf({ units }: LedgerRecord): State {
  if (units.every(({ status }) => status === 'not-started')) return 'inactive';
  return units.every(({ status }) => status === 'applied' || status === 'unchanged') ? 'success' : 'failure';
}

interface Deployment {
  id: number;
  description: string | null;
  payload: string | Record<string, unknown>;
}

/** Nothing for a deployment that something else made in this environment. */
function recordIn(
  { id, description, payload }: Deployment,
  { apiUrl, origin }: GitHub,
): LedgerRecord | undefined {
  const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const fields = ['format', 'kind', 'nonce', 'units'].filter((name) => text.includes(`"${name}"`));
  const isOurs =
    fields.length > 1 ||
    /^\{"format":\d/.test(text) ||
    /^(start|outcome|unchanged): /.test(description ?? '');
  if (!isOurs) return undefined;
  const url = `${apiUrl}/repos/${origin.repository}/deployments/${id}`;
  return parseEntry(recordSchema, typeof payload === 'string' ? tryParseJson(payload) : payload, {
    label: `Ledger entry ${id}`,
    // GitHub deletes only a deployment that is not active.
    deletion: `gh api ${url}/statuses -f state=inactive && gh api -X DELETE ${url}`,
  });
}
