import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import colors from 'picocolors';
import { Cancellation } from '../base/cancellation.js';
import type { Runtime } from '../config/job.js';
import { Log } from '../secrets/log.js';
import { Scratch } from '../base/scratch.js';
import { exitCodeOf } from '../base/refusal.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown.js';
import type { Outcome } from '../report/outcome.js';
import { publish } from '../report/publish.js';
import { renderChanges, renderDiffs, renderFailure, renderTerminal } from '../report/terminal.js';
import { Redactor } from '../secrets/redactor.js';
import { answerTo } from './question.js';

export function usesColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb';
}

export function terminalRuntime(): Runtime {
  const { dim, bold } = colors.createColors(usesColor(process.stderr));
  const redactor = new Redactor();
  const log = new Log(
    {
      line: (text) => process.stderr.write(`${dim(text)}\n`),
      section: (title, body) => process.stderr.write(`\n${bold(title)}\n${body}\n\n`),
    },
    redactor,
  );
  // A reader that goes away, such as `head`, must not end an apply.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const cancellation = new Cancellation();
  cancellation.listen(() =>
    log.progress('Stopping. Waiting for the engine to finish its step and save the state.'),
  );
  const cacheDir = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tfseal', 'providers');
  return { redactor, log, cancellation, scratch: new Scratch(tmpdir()), cacheDir };
}

/** `full` is text with each plan as the engine prints it, in place of the grouped changes. */
export type Format = 'text' | 'full' | 'markdown' | 'json';

export const fullFlag = ['--full', "Print each unit's plan whole, in place of the grouped changes."] as const;

export function present(outcome: Outcome, { redactor, log }: Runtime, format: Format): void {
  log.flush();
  const report = publish(outcome, redactor);
  if (report.error) process.exitCode = exitCodeOf(report.error.code);
  if (format === 'json') {
    print(renderJson(report));
  } else if (report.error && report.units.length === 0 && report.checks.length === 0) {
    print(renderFailure(report.error, { color: usesColor(process.stderr) }), process.stderr);
  } else if (format === 'markdown') {
    print(renderMarkdown(report, { limit: { characters: Number.MAX_SAFE_INTEGER } }));
  } else {
    const color = usesColor(process.stdout);
    const renderPlans = format === 'full' ? renderDiffs : renderChanges;
    if (report.command !== 'apply')
      for (const piece of renderPlans(report, { color })) process.stdout.write(piece);
    print(renderTerminal(report, { color, diffs: false }));
  }
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(text.trimEnd());
  stream.write('\n');
}

export const hasTerminal = () => process.stdin.isTTY && process.stderr.isTTY;

/** Shows a report, and asks for the word `yes`. */
export async function confirm(outcome: Outcome, question: string, runtime: Runtime): Promise<boolean> {
  print(
    renderTerminal(publish(outcome, runtime.redactor), { color: usesColor(process.stderr), diffs: true }),
    process.stderr,
  );
  return (await answerTo(`\n${question} Only "yes" is accepted: `, runtime)) === 'yes';
}
