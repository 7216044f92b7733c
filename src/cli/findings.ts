import colors from 'picocolors';
import type { Failure } from '../base/refusal.js';
import { plural } from '../base/wording.js';
import type { Runtime } from '../config/job.js';
import { quoted, safe } from '../report/terminal/layout.js';
import type { Finding } from '../setup/findings.js';
import { print, usesColor } from './terminal.js';

/** Prints the findings of `doctor` or `check`. An error fails the command, and so does a warning if `strict`. */
export function presentFindings(
  findings: Finding[],
  { redactor, cancellation }: Runtime,
  { json, strict = false }: { json: boolean; strict?: boolean },
): void {
  cancellation.assertRunning();
  const count = (wanted: Finding['level']) => findings.filter(({ level }) => level === wanted).length;
  const tally = `${plural(count('error'), 'error')}, ${plural(count('warning'), 'warning')}.`;
  const ok = count('error') === 0 && !(strict && count('warning') > 0);
  if (!ok) process.exitCode = 1;
  const clean = findings.map((finding) => scrubbed(finding, redactor));
  const error: Failure = { code: 'check-failed', message: tally, remedy: 'Apply the fix of each finding.' };
  if (json) print(JSON.stringify({ ok, findings: clean, ...(!ok && { error }) }));
  else print([...clean.flatMap(linesOf), '', tally].join('\n').trimStart());
}

export function scrubbed(finding: Finding, redactor: Runtime['redactor']): Finding {
  const message = redactor.scrub(finding.message);
  if (finding.level === 'ok') return { ...finding, message };
  const detail = finding.detail && redactor.scrub(finding.detail);
  return { ...finding, message, fix: redactor.scrub(finding.fix), detail };
}

export function linesOf(finding: Finding): string[] {
  const palette = colors.createColors(usesColor(process.stdout));
  const { green, cyan, yellow, red, bold } = palette;
  const paint = { ok: green, notice: cyan, warning: yellow, error: red }[finding.level];
  const head = `${paint(finding.level.padEnd(8))}${finding.area.padEnd(13)}${safe(finding.message)}`;
  if (finding.level === 'ok') return [head];
  const rest = [...quoted(finding.detail, palette), `${bold('Fix:')} ${safe(finding.fix)}`];
  return [head, ...rest.map((line) => ' '.repeat(21) + line)];
}
