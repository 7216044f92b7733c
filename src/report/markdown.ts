import { driftedObjects, driftHeadline, driftTable } from './drift/sections.js';
import { destroys, findings, notes, otherConcerns } from './markdown/attention.js';
import { byPriority, costOf, fairly, type Cost } from './markdown/budget.js';
import { diffs } from './markdown/diffs.js';
import { dependencyGraph } from './markdown/graph.js';
import {
  checks,
  facts,
  failure,
  headline,
  nextSteps,
  unitFailures,
  withoutListedDenials,
} from './markdown/overview.js';
import { fixed, paragraphs, type Section } from './markdown/section.js';
import { resourceTable, unchangedUnits, unitTable } from './markdown/units.js';
import type { Published } from './publish.js';

export interface MarkdownOptions {
  limit: { characters: number } | { bytes: number };
  /** The run whose summary holds a longer report. Leave it out for that summary itself. */
  runUrl?: string;
}

export function renderMarkdown(outcome: Published, { limit, runUrl }: MarkdownOptions): string {
  const room = 'bytes' in limit ? limit.bytes : limit.characters;
  const size = (text: string) => ('bytes' in limit ? Buffer.byteLength(text) : text.length);
  const cost: Cost = (text) => (text === '' ? 0 : size(text) + 2);

  const top = outcome.command === 'drift' ? driftHeadline(outcome) : headline(outcome);
  const body = bodyOf(outcome);
  const unitDiffs = diffs(outcome, room);
  const link = runUrl !== undefined && /^https?:\/\/[\w.:/%~-]+$/.test(runUrl) ? runUrl : undefined;
  const footer = link && `[Workflow run](${link})`;

  const whole = [top, ...body.inOrder, ...unitDiffs].map((section) => section.whole).concat(footer ?? []);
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

function bodyOf(outcome: Published): { inOrder: Section[]; byPriority: Section[] } {
  const error = failure(withoutListedDenials(outcome));
  const isDrift = outcome.command === 'drift';
  const [next, noted] = [{ nextSteps: nextSteps(outcome) }, { notes: notes(outcome) }];
  const sections = {
    facts: facts(outcome),
    cause: error.cause,
    detail: error.detail,
    unitFailures: unitFailures(outcome),
    // The steps follow what they answer: a failure, or else the notes.
    ...(outcome.error ? { ...next, ...noted } : { ...noted, ...next }),
    denials: findings(outcome, 'deny'),
    warnings: findings(outcome, 'warn'),
    destroys: destroys(outcome),
    concerns: otherConcerns(outcome),
    // After a failure, what was and was not applied matters more than the checks that let it start.
    results: isDrift ? fixed(undefined) : resourceTable(outcome),
    checks: checks(outcome),
    units: isDrift ? driftTable(outcome) : unitTable(outcome),
    graph: dependencyGraph(outcome),
    unchanged: isDrift ? fixed(undefined) : unchangedUnits(outcome),
    drifted: isDrift ? driftedObjects(outcome) : fixed(undefined),
  };
  const priority: (keyof typeof sections)[] = [
    'facts',
    'cause',
    'destroys',
    'nextSteps',
    'checks',
    'denials',
    'notes',
    'detail',
    'unitFailures',
    'concerns',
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
  const source = outcome.seal ? "the seal's `plan.txt`" : 'the output of `tfseal plan`';
  return `> ✂️ ${what} were cut to fit.${summary} Every diff is whole in ${source}.`;
}

function finish(parts: (string | undefined)[]): string {
  const text = paragraphs(...parts);
  return text && `${text}\n`;
}
