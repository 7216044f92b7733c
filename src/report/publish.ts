import type { Note } from '../base/events.js';
import { labelOf } from '../base/wording.js';
import { cleanerOf } from '../secrets/clean.js';
import { cleanReport } from '../secrets/hook-report.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Outcome, UnitOutcome } from './outcome.js';

const published = Symbol('published');

/** An outcome that is safe to show. Only `publish` makes one, and the renderers take nothing else. */
export type Published = Outcome & { readonly [published]: true };

export function publish(outcome: Outcome, redactor: Redactor): Published {
  const { text: clean, ...cleaner } = cleanerOf(redactor);
  const { approval, error, gate } = outcome;
  return {
    [published]: true,
    command: outcome.command,
    changes: outcome.changes,
    commit: outcome.commit,
    environment: outcome.environment,
    promotion: outcome.promotion,
    seal: outcome.seal,
    preview: outcome.preview && clean(outcome.preview),
    units: outcome.units.map((unit) => cleanUnit(unit, redactor)),
    gate: { allowed: gate.allowed, findings: gate.findings.map(cleaner.finding) },
    checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
    approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
    notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(cleaner.note),
    nextSteps: outcome.nextSteps.map(({ text, command, awaits }) => ({
      text: clean(text),
      awaits: awaits && { ...awaits, what: clean(awaits.what) },
      command: command && clean(command),
    })),
    error: error && cleaner.failure(error),
  };
}

const isSecret = (output: [string, unknown], redactor: Redactor) =>
  output.some((part) => redactor.holdsSecret(part));

function withheldOutputs({ units }: Outcome, redactor: Redactor): Note[] {
  return units.flatMap(({ name, outputs = {} }): Note[] => {
    const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
    const message = `These outputs of ${labelOf(name)} hold a secret, and are left out: ${names.join(', ')}.`;
    return names.length > 0 ? [{ level: 'notice', message }] : [];
  });
}

function cleanUnit(unit: UnitOutcome, redactor: Redactor): UnitOutcome {
  const { text: clean, ...cleaner } = cleanerOf(redactor);
  return {
    name: unit.name,
    path: unit.path,
    environment: unit.environment,
    status: unit.status,
    dependsOn: unit.dependsOn,
    reasons: unit.reasons.map(clean),
    counts: unit.counts,
    continues: unit.continues,
    engine: unit.engine,
    planSha256: unit.planSha256,
    diff: unit.diff && clean(unit.diff),
    changes: cleaner.changes(unit),
    concerns: unit.concerns.map(cleaner.concern),
    unseen: unit.unseen?.map(cleaner.unseen),
    hookReport: cleanReport(unit.hookReport, redactor),
    drift: unit.drift && {
      objects: unit.drift.objects.map((object) => ({
        ...object,
        address: clean(object.address),
        attributes: object.attributes.map(clean),
      })),
      atRisk: unit.drift.atRisk.map(clean),
    },
    issue: unit.issue,
    resources: unit.resources?.map((resource) => ({ ...resource, address: clean(resource.address) })),
    outputs:
      unit.outputs &&
      Object.fromEntries(Object.entries(unit.outputs).filter((output) => !isSecret(output, redactor))),
    error: unit.error && cleaner.failure(unit.error),
  };
}
