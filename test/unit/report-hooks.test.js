import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { published, unit } from './report-samples.js';

const comment = (report, characters = 65_000) => renderMarkdown(report, { limit: { characters } });
const error = { code: 'check-failed', message: 'The hook failed.', remedy: 'Correct it.' };

test('like units share one report, and that of a failed unit comes first', () => {
  const like = ['a', 'b', 'c', 'd', 'e'].map((name) => unit(name, { hookReport: 'costs nothing' }));
  const failed = unit('f', { status: 'failed', error, hookReport: 'costs too much' });
  const report = published({ units: [...like, failed] });
  for (const text of [comment(report), renderTerminal(report, { color: false, diffs: true })])
    expect(text.match(/costs \w+/g)).toEqual(['costs too', 'costs nothing']);
  expect(comment(report)).toContain('<code>c</code> and 2 more');
});

test('a secret that stands at the limit of a report leaves no fragment', () => {
  const secret = `hunter2-${'x'.repeat(200)}`;
  const hookReport = `${'.'.repeat(9850)}${secret}\n${'more\n'.repeat(100)}`;
  const [shown] = published({ units: [unit('a', { hookReport })] }, [secret]).units;
  expect(shown.hookReport).not.toContain('hunter2');
  expect(shown.hookReport).toHaveLength(10_000);
  expect(shown.hookReport).toContain('cut at 10,000 characters');
  expect(published({ units: [shown] }).units[0].hookReport).toBe(shown.hookReport);
});

test('a report stays text', () => {
  const hookReport = '\x1b[31mred\x1b[0m\n```\n</details>\n@everyone <!-- tfseal -->';
  expect(comment(published({ units: [unit('a', { hookReport })] }))).toContain(
    '````text\nred\n```\n</details>\n@everyone <!\u2011- tfseal -->\n````',
  );
});

test('long reports are each shortened before any is left out', () => {
  const units = ['a', 'b', 'c'].map((name) => unit(name, { hookReport: `of ${name}\n`.repeat(1500) }));
  const text = comment(published({ units }), 8000);
  expect(text.length).toBeLessThanOrEqual(8000);
  for (const { name } of units) expect(text).toContain(`of ${name}\n`);
});
