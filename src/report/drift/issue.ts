import { few, labelOf } from '../../base/wording.js';
import { destroys, otherConcerns } from '../markdown/attention.js';
import { byPriority, type Cost } from '../markdown/budget.js';
import { diffs } from '../markdown/diffs.js';
import { code } from '../markdown/escape.js';
import { failure } from '../markdown/overview.js';
import { fixed, paragraphs, type Section } from '../markdown/section.js';
import type { UnitOutcome } from '../outcome.js';
import type { Published } from '../publish.js';
import { planLineOf } from '../wording.js';
import { driftedObjects } from './sections.js';

export interface IssueText {
  /** The first paragraph, for a unit whose name is already set as code. */
  lead: (name: string) => string;
  /** What a reader can do, as Markdown. */
  advice: (unit: UnitOutcome) => string;
}

const named = (addresses: string[]) => few(addresses.map(code), 10);

/** `howToApply` is Markdown. */
export const driftText = (howToApply: string): IssueText => ({
  lead: (name) => `${name} does not match its code.`,
  advice: ({ drift }) => {
    const atRisk = drift?.atRisk ?? [];
    const stop =
      atRisk.length > 0
        ? `**Stop. This plan destroys data** in ${named(atRisk)}. Do not apply it before the owners of that data agree and it has a backup. The gate denies it without an exception.`
        : '**Stop**, if the plan would destroy data, and ask its owners first. Nothing that tfseal knows to hold data is destroyed here.';
    const answers = [
      `**Revert**, if the code is right. ${howToApply.replace(/\n(?=.)/g, '\n  ')}`,
      '**Codify**, if the change is right: open a pull request that puts it into the code. The first clean check closes this issue.',
    ];
    const ordered = atRisk.length > 0 ? [stop, ...answers] : [...answers, stop];
    return `### What to do\n\n${ordered.map((answer) => `- ${answer}`).join('\n')}`;
  },
});

export const driftErrorText: IssueText = {
  lead: (name) => `${name} could not be checked, so nobody knows whether it has drifted.`,
  advice: () => 'The first check that succeeds closes this issue.',
};

/** The comment on an open issue whose finding has grown by these addresses. */
export function growthText({ objects, atRisk }: { objects: string[]; atRisk: string[] }): string {
  const others = objects.filter((address) => !atRisk.includes(address));
  return paragraphs(
    atRisk.length > 0 ? `**Stop. The plan now destroys data** in ${named(atRisk)}.` : undefined,
    others.length > 0 ? `The plan now also changes ${named(others)}.` : undefined,
    'The text of this issue has the whole plan.',
  );
}

/** The body of the issue about one unit of a report, in at most `limit` characters. */
export function renderIssue(report: Published, unit: UnitOutcome, text: IssueText, limit: number): string {
  const alone = { ...report, units: [unit] };
  const environment = unit.environment ?? report.environment;
  const plan = planLineOf(unit);
  const lead = fixed(
    [
      text.lead(code(labelOf(unit.name))),
      plan && `**Plan: ${plan}.**`,
      environment && `Environment ${code(environment)}.`,
      report.commit && `Found at commit ${code(report.commit.slice(0, 7))}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const advice = fixed(text.advice(unit));
  const { cause, detail } = failure(unit.error);
  const [objects, losses, concerns] = [driftedObjects(alone), destroys(alone), otherConcerns(alone)];
  const diff = diffs(alone, limit);

  const cost: Cost = (part) => (part === '' ? 0 : part.length + 2);
  const layout = byPriority([lead, advice, cause, losses, objects, concerns, detail, ...diff], limit, cost);
  const inOrder: Section[] = [lead, cause, detail, objects, losses, concerns, advice, ...diff];
  return paragraphs(...inOrder.map((section) => layout.get(section)));
}
