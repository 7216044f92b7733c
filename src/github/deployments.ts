import { tryParseJson } from '../base/json.js';
import { invalidInput } from '../base/refusal.js';
import {
  type History,
  type Ledger,
  type LedgerEntry,
  type LedgerRecord,
  recordSchema,
} from '../ledger/entry.js';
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
        for (const { id, payload, created_at: recordedAt } of data) {
          const record = parseRecord(id, payload);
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
        try {
          const { data } = await api.repos.compareCommitsWithBasehead({
            ...repo,
            basehead: `${base}...${commit}`,
            per_page: 1,
          });
          return data.status === 'ahead' ? 'later' : data.status === 'diverged' ? 'unrelated' : 'earlier';
        } catch (error) {
          // After a force push the two may share no history, or one may be gone.
          if (statusOf(error) === 404) return 'unrelated';
          throw error;
        }
      }),
  };
}

type State = 'success' | 'failure' | 'inactive';

function stateOf({ units }: LedgerRecord): State {
  if (units.every(({ status }) => status === 'not-started')) return 'inactive';
  return units.every(({ status }) => status === 'applied' || status === 'unchanged') ? 'success' : 'failure';
}

function parseRecord(id: number, payload: string | Record<string, unknown>): LedgerRecord | undefined {
  const value: unknown = typeof payload === 'string' ? tryParseJson(payload) : payload;
  if (typeof value === 'object' && value !== null && 'format' in value && Number(value.format) > 1) {
    throw invalidInput(
      `Ledger entry ${id} was written by a later release of tfseal.`,
      'Use that release in this workflow too.',
    );
  }
  return recordSchema.safeParse(value).data;
}
