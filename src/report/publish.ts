import type { Note } from '../base/note.js';
import { revealInvisible, stripControls, stripInvisible } from '../base/printable.js';
import type { Failure } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Outcome, UnitOutcome } from './outcome.js';

const published = Symbol('published');

/** An outcome that is safe to show. Only `publish` makes one, and the renderers take nothing else. */
export type Published = Outcome & { readonly [published]: true };

type Cleaner = (text: string) => string;

export function publish(outcome: Outcome, redactor: Redactor): Published {
  const clean: Cleaner = (text) => cleanText(text, redactor);
  const { approval, error, gate } = outcome;
  return {
    [published]: true,
    command: outcome.command,
    changes: outcome.changes,
    commit: outcome.commit,
    environment: outcome.environment,
    seal: outcome.seal,
    preview: outcome.preview && clean(outcome.preview),
    units: outcome.units.map((unit) => cleanUnit(unit, clean, redactor)),
    gate: {
      allowed: gate.allowed,
      findings: gate.findings.map((finding) => ({
        ...finding,
        rule: clean(finding.rule),
        address: finding.address && clean(finding.address),
        message: clean(finding.message),
      })),
    },
    checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
    approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
    notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(({ level, message, table }) => ({
      level,
      message: clean(message),
      table: table?.map((row) => row.map(clean)),
    })),
    nextSteps: outcome.nextSteps.map(({ text, command }) => ({
      text: clean(text),
      command: command && clean(command),
    })),
    error: error && cleanFailure(error, clean),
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

function cleanUnit(unit: UnitOutcome, clean: Cleaner, redactor: Redactor): UnitOutcome {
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
    diff: cleanDiff(unit, redactor),
    concerns: unit.concerns.map(({ kind, address, message }) => ({
      kind,
      address: address && clean(address),
      message: clean(message),
    })),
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
    error: unit.error && cleanFailure(unit.error, clean),
  };
}

const cleanDiffs = new WeakMap<
  UnitOutcome,
  { diff: string; redactor: Redactor; revision: number; text: string }
>();

/** A plan is published for its manifest, its seal and its report. A diff is read again only if a secret was learnt. */
function cleanDiff(unit: UnitOutcome, redactor: Redactor): string | undefined {
  const { diff } = unit;
  if (!diff) return diff;
  const { revision } = redactor;
  const last = cleanDiffs.get(unit);
  if (last?.diff === diff && last.redactor === redactor && last.revision === revision) return last.text;
  const text = cleanText(diff, redactor);
  cleanDiffs.set(unit, { diff, redactor, revision, text });
  return text;
}

function cleanFailure({ code, message, remedy, detail }: Failure, clean: Cleaner): Failure {
  return { code, message: clean(message), remedy: clean(remedy), detail: detail && clean(detail) };
}

function cleanText(text: string, redactor: Redactor): string {
  // A colour code may split a secret, and a secret may itself hold a control character: look both ways.
  const plain = stripControls(text) === text ? text : stripControls(redactor.scrub(text));
  const scrubbed: string = redactor.scrub(plain);
  if (stripInvisible(scrubbed) === scrubbed) return scrubbed;
  const lines = scrubbed.split('\n').map((line) => {
    const joined = stripInvisible(line);
    const rescrubbed = joined === line ? line : redactor.scrub(joined);
    return rescrubbed === joined ? revealInvisible(line) : rescrubbed;
  });
  return lines.join('\n');
}
