import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderJson } from '../../src/report/json.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { parsePlanText, renderPlanText } from '../../src/seal/plan-text.ts';
import { publish } from '../../src/report/publish.ts';
import { renderDiffs, renderFailure, renderTerminal } from '../../src/report/terminal.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { everyField, published, seal, unit } from './report-samples.js';

const error = { code: 'expired', message: 'It is old.', remedy: 'Plan again.', detail: 'one\ntwo' };

describe('publish', () => {
  const diffOf = (diff, secrets) => published({ units: [unit('a', { diff })] }, secrets).units[0].diff;

  test('scrubs every free-text field, and the ID beside the secret stays readable', () => {
    const text = JSON.stringify(
      published(
        everyField(
          () => 'i-0abc hunter2-secret',
          () => 'app',
        ),
        ['hunter2-secret'],
      ),
    );
    expect(text).not.toContain('hunter2');
    expect(text).toContain('i-0abc (sensitive value)');
  });

  test('a diff that was published is scrubbed again of what is learnt or changed later', () => {
    const redactor = new Redactor();
    const outcome = { ...emptyOutcome('plan'), units: [unit('a', { diff: 'first-secret ghp_second' })] };
    const diff = () => publish(outcome, redactor).units[0].diff;
    expect(diff()).toBe('first-secret ghp_second');
    redactor.add(['first-secret']);
    expect(diff()).toBe('(sensitive value) ghp_second');
    redactor.addPatterns([/ghp_\w+/]);
    expect(diff()).toBe('(sensitive value) (sensitive value)');
    outcome.units[0].diff = 'another diff';
    expect(diff()).toBe('another diff');
  });

  test.each(['\x1b[1m', '\x1b]8;;x\x07', '\0', '\r', '\u200b'])(
    'a secret split by %j is still scrubbed',
    (split) => {
      expect(diffOf(`hunter2${split}-secret`, ['hunter2-secret'])).toBe('(sensitive value)');
    },
  );

  test('a secret that holds a control character is scrubbed', () => {
    expect(diffOf('hunter2\x01secret', ['hunter2\x01secret'])).toBe('(sensitive value)');
  });

  test('shows characters that would hide or reorder text', () => {
    expect(diffOf('a\u202eb\u{e0041}\n\té😀')).toBe('a<U+202E>b<U+E0041>\n\té😀');
  });

  test('drops only the outputs that hold a secret, and leaves names and hashes alone', () => {
    const outputs = { id: 7, nested: { url: 'db://u:production@h' } };
    const outcome = published({ seal, units: [unit('production', { outputs })] }, ['production', 'ababab']);
    expect(outcome.units[0].outputs).toEqual({ id: 7 });
    expect(outcome.notes[0].message).toContain('left out: nested');
    expect(outcome).toMatchObject({ seal, units: [{ name: 'production' }] });
  });
});

describe('JSON', () => {
  test('holds the documented fields and no diff', () => {
    const report = JSON.parse(renderJson(published({ seal, units: [unit('app', { diff: 'x' })] })));
    expect(report).toMatchObject({ ok: true, ...seal, changes: true, gate: { allowed: true, findings: [] } });
    expect(report.units).toEqual([unit('app')]);
  });

  test('a failure is not ok', () => {
    expect(JSON.parse(renderJson(published({ error })))).toMatchObject({ ok: false, error });
  });
});

describe('plan text', () => {
  test('reads back what was written, whatever a diff or a name holds', () => {
    const piece = fc.constantFrom('=== "a" ===', '===', '\\', '\n', '"', 'a', ' ');
    const text = fc.array(piece).map((parts) => parts.join(''));
    const units = fc.uniqueArray(fc.tuple(text, text), { selector: ([name]) => name });
    const property = fc.property(units, (pairs) => {
      const diffs = pairs.map(([name, diff]) => ({ name, diff }));
      expect([...parsePlanText([...renderPlanText(diffs, new Redactor())].join(''))]).toEqual(pairs);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('terminal', () => {
  const outcome = published({ seal, units: [unit('app', { diff: '  + a = 1', reasons: ['asked for'] })] });

  test('shows the verdict and the hash, and diffs only when asked', () => {
    const text = renderTerminal(outcome, { color: false, diffs: false });
    expect(text).toMatch(/app +changes +1 to add[^]*asked for[^]*Plan has changes/);
    expect(text).toContain(seal.sha256);
    expect(text).not.toContain('a = 1');
    expect(renderTerminal(outcome, { color: false, diffs: true })).toContain('  + a = 1');
  });

  test('colour changes nothing but colour, and a name cannot send escape codes', () => {
    const full = published(
      everyField(
        () => '  + text',
        () => 'a\x1b[2Jb',
      ),
    );
    const [plain, coloured] = [false, true].map((color) => renderTerminal(full, { color, diffs: true }));
    expect(plain).not.toContain('\x1b');
    expect(coloured).toContain('\x1b[32m  + text');
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });

  test('a failure gives code, cause, detail and remedy', () => {
    expect(renderFailure(error, { color: false })).toBe(
      'Error [expired]: It is old.\n  │ one\n  │ two\nWhat to do: Plan again.\n',
    );
  });
});

test('a long list of units gives a shared reason once, and counts the unchanged ones', () => {
  const units = Array.from({ length: 30 }, (_, index) =>
    unit(`u${index}`, { status: index < 2 ? 'changes' : 'no-changes', reasons: ['all units'] }),
  );
  const text = renderTerminal(published({ units }), { color: false, diffs: false });
  expect(text.match(/all units/g)).toHaveLength(1);
  expect(text).toContain('28 unchanged units');
  expect(text).not.toContain('u29');
});

test('diffs printed in pieces read as they do in the whole report', () => {
  const long = '  + name = "😀"\n'.repeat(200_000);
  const report = published({ units: [unit('a', { diff: long }), unit('b', { diff: '  - gone' })] });
  const pieces = [...renderDiffs(report, { color: false })];
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(long.length / 2);
  const printed = pieces.join('') + renderTerminal(report, { color: false, diffs: false });
  expect(printed === renderTerminal(report, { color: false, diffs: true })).toBe(true);
});

test('a list of chosen units gives a shared reason once', () => {
  const units = [['all units'], ['all units', 'its own']].map((reasons, index) =>
    unit(`u${index}`, { status: 'selected', reasons }),
  );
  const text = renderTerminal(published({ command: 'units', units }), { color: false, diffs: false });
  expect(text).toContain('  u0\n  u1\n    its own\n  Each of these: all units\n');
});

test('the terminal names a destroy before any other concern', () => {
  const concerns = [
    { kind: 'partial-plan', message: 'The plan is targeted.' },
    { kind: 'destroy', address: 'aws_db_instance.main', message: 'Will be destroyed.' },
  ];
  const text = renderTerminal(published({ units: [unit('a', { concerns })] }), { color: false });
  expect(text).toMatch(/aws_db_instance\.main[^]*The plan is targeted/);
});
