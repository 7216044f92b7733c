import { resolve } from 'node:path';
import type { Job } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import { defaultMaxAgeMinutes } from '../config/values.js';
import { planArguments } from '../engine/arguments.js';
import { type GateSource, openGate, verdictOf } from '../gate/gate.js';
import { headOf } from '../git/git.js';
import { outsideValues, publicDigest } from '../kinds/given.js';
import { idOf } from '../kinds/unit.js';
import { conclude, firstFailure } from '../report/conclude.js';
import type { Outcome } from '../report/outcome.js';
import { publish, type Published } from '../report/publish.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Choice } from '../select/choose.js';
import { orderedForApply } from '../select/order.js';
import { notesOf } from './matrix/discover.js';
import type { Wiring } from './matrix/part.js';
import { planUnits, type UnitResult } from './plan-units.js';
import { type Draft, sealChange, type SealHost } from './seal.js';
import { type KeyHost, keysFor } from './sealing-keys.js';

/** What a front gives to a plan. */
export interface PlanHost extends SealHost, KeyHost {
  /** Whether the checkout is thrown away when the job ends. */
  disposable: boolean;
  choose: () => Promise<Choice>;
  gate: GateSource;
  commentId?: string;
}

export interface PlanResult {
  outcome: Outcome;
  /** Also for a preview, whose fingerprints a merge is later compared with. */
  units: SealedUnit[];
}

export async function planChange(job: Job, host: PlanHost): Promise<PlanResult> {
  let units: SealedUnit[] = [];
  const result = await conclude('plan', job, async (outcome) => {
    const draft = await draftChange(job, host, outcome);
    if (outcome.error) return;
    await sealChange(draft, job, host, outcome);
    units = draft.manifest.units;
  });
  return { outcome: result, units };
}

/** Selects, plans and grades. If the change may not be applied, the outcome has an error. */
export async function draftChange(
  job: Job,
  host: PlanHost,
  outcome: Outcome,
): Promise<Draft & { wiring: Record<string, Wiring> }> {
  const { settings } = job;
  const createdAt = new Date().toISOString();
  outcome.environment = settings.environment;
  const args = planArguments(job);
  const choice = await host.choose();
  outcome.notes.push(...notesOf(choice));
  const head = await headOf(resolve(settings.root, choice.selected[0]?.path ?? '.'));
  outcome.commit = head?.commit ?? host.origin.commit;

  const found = await keysFor([...choice.selected, ...choice.followers], job, host);
  const keys = 'preview' in found ? undefined : found;
  if ('preview' in found) outcome.preview = found.preview;

  const gate = await openGate(job, host.gate);
  outcome.notes.push(...gate.notes);
  const directory = job.scratch.directory('seal');
  const sealing = keys && { directory, recipients: keys.recipients };
  const results = await planUnits(choice, job, gate, { args, sealing, disposable: host.disposable });
  outcome.units = results.map(({ report }) => report);
  outcome.gate.findings = results.flatMap(({ findings = [] }) => findings);
  outcome.notes.push(...unusedVariables(job, results));
  judge(outcome);

  const published = publish(outcome, job.redactor);
  const manifest: Draft['manifest'] = {
    format: 1,
    ...host.origin,
    ...head,
    environment: settings.environment,
    commentId: host.commentId,
    createdAt,
    maxAgeMinutes: settings['max-age-minutes'] ?? defaultMaxAgeMinutes,
    gate: { ...published.gate, policySha256: gate.policySha256 },
    units: orderedForApply(sealedUnitsOf(results, published, job), choice.all),
  };
  const wiring = Object.fromEntries(results.map((result) => [result.unit.name, result.wiring]));
  return { directory, manifest, wrappedKey: keys?.wrappedKey, wiring };
}

export function waiverOf(
  { 'allow-destroy': addresses = [], reason = '' }: Settings,
  by?: string,
): GateSource['waiver'] {
  return addresses.length > 0 ? { addresses, reason, by } : undefined;
}

function unusedVariables({ variables }: Job, results: UnitResult[]): Outcome['notes'] {
  const isUnused = (name: string) => results.every((result) => result.variables?.includes(name) === false);
  const unused = results.length > 0 ? [...variables.keys()].filter(isUnused) : [];
  return unused.length > 0
    ? [
        {
          level: 'warning',
          message: `No planned unit keeps these \`variables\`: ${unused.join(', ')}. Unless they are ephemeral, check their spelling.`,
        },
      ]
    : [];
}

/** One denial, or one unit that cannot be planned, denies the whole change. */
export function judge(outcome: Outcome): void {
  outcome.changes = outcome.units.some(({ status }) => status === 'changes' || status === 'provisional');
  outcome.error = firstFailure(outcome) ?? verdictOf(outcome.gate.findings);
  outcome.gate.allowed = !outcome.error;
}

/** The manifest is public, so its text comes from the published report. */
function sealedUnitsOf(results: UnitResult[], published: Published, job: Job): SealedUnit[] {
  const outside = outsideValues(job.settings);
  const isHidden = (value: string) => job.redactor.scrub(value) !== value;
  return results.flatMap(({ unit, facts, archive }, index) => {
    const report = published.units[index];
    if (report?.status !== 'changes' && report?.status !== 'no-changes' && report?.status !== 'provisional')
      return [];
    const { name, path, environment, status, dependsOn, reasons, counts, concerns, continues } = report;
    const id = idOf(unit, job.settings.environment);
    return [
      {
        id,
        name,
        path,
        environment,
        status,
        dependsOn,
        reasons,
        counts,
        concerns,
        continues,
        given: publicDigest(unit, outside, isHidden),
        plan: facts,
        archive,
      },
    ];
  });
}
