import { sha256Of } from '../base/digest.js';
import { noticed, warned } from '../base/events.js';
import { once } from '../base/memo.js';
import { type Failure, toFailure } from '../base/refusal.js';
import { few, plural } from '../base/wording.js';
import { namedIn } from '../config/engine-settings.js';
import { keepIssues } from '../github/issues/keeper.js';
import { workflowLogin } from '../github/client.js';
import type { RollUpKind } from '../github/issues/roll-up.js';
import type { IssueFinding, IssueKind, Subject } from '../github/issues/subject.js';
import { lacksCode, standInPathsOf, standsIn } from '../kinds/assembled.js';
import { formerIdOf, idOf, type Unit } from '../kinds/unit.js';
import { type IssueText, renderIssue } from '../report/drift/issue.js';
import { findingOf } from '../report/drift/wording.js';
import type { ReportEvent } from '../report/fold/fold.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import { howToApply } from './advice/revert.js';
import type { Situation } from './advice/situation.js';
import { situationOf } from './next-steps.js';
import { committedDirectories, type IsRemoved } from './removed-units.js';
import type { ActionStep } from './step.js';

/** What one sort of check has to say in issues. */
export interface Filing {
  name: string;
  outcome: Outcome;
  subjects: (situation: Situation) => Subject[];
  rollUp: Omit<RollUpKind, 'scope'>;
}

/** Keeps the issue of each subject, and tells their links, or what went wrong. */
export async function fileIssues(
  step: ActionStep,
  filing: Filing,
  findRemoved: () => Promise<IsRemoved | undefined>,
): Promise<ReportEvent[]> {
  const { job, settings, github } = step;
  if (job.cancellation.requested.aborted) return [];
  const found = filing.subjects(await situationOf(step, filing.outcome));
  if (found.length === 0) return [];
  const scopeOf = (units: string[] | undefined) => {
    const workspace = settings.workspace ?? namedIn(settings.engine);
    const filter = [settings.environment, workspace, units, settings['working-directory']];
    return digestOf([filing.name, github.workflow, github.origin.job, filter]);
  };
  const scope = scopeOf(settings.units);
  const told: ReportEvent[] = [];
  const keep = async () => {
    const committed = await committedDirectories(job);
    const subjects = found.map(({ path, ...subject }) =>
      path !== undefined && committed.has(path) ? { ...subject, path } : subject,
    );
    told.push(...(await unheardTeams(step)));
    return keepIssues(github, subjects, {
      notify: settings.notify ?? [],
      rollUp: { ...filing.rollUp, scope },
      check: digestOf([scope, settings.config]),
      family: digestOf([scopeOf(undefined), settings.config]),
      isRemoved: await findRemoved(),
      signal: job.cancellation.requested,
    });
  };
  const { links, postponed, error } = await keep().catch((cause: unknown) => ({
    links: [],
    postponed: [],
    error: toFailure(cause),
  }));

  const filed = [...links].flatMap(([{ unit: name, finding }, { number, url }]): ReportEvent[] =>
    finding ? [{ kind: 'filed', name, issue: { number, url } }] : [],
  );
  filed.push(...told);
  if (error) {
    const remedy = `${error.remedy} Or set \`issues: false\`; this report has every finding.`;
    return [...filed, { kind: 'failed', failure: { ...error, remedy } }];
  }
  const later = `To stay inside GitHub's limits, ${plural(postponed.length, 'issue')} will be written by later runs. Until then a roll-up issue lists any finding among them.`;
  return postponed.length > 0 ? [...filed, noticed(later)] : filed;
}

/** The workflow's own token cannot see an organisation's teams, so its mention of one is plain text. */
async function unheardTeams({ settings, github }: ActionStep): Promise<ReportEvent[]> {
  const teams = (settings.notify ?? []).filter((name) => name.includes('/'));
  if (teams.length === 0 || !(await github.isSelf(workflowLogin))) return [];
  return [
    warned(
      `GitHub notifies nobody in ${few(teams)}, because the workflow's own token cannot mention a team. Name people in \`notify\`, or give \`token\` a GitHub App's token that may read the organisation's members, both here and in the steps that apply from an issue. The issues that exist are kept.`,
    ),
  ];
}

/** An issue's text with the way to apply its plan, which is looked up only for an issue that gets written. */
export function applying(
  situation: Situation,
  unit: UnitOutcome,
  text: (how: string) => IssueText,
): IssueText {
  const stage = { environment: unit.environment ?? situation.outcome.environment, units: [unit] };
  const worded = once(() => text(howToApply(situation, stage)));
  return { lead: (name) => worded().lead(name), advice: (about) => worded().advice(about) };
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

export function aboutUnit(unit: Unit, { settings }: ActionStep) {
  const formerId = formerIdOf(unit, settings.environment);
  const id = lacksCode(unit) ? formerId : idOf(unit, settings.environment);
  return {
    id: standsIn(unit) ? unit.path : id,
    formerId,
    isUnplaced: lacksCode(unit),
    unit: unit.name,
    path: unit.path,
    environment: unit.environment ?? settings.environment,
  };
}

/** Once such a ref is mended its stand-in is gone, so the modules below it close its issue. */
export function mendedRefs(units: Unit[], kind: IssueKind): Subject[] {
  const above = units.flatMap(standInPathsOf);
  const broken = new Set(units.filter(standsIn).map(({ path }) => path));
  return [...new Set(above)]
    .filter((path) => !broken.has(path))
    .map((path) => ({ kind, id: path, unit: path, resolution: 'The `.tf-ref` can be followed again.' }));
}

const digestOf = (value: unknown) => sha256Of(JSON.stringify(value)).slice(0, 16);

/** Request IDs, times, ports and temporary paths differ each time that the same thing goes wrong. */
export const gistOf = ({ code, message }: Failure) => [code, message.replace(/\S*\d\S*/g, '')];
