// Usage: node scripts/check-plans.js DIR
// Loads every .json plan under DIR as `tfseal show` does. A .txt beside one is the engine's own text for that
// plan, and the counts must agree with it. The groups of each plan, expanded, must give the same counts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { runnerImport } from 'vite';
import { root } from './setup/layout.js';

const load = async (path) => (await runnerImport(join(root, 'src', path), { logLevel: 'error' })).module;

const [directory] = process.argv.slice(2);
const names = directory && existsSync(directory) ? readdirSync(directory, { recursive: true }) : [];
const files = names.filter((name) => name.endsWith('.json')).map((name) => join(directory, name));
if (files.length === 0) {
  console.error('Name a directory that holds .json plans.');
  process.exit(1);
}

const { showPath } = await load('plan/show.ts');
const { Redactor } = await load('secrets/redactor.ts');
const { conclude } = await load('report/fold/fold.ts');
const { publish } = await load('report/publish.ts');
const { groupChanges } = await load('changes/groups/group.ts');
const { expand } = await load('changes/groups/expand.ts');
const { renderMarkdown } = await load('report/markdown.ts');
const { renderTerminal } = await load('report/terminal.ts');

/** How the report departs from the engine's text. */
function differences({ changes, units: [{ counts }] }, text) {
  if (/^No changes\./m.test(text))
    return changes ? ['has changes, but the engine says that there are none'] : [];
  const line = /^Plan: (.*)$/m.exec(text)?.[1] ?? '';
  return [...line.matchAll(/(\d+) to (\w+)/g)]
    .filter(([, count, kind]) => counts[kind] !== Number(count))
    .map(([phrase, , kind]) => `counts ${counts[kind]} to ${kind}, but the engine says ${phrase}`);
}

/** How the groups, expanded, depart from the unit's changes and its counts. */
function lostInGroups({ units }) {
  const [{ counts, changes }] = units;
  const all = groupChanges(units)
    .groups.flatMap(expand)
    .map(({ change }) => change);
  const objects = all.filter(({ type, action }) => type !== 'output' && action !== 'defer');
  const doing = (...actions) => objects.filter(({ action }) => actions.includes(action)).length;
  const noting = (label) => objects.filter(({ notes }) => notes.some((note) => note.label === label)).length;
  const forgotten = noting('the old object is');
  const found = {
    add: doing('create', 'replace'),
    change: doing('update', 'unknown'),
    destroy: doing('delete', 'replace') - forgotten,
    import: noting('imported from'),
    move: noting('moved from'),
    forget: doing('forget') + forgotten,
    output: all.filter(({ type }) => type === 'output').length,
    invoke: doing('invoke'),
  };
  const sorted = (list) => list.map((change) => JSON.stringify(change)).sort();
  return [
    ...(isDeepStrictEqual(sorted(all), sorted(changes)) ? [] : ['its groups do not expand to its changes']),
    ...Object.keys(counts)
      .filter((kind) => counts[kind] !== found[kind])
      .map((kind) => `counts ${counts[kind]} to ${kind}, but its groups hold ${found[kind]}`),
  ];
}

let failed = 0;
let compared = 0;
for (const file of files) {
  const job = {
    redactor: new Redactor(),
    cancellation: { requested: new AbortController().signal },
  };
  const { outcome } = await conclude('show', job, (emit) => showPath(job, file, undefined, emit));
  const report = publish(outcome, job.redactor);
  renderTerminal(report, { color: false, diffs: true });
  renderMarkdown(report, { limit: { characters: 65_536 } });
  const beside = file.replace(/\.json$/, '.txt');
  const text = existsSync(beside) ? readFileSync(beside, 'utf8') : '';
  const problems = report.error
    ? [report.error.message]
    : [...differences(report, text), ...lostInGroups(report)];
  for (const problem of problems) console.error(`${file}: ${problem}`);
  if (problems.length > 0) failed++;
  if (/^(Plan: |No changes\.)/m.test(text)) compared++;
}
console.log(`${files.length} plans, ${compared} with the engine's counts to compare, ${failed} wrong.`);
process.exitCode = failed > 0 ? 1 : 0;
