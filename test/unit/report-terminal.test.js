import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { renderTerminal } from '../../src/report/terminal.ts';
import { published, unit } from './report-samples.js';

const change = (address, action, ...rows) => ({ address, type: 'aws_instance', action, notes: [], rows });
const resize = (after) => change('aws_instance.web', 'update', { path: 'size', before: '2', after });
const print = (units, color = false) => renderTerminal(published({ units }), { color, diffs: true });

test('forty units print their change once, and the outlier above the verdict', () => {
  const units = Array.from({ length: 40 }, (_, index) =>
    unit(`app-${index}`, { diff: 'the text of the engine', changes: [resize(index === 7 ? '8' : '4')] }),
  );
  const text = print(units);
  expect(text.match(/^Update .*/gm)).toEqual(['Update aws_instance.web in all 40 units']);
  expect(text).toMatch(/^ +8 +app-7$/m);
  expect(text).toMatch(/Differs aws_instance.web in app-7: .*8/);
  expect(text).not.toContain('the text of the engine');
  for (const { name } of units) expect(text.split('\nUnits\n')[0]).toMatch(new RegExp(`${name}\\b`));
  expect(stripVTControlCharacters(print(units, true))).toBe(text);
});

test('every instance is named, and a destroy stands apart', () => {
  const named = (key) =>
    change(`aws_instance.web["${key}"]`, 'create', { path: 'name', after: `"web-${key}"` });
  const changes = [named('blue'), named('green'), change('aws_instance.web["red"]', 'delete')];
  expect(print([unit('a', { changes })]).split('\n\nUnits\n')[0]).toBe(
    [
      'Destroy aws_instance.web["red"]',
      '',
      'Create aws_instance.web (2 instances)',
      '  + name = (varies)',
      '',
      '  name         where',
      '  "web-blue"   ["blue"]',
      '  "web-green"  ["green"]',
    ].join('\n'),
  );
});

test("the engine's warnings are kept, and so is the text of a unit that has no list of changes", () => {
  const diff = '  ~ size = 2 -> 4\n\nWarning: Deprecated attribute\n\nUse another.';
  const listed = ['a', 'b'].map((name) => unit(name, { diff, changes: [resize('4')] }));
  const text = print([...listed, unit('old', { diff: '  + from = "an earlier seal"' })]);
  expect(text).toContain('The engine warns in a, b\n  │ Warning: Deprecated attribute');
  expect(text).toContain('── old ──\n\n  + from = "an earlier seal"');
  expect(text).toContain('Update aws_instance.web in 2 units\n  ~ size = 2 -> 4\n  In: a, b');
});

test('a concern that many units share is one line, and names them', () => {
  const concerns = [{ kind: 'destroy', address: 'aws_instance.old', message: 'It is gone from the code.' }];
  const units = ['a', 'b', 'c'].map((name) => unit(name, { concerns }));
  expect(print(units).match(/aws_instance.old[^:]*/g)).toEqual(['aws_instance.old in all 3 units']);
  expect(print([...units, unit('d')])).toContain('aws_instance.old in a, b, c:');
});
