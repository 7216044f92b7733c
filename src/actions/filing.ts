import { sha256Of } from '../base/digest.js';
import { parentOf } from '../base/paths.js';
import { type Failure, toFailure } from '../base/refusal.js';
import { plural } from '../base/wording.js';
import type { Job } from '../config/job.js';
import type { GitHub } from '../github/client.js';
import { keepIssues } from '../github/issues/keeper.js';
import type { RollUpKind } from '../github/issues/roll-up.js';
import type { IssueFinding, IssueKind, Subject } from '../github/issues/subject.js';
import type { Unit } from '../kinds/unit.js';
import { type IssueText, renderIssue } from '../report/drift/issue.js';
import { findingOf } from '../report/drift/wording.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import { committedDirectories, type IsRemoved } from './removed-units.js';

/** What one sort of check has to say in issues. */
export interface Filing {
  name: string;
  subjects: Subject[];
  rollUp: Omit<RollUpKind, 'scope'>;
}

/** Keeps the issue of each subject, and adds their links, or what went wrong, to the outcome. */
export async function fileIssues(
  job: Job,
  github: GitHub,
  outcome: Outcome,
  filing: Filing,
  isRemoved: IsRemoved | undefined,
): Promise<void> {
  if (filing.subjects.length === 0) return;
  const { settings } = job;
  const filter = [settings.environment, settings.workspace, settings.units, settings['working-directory']];
  const scope = digestOf([filing.name, github.workflow, github.origin.job, filter]);
  const committed = await committedDirectories(job);
  const subjects = filing.subjects.map(({ path, ...subject }) =>
    path !== undefined && committed.has(path) ? { ...subject, path } : subject,
  );
  const { links, postponed, error } = await keepIssues(github, subjects, {
    notify: settings.notify ?? [],
    rollUp: { ...filing.rollUp, scope },
    check: digestOf([scope, settings.config]),
    isRemoved,
    signal: job.cancellation.requested,
  }).catch((cause: unknown) => ({ links: [], postponed: [], error: toFailure(cause) }));

  const reports = new Map(outcome.units.map((unit) => [unit.name, unit]));
  for (const [{ unit, finding }, { number, url }] of links) {
    const report = reports.get(unit);
    if (report && finding) report.issue ??= { number, url };
  }
  if (error) {
    outcome.error = {
      ...error,
      remedy: `${error.remedy} Or set \`issues: false\`; this report has every finding.`,
    };
  } else if (postponed.length > 0) {
    outcome.notes.push({
      level: 'notice',
      message: `To stay inside GitHub's limits, ${plural(postponed.length, 'issue')} will be written by later runs. Until then a roll-up issue lists any finding among them.`,
    });
  }
}

export function findingFor(
  published: Published,
  report: UnitOutcome,
  text: IssueText,
  key: unknown,
): IssueFinding {
  return {
    key: digestOf(key),
    summary: findingOf(report),
    addresses: report.drift && {
      objects: report.drift.objects.map(({ address }) => address),
      atRisk: report.drift.atRisk,
    },
    text: (limit) => renderIssue(published, report, text, limit),
  };
}

/** A broken ref of an account or environment stands in for modules that are unknown. It goes by its path. */
const standsIn = ({ kind, path }: Unit) => kind === 'accounts' && path.split('/').length < 4;

export function aboutUnit(unit: Unit, id: string, { settings }: Job) {
  return {
    id: standsIn(unit) ? unit.path : id,
    unit: unit.name,
    path: unit.path,
    environment: unit.environment ?? settings.environment,
  };
}

/** Once such a ref is mended its stand-in is gone, so the modules below it close its issue. */
export function mendedRefs(units: Unit[], kind: IssueKind): Subject[] {
  const above = units.flatMap((unit) =>
    unit.kind === 'accounts' && !standsIn(unit) ? [parentOf(unit.path), parentOf(parentOf(unit.path))] : [],
  );
  const broken = new Set(units.filter(standsIn).map(({ path }) => path));
  return [...new Set(above)]
    .filter((path) => !broken.has(path))
    .map((path) => ({ kind, id: path, unit: path, resolution: 'The `.tf-ref` can be followed again.' }));
}

const digestOf = (value: unknown) => sha256Of(JSON.stringify(value)).slice(0, 16);

/** Request IDs, times, ports and temporary paths differ each time that the same thing goes wrong. */
export const gistOf = ({ code, message }: Failure) => [code, message.replace(/\S*\d\S*/g, '')];
