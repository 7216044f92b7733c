import { type CommonEvent, noticed } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { branchOf } from '../base/wording.js';
import { selectRequest } from '../config/to-request.js';
import { statusSource } from '../github/record.js';
import { pageAsMarkdown } from '../report/record/page.js';
import { statusPage } from '../report/record/status.js';
import type { Choice } from '../select/choose.js';
import { statusOf } from '../select/status.js';
import type { ActionStep } from './step.js';

// A summary holds one megabyte, and the drift comes first.
const mostBytes = 200_000;

/** The status of the units that a drift check looked at, for its summary. It never fails the check. */
export async function statusTable(
  { job, settings, github }: ActionStep,
  { selected }: Choice,
): Promise<{ appendix?: string; events: CommonEvent[] }> {
  if (settings.record === false) return { events: [] };
  try {
    const request = selectRequest(settings);
    const named = request.directories.length > 0 || request.workspace !== undefined;
    const units = named ? selected.map(({ name }) => name) : request.units;
    // Each leg of a matrix asks, and a schedule always runs on the default branch.
    const { origin, payload } = github;
    const defaultBranch =
      origin.event === 'schedule' ? branchOf(origin.ref) : payload.repository?.default_branch;
    const source = await statusSource(github, job, { compares: true, defaultBranch });
    const status = await statusOf({ ...request, units }, source, job);
    const page = statusPage({ ...status, notes: [...status.notes, ...source.notes] }, source.lead);
    return { appendix: `\n${pageAsMarkdown(page, job.redactor, mostBytes)}\n`, events: [] };
  } catch (error) {
    const { message, remedy } = toFailure(error);
    return { events: [noticed(`The summary has no status table. ${message} ${remedy}`)] };
  }
}
