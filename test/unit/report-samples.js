import { noCounts } from '../../src/changes/counts.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { publish } from '../../src/report/publish.ts';
import { Redactor } from '../../src/secrets/redactor.ts';

export const seal = {
  sha256: 'ab'.repeat(32),
  createdAt: '2030-01-01T10:00:00.000Z',
  expiresAt: '2030-01-01T11:00:00.000Z',
};

export function unit(name, { counts = { add: 1 }, ...rest } = {}) {
  const fields = { status: 'changes', dependsOn: [], reasons: [], concerns: [], ...rest };
  return { name, path: name, counts: { ...noCounts, ...counts }, ...fields };
}

export function published(fields, secrets = []) {
  const redactor = new Redactor();
  redactor.add(secrets);
  const gate = { allowed: true, findings: [] };
  return publish({ ...emptyOutcome('plan'), changes: true, gate, ...fields }, redactor);
}

/** An outcome with every section, in which `text()` supplies each free-text field. */
export function everyField(text, name = text) {
  const error = () => ({ code: 'apply-failed', message: text(), remedy: text(), detail: text() });
  const fields = () => ({
    reasons: [text(), text()],
    diff: text(),
    concerns: ['destroy', 'warning'].map((kind) => ({ kind, address: text(), message: text() })),
    resources: [{ address: text(), action: 'create', status: 'failed' }],
    outputs: { value: [text()] },
  });
  const upstream = unit(name(), { ...fields(), status: 'failed', error: error() });
  const finding = (severity) => ({
    layer: 'rego',
    rule: text(),
    severity,
    unit: name(),
    address: text(),
    message: text(),
  });
  return {
    command: 'apply',
    seal,
    preview: text(),
    units: [
      upstream,
      unit(name(), { ...fields(), dependsOn: [upstream.name] }),
      unit(name(), { status: 'no-changes', counts: {}, reasons: [text()] }),
    ],
    gate: { allowed: false, findings: [finding('deny'), finding('warn')] },
    checks: [{ name: 'Age', result: 'refused', detail: text() }],
    approval: { mode: 'environment', approver: text(), promise: 'exact' },
    notes: [
      {
        level: 'warning',
        message: text(),
        table: [
          [text(), text()],
          [text(), text()],
        ],
      },
    ],
    nextSteps: [{ text: text(), command: text() }],
    error: error(),
  };
}
