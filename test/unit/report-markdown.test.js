import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { everyField, published, seal, unit } from './report-samples.js';

const markdown = new MarkdownIt({ html: true, linkify: true });
const comment = { characters: 65_536 };
const render = (fields, limit = comment, runUrl) => renderMarkdown(published(fields), { limit, runUrl });
const range = (length, item) => Array.from({ length }, (_, index) => item(index));
const count = (text, part) => text.split(part).length - 1;
const diffsIn = (text) =>
  markdown.parse(text, {}).flatMap(({ info, content }) => (info === 'diff' ? [content] : []));

function expectClosed(text) {
  const html = markdown.render(`${text}\nEND`);
  expect(html.endsWith('END</p>\n')).toBe(true);
  expect(count(html, '<details>')).toBe(count(html, '</details>'));
  expect(text.isWellFormed()).toBe(true);
}

describe('content', () => {
  test('a plan reads from verdict to diff', () => {
    const concerns = [
      { kind: 'replace', address: 'aws_db.main', message: 'Replaced because engine changed.' },
    ];
    const app = {
      counts: { add: 1, destroy: 1 },
      concerns,
      reasons: ['main.tf changed'],
      planSha256: 'cd'.repeat(32),
    };
    const text = render({
      seal,
      commit: 'f'.repeat(40),
      units: [unit('app', { ...app, diff: '  + a = 1' })],
      nextSteps: [{ text: 'Run `tfseal apply`, or:', command: 'gh workflow run deploy.yml' }],
    });
    const parts = [
      'Plan destroys 1 resource',
      'Plan: 1 to add, 0 to change, 1 to destroy.',
      seal.sha256,
      '2030-01-01 11:00:00 UTC',
      'f'.repeat(40),
      '`aws_db.main`: Replaced because engine changed.',
      'Run `tfseal apply`, or:\n\n```sh\ngh workflow run deploy.yml\n```',
      `| \`main.tf\` changed | \`${app.planSha256.slice(0, 12)}…\` |`,
      '+   a = 1',
      app.planSha256,
    ];
    const places = parts.map((part) => text.indexOf(part));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(text).not.toContain('cut to fit');
  });

  test('a denial gives each finding once', () => {
    const finding = { layer: 'rego', rule: '', severity: 'deny', unit: 'app', message: 'No public buckets.' };
    const message = `The gate denied the change. app (rego): ${finding.message}`;
    const error = { code: 'denied', message, remedy: 'Close it.' };
    const text = render({ units: [unit('app')], gate: { allowed: false, findings: [finding] }, error });
    expect(count(text, finding.message)).toBe(1);
    expect(text).toContain(error.remedy);
  });

  test('a reverted change says that there are no changes', () => {
    const units = [unit('app', { status: 'no-changes', counts: {} })];
    expect(render({ changes: false, units })).toMatch(/^## . No changes\n/);
  });

  test.each(['import', 'move', 'forget', 'output'])('a plan with only one %s counts it', (kind) => {
    expect(render({ units: [unit('app', { counts: { [kind]: 1 } })] })).toMatch(
      new RegExp(`Plan: .*1 (to )?${kind}`),
    );
  });

  test('an apply says which promise held, or in its first line that nobody reviewed it', () => {
    const apply = (approval) =>
      render({ command: 'apply', units: [unit('a', { status: 'applied' })], approval });
    expect(apply({ mode: 'none', promise: 'unreviewed' })).toMatch(/^.*nobody reviewed/);
    expect(apply({ mode: 'environment', promise: 'exact', approver: 'ana' })).toMatch(/by `ana`.*Exact/);
    expect(apply({ mode: 'merge', promise: 'equivalent', approver: 'ana', byRules: true })).toContain(
      'Approved by `ana`, under the review rules.',
    );
    expect(apply({ mode: 'merge', promise: 'equivalent' })).toContain('Equivalent');
  });

  test('a failed apply gives its error once, and the result of each resource', () => {
    const error = { code: 'apply-failed', message: 'It broke.', remedy: 'Plan again.', detail: 'quota' };
    const resources = ['applied', 'failed', 'not-started'].map((status, index) => ({
      address: `t.r${index}`,
      action: 'create',
      status,
    }));
    const text = render({
      command: 'apply',
      error,
      units: [unit('a', { status: 'failed', error, resources })],
    });
    expect(text).toMatch(/Apply failed[^]*`apply-failed`[^]*It broke[^]*Plan again[^]*quota/);
    expect(count(text, 'It broke')).toBe(1);
    expect(text).toMatch(/t\.r1.*failed.*\n.*t\.r0.*applied.*\n.*t\.r2.*not started/);
  });

  test('units that need attention come first, and unchanged ones are folded', () => {
    const text = render({
      units: [
        unit('same', { status: 'no-changes', counts: {} }),
        unit('adds'),
        unit('drops', { counts: { destroy: 1 } }),
        unit('broken', { status: 'failed' }),
      ],
    });
    expect(text).toMatch(/`broken`.*\n.*`drops`.*\n.*`adds`[^]*<summary>1 unchanged unit[^]*`same`/);
  });

  test('dependencies are drawn with inert labels, unless there are too many', () => {
    const chain = (length) =>
      range(length, (index) => unit(`u"]<${index}`, { dependsOn: [`u"]<${index - 1}`] }));
    expect(render({ units: chain(2) })).toContain('u1["u#34;#93;#60;1"]\n  u0 --> u1\n');
    expect(render({ units: chain(1) })).not.toContain('mermaid');
    expect(render({ units: chain(100) })).not.toContain('mermaid');
  });

  test('markers move to the first column, and list dashes in a heredoc do not', () => {
    const diff = [
      '  ~ resource "t" "a" {',
      '      ~ yaml = <<-EOT # forces replacement',
      '            - kept',
      '          - - removed',
      '          + - added',
      '            EOT',
      '              - nested',
      '        EOT',
      '      - gone = 1 -> null',
      ' - listed.in_warning',
    ];
    const [shown] = diffsIn(render({ units: [unit('a', { diff: diff.join('\n') })] }));
    expect(
      shown
        .trimEnd()
        .split('\n')
        .map((line) => line[0])
        .join(''),
    ).toBe('!! -+   - ');
    expect(shown).toContain('\n-           - removed\n');
  });

  test('backticks, closing tags and pipes stay text', () => {
    const diff = 'a = "```\n````\n</details>"';
    const text = render({ units: [unit('a["x|y"]', { diff, reasons: ['one\ntwo \\| three'] })] });
    expect(diffsIn(text)).toEqual([`${diff}\n`]);
    expect(markdown.render(text)).toContain('<td><code>a[&quot;x|y&quot;]</code></td>');
    expect(markdown.render(text)).toContain('<td>one two <code>\\|</code> three</td>');
    expectClosed(text);
  });
});

describe('the limit', () => {
  const longDiff = range(3000, (index) => `      + name_${index} = "日本語😀"`).join('\n');

  test.each([comment, { bytes: 65_536 }])('500 destroys stay whole within %o', (limit) => {
    const address = (index) =>
      `module.platform.module.storage.aws_s3_bucket_lifecycle_configuration.tenant["顧客-${index}"]`;
    const message = 'Will be destroyed because its key is no longer in for_each.';
    const concerns = range(500, (index) => ({ kind: 'destroy', address: address(index), message }));
    const text = render(
      { seal, units: [unit('app', { counts: { destroy: 500 }, concerns, diff: longDiff })] },
      limit,
    );
    expect(limit.bytes ? Buffer.byteLength(text) : text.length).toBeLessThanOrEqual(65_536);
    expect(concerns.filter((concern) => !text.includes(concern.address))).toEqual([]);
    expect(text).toContain('500 to destroy');
    expect(text).toMatch(/cut to fit.*plan\.txt/);
    expectClosed(text);
  });

  test('diffs are cut first and evenly, and a short one stays whole', () => {
    const units = [
      unit('a', { diff: longDiff }),
      unit('b', { diff: longDiff }),
      unit('c', { diff: 'short' }),
    ];
    const text = render({ seal, units }, comment, 'https://github.example/o/r/actions/runs/1');
    const [a, b, c] = diffsIn(text);
    expect(c).toBe('short\n');
    expect(a.length).toBeGreaterThan(30_000);
    expect(Math.abs(a.length - b.length)).toBeLessThan(100);
    expect(text).toContain(
      "Diffs were cut to fit. [The run's summary](https://github.example/o/r/actions/runs/1)",
    );
  });

  test('300 units all keep their row', () => {
    const fields = {
      planSha256: 'cd'.repeat(32),
      reasons: ['modules/network/main.tf changed'],
      diff: longDiff.slice(0, 3000),
    };
    const text = render({ seal, units: range(300, (index) => unit(`envs/tenant-${index}`, fields)) });
    expect(text.length).toBeLessThanOrEqual(65_536);
    expect(count(text, `${fields.planSha256.slice(0, 12)}…`)).toBe(300);
    expect(diffsIn(text).length).toBeGreaterThan(5);
  });

  test('destroys that cannot fit are counted, and leave room for the next step', () => {
    const concerns = range(9000, (index) => ({
      kind: 'destroy',
      address: `aws_instance.web[${index}]`,
      message: '',
    }));
    const text = render({ units: [unit('a', { concerns })], nextSteps: [{ text: 'Look twice.' }] });
    expect(count(text, 'aws_instance') + Number(/and (\d+) more/.exec(text)[1])).toBe(9000);
    expect(text).toContain('Look twice.');
  });
});

describe('hostile text', () => {
  const pieces = [
    ...['`', '``', '```', '~~~', '`'.repeat(300), '\\', '|', '\n', '\n\n', '\r', ' ', '    ', '\t', '\u00a0'],
    ...[
      '<!-- tfseal -->',
      '<!-',
      '-',
      '</details>',
      '</code>',
      '<img src=x>',
      '&lt;',
      '*a*',
      '_a_',
      '~~a~~',
      '$a$',
    ],
    ...[
      '[a](b)',
      '![a](b)',
      '[a]: b',
      'http://a.example',
      'www.a.com',
      'a@b.com',
      '@team',
      '#12',
      'GH-12',
      ':+1:',
    ],
    ...[
      '# ',
      '> ',
      '- ',
      '1. ',
      '1)',
      '===',
      '(',
      ')',
      '"',
      '.',
      ':',
      '!',
      'a',
      '//a',
      '😀',
      '\ud83d',
      '\u202e',
      '\x1b[31m',
    ],
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
  const outcomes = fc.infiniteStream(text).map((texts) => everyField(() => texts.next().value));
  const tagsOf = (html) => new Set(html.match(/(?<=<)[^\s>/]+/g));
  const ownTags = tagsOf(markdown.render(render(everyField(() => 'a.b'))));

  test('makes no element, link, mention, reference or comment', () => {
    const property = fc.property(outcomes, (outcome) => {
      const report = render(outcome);
      const html = markdown.render(report);
      expect([...tagsOf(html)].filter((tag) => !ownTags.has(tag))).toEqual([]);
      const outsideCode = html.replace(/<code[^>]*>[^<]*<\/code>/g, ' ').replace(/<[^>]*>/g, ' ');
      expect(outsideCode).not.toMatch(/[@#`$|]|gh-\d|www\.\w|:\S+:\w/i);
      expect([count(html, '<h2>'), count(html, '<table>')]).toEqual([1, 5]);
      expect(report).not.toContain('<!--');
      expectClosed(report);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('never passes the limit or leaves anything open', () => {
    const long = fc.tuple(text, fc.nat(30)).map(([part, times]) => part.repeat(times));
    const large = fc.infiniteStream(long).map((texts) => everyField(() => texts.next().value));
    const most = fc.oneof(fc.nat(300), fc.nat(15_000));
    const property = fc.property(large, most, fc.boolean(), (outcome, limit, inBytes) => {
      const report = render(outcome, inBytes ? { bytes: limit } : { characters: limit });
      expect(inBytes ? Buffer.byteLength(report) : report.length).toBeLessThanOrEqual(limit);
      expectClosed(report);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
