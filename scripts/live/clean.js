import { environment } from './api.js';
import { judged, leftOut } from './finding.js';

const newest = (api, scope) => api.get('deployments', { ...scope, per_page: 100 });
const ledgerOf = (api) => newest(api, { task: 'tfseal', environment: 'tfseal' });
const isOfThisWorkflow = ({ payload }) => payload.environment === environment;

/** In a ledger that is in use, an entry could get into a checkpoint, and could then not be taken out again. */
export const isLedgerUnused = async ({ api }) => (await ledgerOf(api)).every(isOfThisWorkflow);

export async function cleanUp({ api, env }) {
  const probes = (await newest(api, { environment })).filter(({ task }) =>
    task.startsWith(`${environment}-`),
  );
  const entries = (await ledgerOf(api)).filter(isOfThisWorkflow);
  const { artifacts } = await api.get(`actions/runs/${env.GITHUB_RUN_ID}/artifacts`);
  if (probes.length + entries.length + artifacts.length === 0) return leftOut('There was nothing to delete.');
  const failures = [];
  const note = (error) => failures.push(error.message);
  for (const { id } of [...probes, ...entries]) {
    // GitHub deletes only a deployment that is not active.
    await api
      .send('POST', `deployments/${id}/statuses`, { state: 'inactive' })
      .then(() => api.send('DELETE', `deployments/${id}`))
      .catch(note);
  }
  for (const { id } of artifacts) await api.send('DELETE', `actions/artifacts/${id}`).catch(note);
  if (failures.length > 0) return judged(false, `${failures.length} could not be deleted. ${failures[0]}`);
  return judged(
    true,
    `Deleted: deployments of probes (${probes.length}), ledger entries (${entries.length}) and artifacts (${artifacts.length}).`,
  );
}
