import { selectRequest } from '../../src/config/to-request.ts';
import { connectWorkstation } from '../../src/github/client.ts';
import { statusSource } from '../../src/github/record.ts';
import { pastApplies } from '../../src/select/applies.ts';
import { statusOf } from '../../src/select/status.ts';
import { stepIn } from '../support/job.js';
import { assertLoopback } from '../support/loopback.js';

export const ref = 'refs/heads/main';
let nonces = 0;

export function store({ github }, payload) {
  const scope = { task: 'tfseal', environment: 'tfseal', sha: '0'.repeat(40), ref: 'main', statuses: [] };
  github.deployments.push({ id: github.nextId(), ...scope, payload, created_at: github.now() });
  return github.deployments.at(-1).id;
}

/** An entry with only the fields that every release writes, and those that are given. */
export function entry(status, commit, named, rest = {}) {
  const kind = { started: 'start', unchanged: 'unchanged', pending: 'pending' }[status] ?? 'outcome';
  const listed = [named].flat().map((unit) => {
    const { name, ...own } = typeof unit === 'string' ? { name: unit } : unit;
    return { id: `id of ${name}`, name, backend: name, whole: true, status, ...own };
  });
  return { format: 1, kind, nonce: `n${++nonces}`, ref, commit, units: listed, ...rest };
}

export const clientOf = ({ github }, token = github.personalToken()) =>
  connectWorkstation({ repo: { owner: 'acme', repo: 'infra' }, apiUrl: assertLoopback(github.url) }, token);

async function reading(repo, inputs, compares) {
  const { job, settings } = await stepIn(repo.dir, inputs);
  repo.github.requests.length = 0;
  return [selectRequest(settings), await statusSource(clientOf(repo), job, { compares }), job];
}
export const status = async (repo, inputs) => statusOf(...(await reading(repo, inputs, true)));
export async function history(repo, window, inputs) {
  const [request, source, job] = await reading(repo, inputs, false);
  return pastApplies(request, { limit: 100, ...window }, source, job);
}
