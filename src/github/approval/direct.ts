import { isRefusal } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import { sameEnvironment } from '../../config/values.js';
import { addApproval, type Given } from '../../ledger/approvals.js';
import type { Ledger, LedgerEntry } from '../../ledger/entry.js';
import type { Proof } from '../../seal/approval.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { Seal } from '../../seal/seal.js';
import { approvalsOf } from './environment.js';
import type { GitHub } from '../client.js';

export interface DirectHost {
  github: GitHub;
  /** Missing under `record: false`. */
  ledger: Ledger | undefined;
  /** The job's `environment` input. */
  environment: string | undefined;
}

export interface Direct {
  /** By unit ID, the logins of those who approved its fingerprint, in this job or before it. */
  approvers: Map<string, string[]>;
  /** Sentences for a refusal: why an approval that a person gave may not be among them. */
  doubts: string[];
}

/** Records who gave the proof of an environment, a hash or an issue, so that further people can add theirs. */
export async function directApprovers(
  host: DirectHost,
  proof: Proof,
  seal: Seal,
  own: SealedUnit[],
): Promise<Direct> {
  const { ledger } = host;
  const units = own.filter(
    ({ id, name, status, plan }) =>
      plan && status !== 'no-changes' && !proof.held?.has(name) && proof.reviewed?.has(id) !== false,
  );
  if (units.length === 0) return { approvers: new Map(), doubts: [] };
  const entries = (await ledger?.read())?.entries ?? [];
  const { doubts = [], ...given } = await givenBy(proof, host, seal, entries);
  if (ledger) return { approvers: await addApproval(ledger, entries, seal, units, given), doubts };
  return {
    approvers: new Map(units.map(({ id }) => [id, given.approvers])),
    doubts: [...doubts, 'With `record: false`, the approvals of several runs do not add up.'],
  };
}

async function givenBy(
  { mode, approver, grant }: Proof,
  { github, environment }: DirectHost,
  { manifest }: Seal,
  entries: LedgerEntry[],
): Promise<Given & { doubts?: string[] }> {
  if (mode === 'dispatch' || mode === 'issue') {
    const { approvers, doubts } = await alsoApproving(github, environment ?? manifest.environment);
    return { approvers: [...new Set([...(approver ? [approver] : []), ...approvers])], grant, doubts };
  }
  if (mode !== 'environment' || !environment) return { approvers: [] };

  // GitHub lists a run's approvals with no attempt, job or time. Those that an earlier job noted were not for this one.
  const tally = await approvalsOf(github, environment);
  const { id, attempt } = github.origin.run;
  const earlier = entries.find(
    (entry) =>
      entry.tally &&
      entry.run?.id === id &&
      sameEnvironment(entry.environment, environment) &&
      (entry.run.attempt < attempt || Date.parse(entry.recordedAt) + 1000 < Date.parse(manifest.createdAt)),
  );
  const candidates = [...new Set(addedTo(earlier?.tally ?? [], tally))];
  if (candidates.length === 1) return { approvers: candidates, tally, environment };
  const doubt = `${few(candidates)} approved ${environment} in this run, but GitHub does not say for which job or attempt, so none of these approvals counts for the review rules.`;
  return { approvers: [], tally, environment, doubts: [doubt] };
}

/** The event of such a run names its plan, so an approval of the environment is of that plan in any attempt. */
async function alsoApproving(github: GitHub, environment: string | undefined) {
  try {
    return { approvers: environment ? await approvalsOf(github, environment) : [] };
  } catch (error) {
    if (!isRefusal(error, 'not-approved')) throw error;
    const doubt = `Without \`actions: read\`, this job cannot see whether anyone approved ${environment} in this run.`;
    return { approvers: [], doubts: [doubt] };
  }
}

/** All of `now`, unless it is `before` and more. */
function addedTo(before: string[], now: string[]): string[] {
  const rest = [...now];
  for (const login of before) {
    if (!rest.includes(login)) return now;
    rest.splice(rest.indexOf(login), 1);
  }
  return rest.length > 0 ? rest : now;
}
