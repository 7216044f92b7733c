import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { type Note, noted } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { isSystemError } from '../base/system-error.js';
import { megabyte } from '../base/text.js';
import { few, labelOf } from '../base/wording.js';
import { failedOutcome, fold } from '../report/fold/fold.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown.js';
import type { Outcome } from '../report/outcome.js';
import { publish, type Published } from '../report/publish.js';
import { renderDiffs, renderTerminal } from '../report/terminal.js';
import { withNextSteps } from './next-steps.js';
import { keptDirectory, printInertPieces, type RunnerRuntime } from './runner.js';
import type { Action, ActionResult, ActionStep } from './step.js';

/** Gives a result to the runner and to GitHub: outputs, reports, the comment, the log and the exit code. */
export async function present(
  action: Pick<Action, 'command' | 'outputsOf'>,
  result: ActionResult,
  runtime: RunnerRuntime,
  step?: ActionStep,
): Promise<void> {
  try {
    const advised = await Promise.race([withNextSteps(step, result.outcome), runtime.late.comment]);
    const outcome = { ...(advised ?? result.outcome), promotion: step?.settings.file.promotion };
    process.exitCode = (await tell(action, { ...result, outcome }, runtime)).error ? 1 : 0;
  } catch (error) {
    process.exitCode = 1;
    tellBriefly(result.outcome, error, runtime);
  }
  if (runtime.cancellation.requested.aborted) process.stdout.write('', () => process.exit());
}

async function tell(
  action: Pick<Action, 'outputsOf'>,
  { outcome, outputs: given, announce, appendix }: ActionResult,
  { redactor, late }: RunnerRuntime,
): Promise<Published> {
  const notes: Note[] = [];
  /** A file that cannot be written must not cost the other places their report. */
  const write = <Result>(what: string, act: () => Result): Result | undefined => {
    try {
      return act();
    } catch (error) {
      if (!isSystemError(error)) throw error;
      const message = `${what} cannot be written. Check that the disk has room: ${error.message}`;
      if (!notes.some((note) => note.message === message)) notes.push({ level: 'warning', message });
      return undefined;
    }
  };
  const reportPath = write('The JSON report', () => join(keptDirectory('report'), 'report.json'));
  const writeReports = () => {
    const report = publish(fold(outcome, notes.map(noted)), redactor);
    if (reportPath) write('The JSON report', () => writeFileSync(reportPath, `${renderJson(report)}\n`));
    write('The job summary', () => writeSummary(report, appendix));
    return report;
  };

  let report = writeReports();
  const outputs = {
    ...given,
    ...action.outputsOf?.(report),
    'failure-reason': report.error?.code,
    'report-path': reportPath,
  };
  // Later steps go by these, so the step fails without them. People are told all the same.
  const [written] = await Promise.allSettled([
    Promise.resolve().then(() =>
      Object.entries(outputs).forEach(([name, value]) => core.setOutput(name, value ?? '')),
    ),
  ]);

  const note = await Promise.race([announce?.(report), late.comment]);
  if (note) notes.push(note);
  if (notes.length > 0) report = writeReports();
  await printInertPieces(logOf(report));
  annotate(report);
  if (written.status === 'rejected') throw written.reason;
  return report;
}

/** The last resort, which leaves out all that could have been the trouble. */
function tellBriefly({ command, units, error }: Outcome, cause: unknown, { redactor }: RunnerRuntime): void {
  const { message, remedy } = toFailure(cause);
  const applied = units.flatMap(({ name, status }) => (status === 'applied' ? labelOf(name) : []));
  const failure = {
    code: error?.code ?? 'internal-error',
    message: [
      error?.message,
      applied.length > 0 && `These units were applied: ${few(applied)}.`,
      `The result cannot be reported in full: ${message}`,
    ]
      .filter(Boolean)
      .join(' '),
    remedy: error?.remedy ?? remedy,
  };
  const report = publish(failedOutcome(command, failure), redactor);
  annotate(report);
  for (const act of [() => core.setOutput('failure-reason', failure.code), () => writeSummary(report)]) {
    try {
      act();
    } catch {
      // The annotation has the code and the cause.
    }
  }
}

function* logOf(report: Published): Generator<string> {
  if (report.command !== 'apply') yield* renderDiffs(report, { color: false });
  yield renderTerminal(report, { color: false, diffs: false });
}

function writeSummary(report: Published, appendix = ''): void {
  const summary = process.env.GITHUB_STEP_SUMMARY;
  // The runner's masks can make the text longer, and a summary over the limit is dropped whole.
  const bytes = megabyte - 16 * 1024 - Buffer.byteLength(appendix);
  if (summary) writeFileSync(summary, renderMarkdown(report, { limit: { bytes } }) + appendix);
}

// GitHub shows ten annotations of a type for each step, and the verdict needs one of them.
const mostFindings = 9;

function annotate({ command, gate, notes, error }: Published): void {
  for (const severity of ['deny', 'warn'] as const) {
    const findings =
      command === 'apply' ? [] : gate.findings.filter((finding) => finding.severity === severity);
    for (const { rule, unit, address, message, file, line } of findings.slice(0, mostFindings)) {
      const place = [unit, address].filter(Boolean).join(', ');
      core[severity === 'deny' ? 'error' : 'warning'](`${place}: ${message}`, {
        title: `tfseal: ${rule}`,
        file,
        startLine: line,
      });
    }
  }
  for (const { level, message, table } of notes) if (!table) core[level](message);
  if (error) core.error(`${error.message} ${error.remedy}`, { title: `tfseal: ${error.code}` });
}
