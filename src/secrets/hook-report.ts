import { head } from '../base/printable.js';
import { cleanText } from './clean.js';
import type { Redactor } from './redactor.js';

const longestReport = 10_000;
const notice = '\n… (cut at 10,000 characters; the log of the plan has all of it)';

/** The report of an `after-plan` hook as it may leave the job. It is scrubbed first, as a cut could split a secret. */
export function cleanReport(report: string | undefined, redactor: Redactor): string | undefined {
  if (report === undefined) return undefined;
  const text = cleanText(report, redactor).replace(/^\n+/, '').trimEnd();
  return text.length > longestReport ? head(text, longestReport - notice.length) + notice : text;
}
