import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as core from '@actions/core';
import { noted } from '../base/events.js';
import { megabyte } from '../base/text.js';
import type { Runtime } from '../config/job.js';
import { fold } from '../report/fold/fold.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown.js';
import { publish, type Published } from '../report/publish.js';
import { renderDiffs, renderTerminal } from '../report/terminal.js';
import { keptDirectory, printInertPieces } from './runner.js';
import type { Action, ActionResult } from './step.js';

const lastWordsMs = 1500;

/** Gives a result to the runner and to GitHub: outputs, reports, the comment, the log and the exit code. */
export async function present(
  action: Action,
  { outcome, outputs: given, announce }: ActionResult,
  runtime: Runtime,
): Promise<void> {
  const reportPath = join(keptDirectory('report'), 'report.json');
  let report = publish(outcome, runtime.redactor);
  const outputs = {
    ...given,
    ...action.outputsOf?.(report),
    'failure-reason': report.error?.code,
    'report-path': reportPath,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '');
  writeReports(report, reportPath);

  const cancelled = runtime.cancellation.requested.aborted;
  const note = await Promise.race([
    announce?.(report),
    ...(cancelled ? [sleep(lastWordsMs, undefined)] : []),
  ]);
  if (note) {
    report = publish(fold(outcome, [noted(note)]), runtime.redactor);
    writeReports(report, reportPath);
  }
  await printInertPieces(logOf(report));
  annotate(report);
  process.exitCode = report.error ? 1 : 0;
  if (cancelled) process.stdout.write('', () => process.exit());
}

function* logOf(report: Published): Generator<string> {
  if (report.command !== 'apply') yield* renderDiffs(report, { color: false });
  yield renderTerminal(report, { color: false, diffs: false });
}

function writeReports(report: Published, reportPath: string): void {
  writeFileSync(reportPath, `${renderJson(report)}\n`);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  // The runner's masks can make the text longer, and a summary over the limit is dropped whole.
  if (summary) writeFileSync(summary, renderMarkdown(report, { limit: { bytes: megabyte - 16 * 1024 } }));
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
