import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { concernsOf } from '../../src/changes/concerns.ts';
import {
  countChanges,
  hasChanges,
  noCounts,
  planLine,
  plannedChanges,
  sumCounts,
} from '../../src/changes/counts.ts';
import { renderDiff } from '../../src/changes/diff.ts';
import { parseJson, stringifyJson } from '../../src/base/json.ts';
import { parsePlan } from '../../src/changes/plan.ts';
import { planOf, resource, sample, samplesFolder, sampleText } from './plan-samples.js';

describe('reading a plan', () => {
  test.each([
    ['', 'is empty'],
    ['PK\x03\x04…', 'binary plan'],
    ['{"@level":"info"}\n{"@level":"info"}\n', 'event lines'],
    ['{"version":4,"lineage":"x"}', 'is a state'],
    ['{"format_version":"1.0","values":{}}', 'is a state'],
    ['{"format_version":"1.0"}', 'is a state'],
    ['{"password": hunter2', 'not valid JSON'],
    ['null', 'other JSON'],
    ['{"format_version":"2.0","planned_values":{}}', 'format version'],
    ['{"format_version":"1.2","resource_changes":[{"address":"a.b"}]}', 'resource_changes.0.change'],
  ])('%j is refused: %s', (text, cause) => {
    const refusal = { code: 'invalid-input', message: expect.stringContaining(cause) };
    expect(() => parsePlan(text)).toThrow(expect.objectContaining(refusal));
    expect(() => parsePlan(text)).not.toThrow(/hunter2/);
  });

  test('long numbers survive exactly, and digits inside strings stay strings', () => {
    const value = '[9007199254740993,"a\\\\","\\" 9007199254740993",-0.12345678901234567890123]';
    const plan = parsePlan(`{"format_version":"1.2","errored":false,"variables":{"n":{"value":${value}}}}`);
    expect(stringifyJson(plan.variables)).toBe(`{"n":${value}}`);
  });

  test('any JSON beside a big integer is written back unchanged', () => {
    const property = fc.property(fc.json(), fc.bigInt(), (json, big) => {
      const text = `[${json},${big},${JSON.stringify(`${json},${big}`)}]`;
      expect(stringifyJson(parseJson(text))).toBe(text);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('counts', () => {
  const withPlanLine = readdirSync(samplesFolder).filter(
    (file) => file.endsWith('.txt') && /^Plan:/m.test(sampleText(file)),
  );

  test.each(withPlanLine)('agree with the Plan: line of %s', (file) => {
    const [line] = /^Plan:.*/m.exec(sampleText(file));
    const stated = [...line.matchAll(/(\d+) to (\w+)/g)].map(([, count, kind]) => [kind, Number(count)]);
    expect(countChanges(sample(file.replace('.txt', '')))).toMatchObject(Object.fromEntries(stated));
  });

  test.each([
    ['import', 'import', 'import'],
    ['moved', 'move', 'move'],
    ['forget', 'forget', 'forget'],
    ['action-invoke', 'invoke', 'invoke'],
    ['output-only', 'output', expect.any(String)],
  ])('a plan with only %s has changes', (name, kind, action) => {
    const plan = sample(`terraform-${name}`);
    expect(hasChanges(plan)).toBe(true);
    expect(countChanges(plan)).toEqual({ ...noCounts, [kind]: 1 });
    expect(plannedChanges(plan)).toEqual([{ address: expect.any(String), action }]);
  });

  test.each([
    'terraform-noop',
    'terraform-check-scoped-data',
    'tofu-ephemeral-only',
    'terraform-refresh-only',
  ])('%s has none', (name) => expect(hasChanges(sample(name))).toBe(false));

  test('drift is a change in a refresh-only plan', () => {
    expect(hasChanges(sample('terraform-refresh-only'), { refreshOnly: true })).toBe(true);
  });

  test('an action from a newer engine is a change and a concern', () => {
    const plan = planOf({ resource_changes: [resource('thing.a', ['teleport'])] });
    expect(countChanges(plan).change).toBe(1);
    expect(concernsOf(plan)).toMatchObject([{ kind: 'warning', address: 'thing.a' }]);
  });

  test('the plan line names other kinds only when there are some', () => {
    expect(planLine(sumCounts([]))).toBe('No changes');
    expect(
      planLine(
        sumCounts([
          { ...noCounts, add: 1 },
          { ...noCounts, add: 2, move: 1 },
        ]),
      ),
    ).toBe('3 to add, 0 to change, 0 to destroy, 1 to move');
  });
});

describe('concerns', () => {
  test.each([
    ['delete', 'destroy', 'no longer in the configuration'],
    ['deposed', 'destroy', 'deposed'],
    ['import-replace', 'replace', 'imported, then replaced because max changed'],
    ['replace-requested', 'replace', 'requested'],
    ['replace-create-delete', 'replace', 'created first'],
    ['forget', 'forget', 'not destroyed'],
    ['drift-recreate', 'outside-change', 'deleted outside'],
    ['aws-sg-refresh-after-hand-change', 'outside-change', 'ingress'],
    ['create', 'empty-state', 'backend'],
    ['targeted', 'partial-plan', 'incomplete'],
    ['check-fail', 'failed-check', 'failed'],
    ['secrets-create', 'secret-in-state', 'result'],
    ['errored', 'warning', 'failed'],
  ])('%s raises %s', (name, kind, words) => {
    const concern = expect.objectContaining({ kind, message: expect.stringContaining(words) });
    expect(concernsOf(sample(`terraform-${name}`))).toContainEqual(concern);
  });

  test.each(['update', 'noop', 'aws-sg-saved'])('%s raises none', (name) => {
    expect(concernsOf(sample(`terraform-${name}`))).toEqual([]);
  });

  test('a targeted, unrefreshed plan says both', () => {
    const concerns = concernsOf(sample('terraform-update'), { targeted: true, unrefreshed: true });
    expect(concerns.map(({ kind }) => kind)).toEqual(['partial-plan', 'partial-plan']);
  });

  test('a write-only value does not go into state', () => {
    const change = { after: { value_wo: null }, after_sensitive: { value_wo: true } };
    expect(concernsOf(planOf({ resource_changes: [resource('thing.a', ['update'], change)] }))).toEqual([]);
  });
});

describe('plan text', () => {
  const diffOf = (change) =>
    renderDiff(planOf({ resource_changes: [resource('thing.a', ['update'], change)] }));

  test('a replacement reads as the engine prints it', () => {
    const [block] = /^-\/\+ resource[^]*?\n {4}\}/m.exec(sampleText('terraform-import-replace.txt'));
    expect(renderDiff(sample('terraform-import-replace'))).toContain(block);
  });

  test('unchanged attributes and elements are hidden', () => {
    const text = diffOf({
      before: { same: 'quiet', list: ['kept', 'old'] },
      after: { same: 'quiet', list: ['kept', 'new'] },
    });
    expect(text).toMatch(/- "old",\n +\+ "new",/);
    expect(text).toContain('(1 unchanged attribute hidden)');
    expect(text).not.toMatch(/quiet|kept/);
  });

  test('documents and multi-line strings are compared by part', () => {
    const text = diffOf({
      before: { doc: '{"a":1}', text: 'x\ny\n' },
      after: { doc: '{"a":2}', text: 'x\nz\n' },
    });
    expect(text).toContain('~ a = 1 -> 2');
    expect(text).toMatch(/<<-EOT\n +x\n +- y\n +\+ z\n +EOT/);
  });

  test.each([
    { before: { v: 'hush' }, after: { v: 'hush' }, after_sensitive: { v: true } },
    { before: { v: { hush: 'hush' } }, after: { v: null }, before_sensitive: { v: true } },
    { before: { v: { k: 'hush' } }, after: { v: 'text' }, before_sensitive: { v: { k: true } } },
    { before: { v: ['hush'] }, after: {}, after_unknown: { v: true }, before_sensitive: { v: [true] } },
    { before: { v: 'a' }, after: { v: 'hush' }, after_sensitive: true },
  ])('a marked value is never shown: %j', (change) => {
    expect(diffOf(change)).toContain('(sensitive value)');
    expect(diffOf(change)).not.toContain('hush');
  });

  test('outputs show what is unknown or sensitive', () => {
    const text = renderDiff(sample('terraform-upstream-outputs'));
    expect(text).toContain('+ sec = (sensitive value)');
    expect(text).toContain('+ arn = (known after apply)');
  });
});
