import type { Emit } from '../base/events.js';
import { once } from '../base/memo.js';
import { invalidInput } from '../base/refusal.js';
import { sumCounts } from '../changes/counts.js';
import type { PlanRequest } from '../config/requests.js';
import { planRequest, selectRequest } from '../config/to-request.js';
import { minutesInDay } from '../config/values.js';
import { verdictOf } from '../gate/verdict.js';
import { assertArtifactsExist, sealArtifactName, uploadArtifact } from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { isFork, isUnmerged } from '../github/context.js';
import { isIssueClosing } from '../github/issues/own.js';
import { assertNoPassphrase, chooseForLeg, planLeg, type StorePart } from '../plan/matrix/leg.js';
import { isEmptyLeg } from '../plan/matrix/legs.js';
import { draftChange, planChange, type PlanHost } from '../plan/plan.js';
import type { PlanEvent } from '../plan/planned.js';
import type { SealHost } from '../plan/seal-change.js';
import { assertCurrentChoice } from '../plan/superseded.js';
import { conclude, fold } from '../report/fold/fold.js';
import { emptyOutcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import { copySeal, filesOf, type Seal } from '../seal/seal.js';
import type { Choice } from '../select/choose.js';
import { announcePlan } from './announce.js';
import { defaultCommentId, deployCommentId } from './comment.js';
import { coverageOf } from './coverage.js';
import { gateSourceOf } from './gate.js';
import { Handover } from './handover.js';
import { chooseForEvent } from './issue.js';
import { deployLedgerFor, ledgerHostFor, withBases } from './ledger.js';
import { pastFor } from './past.js';
import { keptDirectory, keyFrom } from './runner.js';
import { type Action, type ActionResult, type ActionStep, onRunner } from './step.js';

export const planAction: Action = { name: 'plan', command: 'plan', run, outputsOf: planOutputs };

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  if (settings.leg) return runLeg(step, settings.leg);
  const commentId = settings['comment-id'] ?? defaultCommentId(github, settings);
  const { outcome, result } = await conclude('plan', job, async (emit) => {
    emit({ kind: 'subject', environment: settings.environment });
    const host = {
      ...(await hostFor(step)),
      commentId: deployCommentId(settings),
      assertCurrent: currencyCheckFor(step),
    };
    return planChange(job, requestOf(step), host, emit);
  });
  return unlessOutdated(step, await announcePlan(step, commentId, outcome, result?.units ?? []));
}

export function currencyCheckFor(step: ActionStep): PlanHost['assertCurrent'] {
  const { settings, github } = step;
  const ledger = deployLedgerFor(step);
  if (!ledger || settings.seal === false) return undefined;
  return (choice, head) =>
    assertCurrentChoice(choice, settings.environment, { ...github.origin, ...head }, ledger);
}

/** The run that superseded this one has reported to the pull request, and that report stays. */
export function unlessOutdated({ github }: ActionStep, result: ActionResult): ActionResult {
  const isOutdated = result.outcome.error?.code === 'superseded' && !isIssueClosing(github);
  return isOutdated ? { ...result, announce: undefined } : result;
}

const requestOf = ({ settings, github }: ActionStep): PlanRequest => ({
  ...planRequest(settings, onRunner),
  isProposal: isUnmerged(github),
});

async function runLeg(step: ActionStep, leg: string): Promise<ActionResult> {
  if (isEmptyLeg(leg))
    return { outcome: fold(emptyOutcome('plan'), [{ kind: 'graded', verdict: verdictOf([]) }]) };
  const { job, settings } = step;
  const handover = new Handover(step);
  const selection = once(() => handover.selection(leg));
  const choose = async () => chooseForLeg(job, selectRequest(settings), leg, await selection());
  // A leg has no permission for the ledger. `discover` has read it and compared the rules, and `collect` writes it.
  const whole = await hostFor(step);
  const past = async (choice: Choice) => (await selection())?.past ?? pastFor(step, choice, whole.gate);
  const host = { ...whole, choose, past, brief: undefined, gate: { ...whole.gate, previous: undefined } };
  const draft = async (emit: Emit<PlanEvent>) => {
    assertNoPassphrase(host.key);
    return draftChange(job, requestOf(step), host, emit);
  };
  const store: StorePart = (directory, files) => handover.storePart(leg, directory, files);
  const { outcome } = await conclude('plan', job, (emit) => planLeg(job, leg, draft, store, emit));
  return { outcome };
}

export function assertTrustedCode(github: GitHub): void {
  if (github.origin.event !== 'pull_request_target' || !isFork(github)) return;
  throw invalidInput(
    "Under pull_request_target, a plan would run a fork's code with this repository's secrets.",
    'Use the pull_request event, or push the reviewed commits to a branch of this repository.',
  );
}

async function hostFor(step: ActionStep): Promise<PlanHost> {
  const { job, settings, github } = step;
  assertTrustedCode(github);
  const unmerged = isUnmerged(github);
  if (!unmerged && settings.upload !== false && settings.seal !== false) assertArtifactsExist(github);
  const gate = await gateSourceOf(step);
  return {
    gate,
    ...sealHostFor(step),
    choose: async () => withBases(await chooseForEvent(step), step),
    past: async (choice) => pastFor(step, choice, gate, await coverageOf(step).follow(choice)),
    key: await keyFrom(settings.key, job),
    withoutKey: () => {
      if (unmerged) return Promise.resolve({ preview: 'It shows what the merge would change.' });
      throw invalidInput(
        'There is no key to encrypt the plan with: `recipients` and `key` are both empty.',
        'Make a key pair with `tfseal keygen`, and give its public half as `recipients`. To only report, set `seal: false`.',
      );
    },
  };
}

export function sealHostFor(step: ActionStep): SealHost & Pick<PlanHost, 'brief'> {
  return { origin: step.github.origin, store: (seal) => storeSeal(step, seal), ...ledgerHostFor(step) };
}

async function storeSeal({ settings, github }: ActionStep, seal: Seal): Promise<string> {
  const name = sealArtifactName(seal.sha256);
  const directory = keptDirectory('seal');
  await copySeal(seal, directory);
  const days = Math.ceil(seal.manifest.maxAgeMinutes / minutesInDay);
  if (settings.upload !== false) await uploadArtifact(github, name, directory, filesOf(seal), days);
  return directory;
}

export function planOutputs({ seal, units, changes, error, environment }: Published) {
  if (error) return {};
  const totals = sumCounts(units.map(({ counts }) => counts));
  const environments = new Set(units.map((unit) => unit.environment ?? environment));
  return {
    sha256: seal?.sha256,
    'created-at': seal?.createdAt,
    'expires-at': seal?.expiresAt,
    changes,
    'to-add': totals.add,
    'to-change': totals.change,
    'to-destroy': totals.destroy,
    'engine-version': units.find(({ engine }) => engine)?.engine?.version,
    environment: environments.size === 1 ? [...environments][0] : undefined,
    'seal-path': seal?.path,
  };
}
