import { groupChanges } from '../changes/groups/group.js';
import { driftedObjects, driftHeadline, driftTable } from './drift/sections.js';
import { destroys, findings, notes, otherConcerns } from './markdown/attention.js';
import { byPriority, costOf, fairly, type Cost } from './markdown/budget.js';
import { changes } from './markdown/changes.js';
import { diffs } from './markdown/diffs.js';
import { environmentTotals } from './markdown/environments.js';
import { dependencyGraph } from './markdown/graph.js';
import { hookReports } from './markdown/hook-reports.js';
import {
  checks,
  facts,
  failure,
  headline,
  nextSteps,
  unitFailures,
  withoutListedDenials,
} from './markdown/overview.js';
import { renames } from './markdown/renames.js';
import { fixed, paragraphs, type Section } from './markdown/section.js';
import { resourceTable, unchangedUnits, unitsInBrief, unitTable } from './markdown/units.js';
import { unseen } from './markdown/unseen.js';
import type { Published } from './publish.js';

export interface MarkdownOptions {
  limit: { characters: number } | { bytes: number };
  /** The run whose summary holds a longer report. With it, the report is a comment, and leaves the engine's text there. */
  runUrl?: string;
  /** How the plan differs from the one that the comment showed before. */
  since?: Section;
}

export function renderMarkdown(outcome: Published, { limit, runUrl, since }: MarkdownOptions): string {
  const room = 'bytes' in limit ? limit.bytes : limit.characters;
  const size = (text: string) => ('bytes' in limit ? Buffer.byteLength(text) : text.length);
  const cost: Cost = (text) => (text === '' ? 0 : size(text) + 2);

  const top = outcome.command === 'drift' ? driftHeadline(outcome) : headline(outcome);
  const isComment = runUrl !== undefined;
  const shown = isComment || outcome.preview ? withoutUnitHashes(outcome) : outcome;
  const body = bodyOf(shown, isComment, since);
  // A plan of an earlier version has no list of its changes, and that of a refresh-only plan is empty.
  const unlisted = shown.units.filter((unit) => unit.status !== 'no-changes' && !unit.changes?.length);
  const unitDiffs = diffs(isComment ? { ...shown, units: unlisted } : shown, room);
  const diffsTitle = isComment || unitDiffs.length === 0 ? undefined : '### The full text of each plan';
  const link = runUrl !== undefined && /^https?:\/\/[\w.:/%~-]+$/.test(runUrl) ? runUrl : undefined;
  const more = outcome.changes ? 'every unit, and the full text of each plan' : 'the full report';
  const footer = link && `[The run's summary](${link}) has ${more}.`;

  const whole = [
    top.whole,
    ...body.inOrder.map(wholeOf),
    diffsTitle ?? '',
    ...unitDiffs.map(wholeOf),
    footer ?? '',
  ];
  if (costOf(whole, cost) <= room) return finish(whole);

  const withNotice = room - cost(top.whole) - cost(cutNotice('Diffs and lists', outcome, link));
  if (withNotice < 0)
    return finish([cost(top.whole) <= room ? top.whole : top.cut((text) => cost(text) <= room)]);
  const lists = byPriority(body.byPriority, withNotice, cost);
  const shownDiffs = fairly(unitDiffs, withNotice - costOf(lists.values(), cost), cost);
  const listsAreWhole = body.inOrder.every((section) => lists.get(section) === section.whole);
  const diffsAreWhole = unitDiffs.every((section) => shownDiffs.get(section) === section.whole);
  return finish([
    top.whole,
    ...body.inOrder.map((section) => lists.get(section)),
    cutNotice(listsAreWhole ? 'Diffs' : diffsAreWhole ? 'Lists' : 'Diffs and lists', outcome, link),
    ...unitDiffs.map((section) => shownDiffs.get(section)),
  ]);
}

const wholeOf = ({ whole }: Section) => whole;

/** Only the seal's hash can be approved. */
const withoutUnitHashes = (outcome: Published): Published => ({
  ...outcome,
  units: outcome.units.map((unit) => ({ ...unit, planSha256: undefined })),
});

function bodyOf(
  outcome: Published,
  isComment: boolean,
  since = fixed(undefined),
): { inOrder: Section[]; byPriority: Section[] } {
  const { command, units } = outcome;
  const error = failure(withoutListedDenials(outcome));
  const none = fixed(undefined);
  const isDrift = command === 'drift';
  const { groups, outliers } = groupChanges(isDrift ? [] : units);
  const isGrouped = !isDrift && units.every((unit) => unit.changes ?? unit.concerns.length === 0);
  const next = { nextSteps: nextSteps(outcome) };
  const care = {
    cautions: notes(outcome, 'warning'),
    denials: findings(outcome, 'deny'),
    destroys: destroys(outcome, isGrouped),
    concerns: otherConcerns(outcome, command === 'apply' ? [] : outliers, isGrouped),
    renames: renames(outcome),
    warnings: findings(outcome, 'warn'),
    unseen: unseen(outcome),
    notices: notes(outcome, 'notice'),
  };
  const sections = {
    facts: facts(outcome),
    environments: environmentTotals(outcome),
    since,
    cause: error.cause,
    detail: error.detail,
    unitFailures: unitFailures(outcome),
    // The steps follow what they answer: a failure, or else what needs care.
    ...(outcome.error ? { ...next, ...care } : { ...care, ...next }),
    // After a failure, what was and was not applied matters more than the checks that let it start.
    results: isDrift ? none : resourceTable(outcome),
    checks: checks(outcome),
    hookReports: hookReports(outcome),
    graph: dependencyGraph(outcome),
    changes: changes(outcome, groups),
    units: isDrift ? driftTable(outcome) : isComment ? unitsInBrief(outcome) : unitTable(outcome),
    unchanged: isDrift || isComment ? none : unchangedUnits(outcome),
    drifted: isDrift ? driftedObjects(outcome) : none,
  };
  const priority: (keyof typeof sections)[] = [
    'facts',
    'cause',
    'destroys',
    'nextSteps',
    'environments',
    'checks',
    'denials',
    'cautions',
    'notices',
    'detail',
    'unitFailures',
    'concerns',
    'renames',
    'unseen',
    'since',
    'changes',
    'hookReports',
    'warnings',
    'units',
    'results',
    'drifted',
    'unchanged',
    'graph',
  ];
  return { inOrder: Object.values(sections), byPriority: priority.map((name) => sections[name]) };
}

function cutNotice(what: string, outcome: Published, link: string | undefined): string {
  const summary = link ? ` [The run's summary](${link}) has more.` : '';
  const source = outcome.seal ? '`plan.txt`, in the artifact of the sealed plan' : "the job's log";
  return `> ✂️ ${what} were cut to fit.${summary} Every diff is whole in ${source}.`;
}

function finish(parts: (string | undefined)[]): string {
  const text = paragraphs(...parts);
  return text && `${text}\n`;
}
