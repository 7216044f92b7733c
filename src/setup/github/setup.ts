import { notApproved, Refusal, toFailure, type Failure } from '../../base/refusal.js';
import { plural } from '../../base/wording.js';
import type { Runtime } from '../../config/job.js';
import type { Repository } from '../../github/client.js';
import { allowBranch, writeRules } from '../../github/settings/environments.js';
import { NotInPlan } from '../../github/settings/permissions.js';
import { findAccount, grantAccess, readSelf } from '../../github/settings/reviewers.js';
import { requireStatus } from '../../github/settings/reviews.js';
import type { Profile } from '../../github/settings/state.js';
import { createLabel, createVariable, type Slot, storeSecret } from '../../github/settings/stores.js';
import type { Finding } from '../findings.js';
import { ensureKey } from '../key-file.js';
import { compare, notInPlan, withinPlan } from './compare.js';
import { type Change, idOf, type Situation, type Wishes } from './difference.js';
import { distinct, type Needs } from './needs.js';
import { assertPermitted } from './preflight.js';
import { readLocalKey, survey } from './survey.js';
import { missingVariables } from './variables.js';
import { assertPublic, parseReviewers, parseVariables } from './wishes.js';

export interface SetupRequest {
  profile: Profile;
  needs: Needs;
  keyPath: string;
  reviewers: string[];
  variables: string[];
  dryRun: boolean;
}

export interface SetupHost extends Pick<Runtime, 'redactor' | 'cancellation'> {
  github: Repository;
  /** An empty answer leaves the variable for later. */
  askValue: (slot: Slot) => Promise<string>;
  /** Shows the changes. It throws if nobody can be asked. */
  confirm: (lines: string[]) => Promise<boolean>;
}

export interface SetupResult {
  changes: { description: string; made: boolean }[];
  /** What `setup` leaves as it is, be it in order or not. */
  findings: Finding[];
  error?: Failure;
}

/** Each relies on those before it, so GitHub is read again after each that wrote. */
const phases: Change['kind'][][] = [
  ['access'],
  ['environment'],
  ['key-file'],
  ['variable', 'label'],
  ['secret'],
  ['status'],
];

const changesIn = (situation: Situation) => compare(situation).flatMap(({ change }) => change ?? []);
const leftIn = (situation: Situation) =>
  compare(situation).flatMap(({ change, findings }) => (change ? [] : findings));

export async function setUp(request: SetupRequest, host: SetupHost): Promise<SetupResult> {
  const { github, redactor } = host;
  const { profile, keyPath } = request;
  const needs = withinPlan(request.needs, profile);
  const reviewers = parseReviewers(request.reviewers, needs);
  const variables = parseVariables(request.variables, needs, redactor);
  const self = needs.environments.some(({ use }) => use === 'guarded') ? await readSelf(github) : undefined;
  const names = distinct([...reviewers.map(({ name }) => name), ...(self ? [self] : [])]);
  const accounts = await Promise.all(names.map((name) => findAccount(github, name)));
  const wishes: Wishes = { reviewers, self, variables };
  const look = async () => {
    const key = await readLocalKey(keyPath, redactor);
    return { needs, wishes, key, state: await survey(github, profile, needs, accounts) };
  };

  let situation = await look().catch((error: unknown) => {
    throw explained(error, request);
  });
  const made = new Map<string, Change>();
  let shown = changesIn(situation);
  const resultOf = (error?: Failure): SetupResult => ({
    changes: shown.flatMap((change) => {
      const done = made.get(idOf(change));
      return (done ?? change).lines.map((description) => ({ description, made: done !== undefined }));
    }),
    findings: leftIn(situation),
    error,
  });

  try {
    assertPermitted(shown, situation);
    if (request.dryRun) return resultOf(unfinished(situation));
    for (const slot of missingVariables(situation)) {
      const value = (await host.askValue(slot)).trim();
      host.cancellation.assertRunning();
      assertPublic(slot.name, value, redactor);
      if (value) variables.push({ ...slot, value });
    }
    shown = changesIn(situation);
    if (shown.length === 0) return resultOf(unfinished(situation));
    if (!(await host.confirm(shown.flatMap(({ lines }) => lines))))
      throw notApproved('The answer was not "yes".', 'Nothing was changed. Run it again when you are sure.');

    const agreed = new Set(shown.map(idOf));
    // The question may have stood for a long time.
    situation = await look();
    for (const kinds of phases) {
      const due = changesIn(situation).filter(
        (change) => kinds.includes(change.kind) && agreed.has(idOf(change)),
      );
      assertPermitted(due, situation);
      for (const change of due) {
        host.cancellation.assertRunning();
        if (await make(change, situation, host)) made.set(idOf(change), change);
      }
      if (due.length === 0) continue;
      situation = await look();
      assertKept(due, situation, made);
    }
    return resultOf(unfinished(situation));
  } catch (error) {
    return resultOf(toFailure(explained(error, request)));
  }
}

const explained = (error: unknown, { needs, profile }: SetupRequest) =>
  error instanceof NotInPlan ? notInPlan(needs, profile) : error;

async function make(
  change: Change,
  { key, state }: Situation & { key: { identities: string[] } },
  { github, redactor }: SetupHost,
): Promise<boolean> {
  switch (change.kind) {
    case 'access':
      await grantAccess(github, change.account, state);
      return true;
    case 'environment':
      if (change.rules) await writeRules(github, change.name, change.rules);
      for (const branch of change.branches) await allowBranch(github, change.name, branch);
      return true;
    case 'key-file':
      return (await ensureKey(key.path, redactor)).made;
    case 'variable':
      if (change.value) await createVariable(github, change.slot, change.value);
      return Boolean(change.value);
    case 'label':
      await createLabel(github, change.name);
      return true;
    case 'status':
      await requireStatus(github, change.name);
      return true;
    case 'secret':
      if (change.isReady) await storeSecret(github, change.slot, key.identities.join('\n'));
      return change.isReady;
  }
}

/** GitHub answers 200 to some requests that it ignores in part. */
function assertKept(due: Change[], situation: Situation, made: Map<string, Change>): void {
  const ids = due.map(idOf);
  const lost = changesIn(situation).filter((change) => ids.includes(idOf(change)));
  if (lost.length === 0) return;
  for (const change of lost) made.delete(idOf(change));
  throw new Refusal(
    'github-failed',
    'GitHub took the requests, but reading back shows that it did not keep all.',
    {
      detail: lost.flatMap(({ lines }) => lines).join('\n'),
      remedy:
        "Make these changes in the repository's settings, where GitHub says what stands in the way. Then run `tfseal setup` again for the rest.",
    },
  );
}

function unfinished(situation: Situation): Failure | undefined {
  const count = leftIn(situation).filter(({ level }) => level === 'error').length;
  if (count === 0) return undefined;
  const message = `The set-up is not complete: ${plural(count, 'error')} that \`tfseal setup\` cannot mend by itself.`;
  return { code: 'check-failed', message, remedy: 'Apply the fix of each.' };
}
