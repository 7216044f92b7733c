// Usage: node scripts/check-plans.js DIR
// Loads every .json plan under DIR as `tfseal show` does. A .txt beside one is the engine's own text for that
// plan, and the counts must agree with it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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
  const problems = report.error ? [report.error.message] : differences(report, text);
  for (const problem of problems) console.error(`${file}: ${problem}`);
  if (problems.length > 0) failed++;
  if (/^(Plan: |No changes\.)/m.test(text)) compared++;
}
console.log(`${files.length} plans, ${compared} with the engine's counts to compare, ${failed} wrong.`);
process.exitCode = failed > 0 ? 1 : 0;
