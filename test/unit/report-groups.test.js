import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { sha256Of } from '../../src/base/digest.ts';
import { bodyLimit, markerLine } from '../../src/github/comments.ts';
import { reviewedOf } from '../../src/github/marker.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { fingerprintOf } from '../../src/seal/review.ts';
import { nameOf, previewOf, range, resized, twentyKinds, unitWith, update } from './fleet-samples.js';
import { resource } from './plan-samples.js';
import { published, seal, unit } from './report-samples.js';

const markdown = new MarkdownIt({ html: true, linkify: true });
const runUrl = 'https://github.example/acme/infra/actions/runs/12345678901';
const commentOf = (report, characters = bodyLimit) =>
  renderMarkdown(report, { limit: { characters }, runUrl });
const summaryOf = (report, bytes = 1024 * 1024) => renderMarkdown(report, { limit: { bytes } });
const count = (text, part) => text.split(part).length - 1;
const hex = (text, length) => sha256Of(text).slice(0, length);
const destroy = (address) => resource(address, ['delete'], { before: { id: address }, after: null });

/** The first thirty lines that a reader sees, with every fold closed. */
const firstScreen = (text) =>
  text
    .replace(/<details>[^]*?<\/details>/g, '')
    .split(/\n+/)
    .slice(0, 30)
    .join('\n');

/** As it is posted: behind a marker in which no two units have the same digest. */
function postedOf(report) {
  const units = report.units.map(({ name, changes }) => {
    const digests = Object.fromEntries(changes.map(({ address }) => [address, hex(name + address, 32)]));
    const review = {
      fingerprint: fingerprintOf(Object.values(digests)),
      inputs: hex(name, 8),
      changes: digests,
    };
    return { id: hex(`id ${name}`, 16), status: 'changes', plan: { review } };
  });
  const [head, base] = [hex('head', 40), hex('base', 40)];
  const run = { id: 12345678901, attempt: 1 };
  const names = report.units.map(({ name, changes }) => [name, ...changes.map(({ address }) => address)]);
  const marker = markerLine({
    since: { names, votes: 0, baselines: [] },
    id: 'preview//',
    slot: 'review',
    run,
    head,
    base,
    reviewed: reviewedOf(units),
  });
  return marker + commentOf(report, bodyLimit - marker.length);
}

describe('size', () => {
  test('forty units with one change and one outlier take under 4,000 characters, outlier first', () => {
    const text = postedOf(previewOf(resized(40, 17)));
    // Review rules and the real next steps add about 550.
    expect(text.length).toBeLessThan(3400);
    expect(firstScreen(text)).toMatch(
      /40 to change[^]*`production` \| 13 with[^]*tenant-17` differs.*m7i\.16xlarge.*39 others[^]*After the merge/,
    );
    expect(count(text, 'monitoring = false -> true')).toBe(1);
    expect(text).toContain(
      '| `envs/production/tenant-17` | `"m7i.16xlarge"` |\n| 39 units (the rest) | `"t3.large"` |',
    );
    expect(text).not.toContain('cut to fit');
  });

  test('forty environments of one unit each take no more', () => {
    const units = resized(40, 17).map((one, index) => ({ ...one, environment: `tenant-${index}` }));
    const text = postedOf(previewOf(units));
    expect(text.length).toBeLessThan(4000);
    expect(text).toMatch(/Each of `tenant-0`.* and 37 more \| 1 with changes \| 1 to change \|/);
  });

  const large = previewOf(twentyKinds(300));

  test('300 units with twenty kinds of change fit, and each kind shows its diff', () => {
    const text = postedOf(large);
    expect(text.length).toBeLessThanOrEqual(bodyLimit);
    for (const kind of range(20, String))
      expect(text).toMatch(
        new RegExp(`kind_${kind}</code> in 150 units.*\n\n.*\n! tier.*\n! value = "old-${kind}"`),
      );
    expect(text).toContain(`cut to fit. [The run's summary](${runUrl})`);
  });

  test('their summary names every unit in each of its groups, with its own value', () => {
    const text = summaryOf(large);
    expect(text).not.toContain('cut to fit');
    const blocks = text.split('### Units')[0].split('<b>Update</b>');
    const missing = large.units.flatMap(({ name, changes }) =>
      changes.filter(({ address, rows }) => {
        const block = blocks.find((one) => one.startsWith(` <code>${address}</code>`));
        const { after } = rows.find(({ path }) => path === 'value');
        const isShared = block.includes(`-> ${after}\n`) && block.includes(`\`${name}\``);
        return !isShared && !block.includes(`| \`${name}\` | \`${after}\` |`);
      }),
    );
    expect(missing).toEqual([]);
  });

  test('where no diff fits, every kind is still named', () => {
    const text = commentOf(large, 4000);
    expect(text.match(/(?<=kind_)\d+(?=` in 150 units)/g)).toEqual(range(20, String));
  });

  test('one long value leaves room for the other changes, and the report says where it is whole', () => {
    const long = update('thing.long', { text: 'a' }, { text: 'b'.repeat(200_000) });
    const report = previewOf([unitWith(0, [long, update('thing.short', { size: 1 }, { size: 2 })])]);
    expect(commentOf(report)).toMatch(/b… \(cut to fit\)[^]*size = 1 -> 2[^]*The run's summary/);
    expect(summaryOf(report)).toContain(`"${'b'.repeat(200_000)}"`);
    expect(summaryOf(report, 100_000)).toContain("Every diff is whole in the job's log.");
  });
});

describe('the first screen', () => {
  test('environments follow the promotion, and a tally of like units is one phrase', () => {
    const text = commentOf(previewOf(resized(12), { promotion: ['Staging', 'test', 'production'] }));
    expect(text.match(/(?<=^\| `)\w+(?=` \| 4 with)/gm)).toEqual(['staging', 'production', 'dev']);
    expect(text).toContain('** 12 units with changes.');
  });

  test('like outliers share a line, and many do not hide another concern', () => {
    const units = range(40, (index) =>
      unitWith(
        index,
        [update('thing.web', { size: 1 }, { size: index < 10 ? Math.max(index, 1) + 10 : 2 })],
        index === 30 ? { concerns: [{ kind: 'partial-plan', message: 'The plan is targeted.' }] } : {},
      ),
    );
    expect(firstScreen(commentOf(previewOf(units)))).toMatch(
      /tenant-0`, `\S+tenant-1` differ\*[^]*Partial plan/,
    );
  });

  test('a destroy that every unit has does not bury a rare one, an outlier or the next step', () => {
    const units = range(40, (index) =>
      unitWith(index, [
        ...range(8, (key) => destroy(`thing.cache[${key}]`)),
        ...(index === 38 ? [destroy('thing.database')] : []),
        update('thing.web', { size: 1 }, { size: index === 3 ? 9 : 2 }),
      ]),
    );
    expect(firstScreen(commentOf(previewOf(units)))).toMatch(
      /`thing.database` in `envs\/production\/tenant-38`.*\n.*`thing.cache` \(320 instances\)[^]*tenant-3` differs[^]*### Next/,
    );
  });

  test('a long list of destroys is folded, and loses none', () => {
    const text = commentOf(
      previewOf([
        unitWith(
          0,
          range(60, (index) => destroy(`thing.r${index}`)),
        ),
      ]),
    );
    expect(firstScreen(text)).toContain('### Next');
    expect(text.match(/\*\*Destroy\*\* `thing\.r\d+`/g)).toHaveLength(60);
  });

  test('more destroys than a comment can explain are all named, and leave the next step in sight', () => {
    const text = commentOf(
      previewOf([
        unitWith(
          0,
          range(2000, (index) => destroy(`thing.r${index}`)),
        ),
      ]),
    );
    expect(firstScreen(text)).toContain('### Next');
    expect(text.match(/^- thing\.r\d+$/gm)).toHaveLength(2000);
  });

  test("a preview has no hash, and a sealed plan's comment only that of the seal", () => {
    const hashes = (text) => text.match(/[\da-f]{12,}/g) ?? [];
    const units = resized(2);
    expect([commentOf, summaryOf].flatMap((render) => hashes(render(previewOf(units))))).toEqual([]);
    expect(hashes(commentOf(published({ units, seal })))).toEqual([seal.sha256]);
    expect(summaryOf(published({ units, seal }))).toContain(units[0].planSha256);
  });

  test('the graph has only the order among units that change', () => {
    const same = { status: 'no-changes', counts: {} };
    const graphOf = (units) => /flowchart LR\n([^`]*)/.exec(commentOf(published({ units })))?.[1];
    expect(graphOf([unit('net', same), unit('app', { dependsOn: ['net'] })])).toBeUndefined();
    expect(
      graphOf([unit('net'), unit('db', { ...same, dependsOn: ['net'] }), unit('app', { dependsOn: ['db'] })]),
    ).toBe('  u0["net"]\n  u1["app"]\n  u0 --> u1\n');
  });
});

describe('groups', () => {
  test('a lone unit is not named in each group, and a cause follows its address', () => {
    const replaced = resource('thing.db', ['delete', 'create'], {
      before: { size: 1 },
      after: { size: 2 },
      replace_paths: [['size']],
    });
    const text = commentOf(previewOf([unitWith(0, [replaced])]));
    expect(text).toContain('- **Replace** `thing.db` because size changed.');
    expect(text).toMatch(/### Changes in `envs\/dev\/tenant-0`\n\n.*thing.db<\/code><\/summary>/);
  });

  test('a value that holds the sign of a pattern is never shown beside a pattern', () => {
    const units = range(4, (index) =>
      unitWith(index, [update('thing.web', { a: '', b: '' }, { a: '‹dir›', b: `tenant-${index}` })]),
    );
    const text = commentOf(previewOf(units));
    expect(text).toContain('! a = "" -> "‹dir›"\n! b = "" -> (varies)');
    expect(text).not.toContain('stands for');
  });

  test('a table that is cut calls no row "the rest"', () => {
    const sized = (index) => update('thing.web', { size: 0 }, { size: Math.max(index, 10) });
    const report = previewOf(range(200, (index) => unitWith(index, [sized(index)])));
    expect(commentOf(report)).toContain('11 units (the rest)');
    expect(commentOf(report, 4000)).toMatch(/tenant-0`.* \| `10` \|[^]*more sets/);
  });

  test("the engine's text is in the summary, and in a comment only for a unit with no list of changes", () => {
    const [listed] = resized(1);
    const report = previewOf([{ ...listed, diff: 'listed text' }, unit('old', { diff: 'unlisted text' })]);
    expect(commentOf(report).match(/\w+ text$/gm)).toEqual(['unlisted text']);
    expect(summaryOf(report).match(/\w+ text$/gm)).toEqual(['listed text', 'unlisted text']);
  });

  test('a group names its instances, the units that lack it, and those that were planned with mocks', () => {
    const queue = (key) => resource(`thing.queue["${key}"]`, ['create'], { after: { name: `q-${key}` } });
    const units = range(12, (index) =>
      unitWith(
        index,
        [update('thing.web', { size: 1 }, { size: 2 }), ...(index === 4 ? [] : ['jobs', 'mail'].map(queue))],
        index === 0 ? { status: 'provisional' } : {},
      ),
    );
    const text = commentOf(previewOf(units));
    expect(text).toContain('thing.queue</code> (22 instances) in 11 units (1 planned with mock outputs)');
    expect(text).toMatch(/`‹key›` stands for the instance key[^]*name = "q-‹key›"/);
    expect(text).toContain(
      `Instances: \`["jobs"]\`, \`["mail"]\`.\n\nIn every changed unit but \`${nameOf(4)}\`.`,
    );
  });

  test('names and values stay text, at any limit', () => {
    const pieces = [
      '`',
      '```',
      '|',
      '\\',
      '\n',
      '<!-- a -->',
      '</details>',
      '</code>',
      '<img src=x>',
      '*a*',
      '[a](b)',
      '@team',
      '#12',
      '"',
      ' ',
    ];
    const text = fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
      .map((parts) => parts.join(''));
    const own = 'h2 h3 p strong b code pre table thead tbody tr th td ul li details summary blockquote'.split(
      ' ',
    );
    const property = fc.property(
      fc.infiniteStream(text),
      fc.integer({ min: 300, max: 20_000 }),
      (texts, limit) => {
        const next = () => texts.next().value;
        const [address, bare, path, usual, label] = range(5, next);
        const units = range(10, (index) => {
          const rows = [{ path, before: usual, after: index === 0 ? next() : usual }];
          const changes = [
            { address, type: 't', action: 'update', notes: [], rows },
            {
              address: `t.k[${JSON.stringify(next())}]`,
              type: 't',
              action: 'create',
              notes: [{ label, text: next() }],
              rows: [],
            },
            { address: bare, type: 't', action: 'delete', notes: [], rows: [] },
          ];
          return unit(`${index}${next()}`, { changes, environment: `${index % 2}${usual}` });
        });
        const report = renderMarkdown(published({ units }), { limit: { characters: limit } });
        const html = markdown.render(`${report}\nEND`);
        expect(report.length).toBeLessThanOrEqual(limit);
        expect(report).not.toContain('<!--');
        expect(html.match(/(?<=<)[^\s>/]+/g).filter((tag) => !own.includes(tag))).toEqual([]);
        expect(html.replace(/<code[^>]*>[^<]*<\/code>/g, ' ')).not.toMatch(/[@#`|]/);
        expect(count(html, '<details')).toBe(count(html, '</details>'));
        expect(html).toMatch(/<p>END<\/p>\n$/);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 80 });
  });
});
