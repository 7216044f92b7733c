import { expect, test } from 'vitest';
import { describePlan } from '../../src/report/fold/plan-file.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { planOf, resource, sample } from './plan-samples.js';
import { published, unit } from './report-samples.js';

const statusOf = (plan) => describePlan('plan.json', plan).status;

test('drift is a change only in a refresh-only plan', () => {
  const drifted = {
    resource_drift: [resource('thing.a', ['update'], { before: { x: 1 }, after: { x: 2 } })],
    prior_state: { values: { root_module: { resources: [resource('thing.a', [])] } } },
  };
  expect(statusOf(sample('terraform-refresh-only'))).toBe('changes');
  expect(statusOf(planOf(drifted))).toBe('changes');
  expect(statusOf(planOf({ ...drifted, applyable: false }))).toBe('no-changes');
  expect(statusOf(planOf({ ...drifted, resource_changes: [resource('thing.a', ['no-op'])] }))).toBe(
    'no-changes',
  );
});

test('an errored plan says so once, and not that it has no changes', () => {
  const errored = describePlan('plan.json', sample('terraform-errored'));
  const text = renderTerminal(published({ changes: false, units: [errored] }), {
    color: false,
    diffs: false,
  });
  expect(text.match(/Planning failed/g)).toHaveLength(1);
  expect(text).toContain('Plan failed');
});

test('an apply report speaks of destroys in the past', () => {
  const concerns = [{ kind: 'destroy', address: 'a.b', message: 'Will be destroyed.' }];
  const units = [unit('.', { status: 'applied', concerns }), unit('db', { status: 'not-started', concerns })];
  const text = renderTerminal(published({ command: 'apply', units }), { color: false, diffs: false });
  expect(text).toMatch(/in \(root\): Was destroyed\.\n.* in db: Was planned to be destroyed\./);
});

const bothForms = (report) => [
  renderTerminal(report, { color: false, diffs: true }),
  renderMarkdown(report, { limit: { characters: 65_536 } }),
];

test('a selection lists units in order, with environment, upstreams and every reason', () => {
  const selected = { status: 'selected', counts: {} };
  const reasons = ['one', 'two', 'three', 'four'];
  const units = [
    unit('vpc', selected),
    unit('app', { ...selected, environment: 'production', dependsOn: ['vpc'], reasons }),
  ];
  for (const text of bothForms(published({ command: 'units', units }))) {
    expect(text).toContain('2 units selected');
    expect(text).toMatch(/vpc.*\n.*app.*production.*vpc[^]*four/);
    expect(text).not.toContain('Plan');
  }
  for (const text of bothForms(published({ command: 'units' })))
    expect(text).toContain('No unit is selected');
});

test('a plan says that its provisional units are not sealed', () => {
  for (const text of bothForms(published({ units: [unit('vpc'), unit('app', { status: 'provisional' })] })))
    expect(text).toContain('1 unit needs outputs that do not exist yet, so this plan does not apply it');
});
