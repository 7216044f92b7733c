import { few, labelOf } from '../../base/wording.js';
import { folded, htmlCode } from '../markdown/escape.js';
import { paragraphs, type Section } from '../markdown/section.js';
import { appliesTable, type Stages, stagesHeadline, stagesTable } from './overview.js';
import { isDone, type Standing } from './standing.js';

// No text of a plan can hold these, as `<!--` is defused in all of it.
const framed = (key: string, text: string) =>
  `<!-- tfseal:report ${key} -->\n\n${text.trim()}\n\n<!-- /tfseal:report -->`;

/** The reports of the jobs in a comment, by key. */
export function reportsIn(body: string): [string, string][] {
  const found = body
    .replaceAll('\r\n', '\n')
    .matchAll(/^<!-- tfseal:report ([\w-]+) -->\n\n([^]*?)\n\n<!-- \/tfseal:report -->$/gm);
  return [...found].map(([, key = '', text = '']) => [key, text]);
}

const tableLimit = 8000;
const frameLimit = 600;
const leftOut = '> ✂️ There is no room here for every report. Each is in the summary of its run.';

const fitted = ({ whole, cut }: Section) =>
  whole.length <= tableLimit ? whole : cut(({ length }) => length <= tableLimit);

function titleOf(own: Standing[]): string {
  const environments = [...new Set(own.flatMap(({ environment }) => environment ?? []))];
  const names = own.flatMap(({ name }) => (name ? labelOf(name) : []));
  const subject = [environments, names].flatMap((some) => few(some, 2) || []).join(': ');
  const what = own[0]?.by.command === 'apply' ? 'The apply' : 'The plan';
  return subject ? `${what} of ${htmlCode(subject.slice(0, 100))}` : what;
}

/** A report that is not yet in the comment is written for the room that there is. */
export type Report = string | ((characters: number) => string);

/** The comment after the merge: the stages, every apply, and the reports that still say how a unit stands. */
export function renderStages(stages: Stages, reports: Map<string, Report>, limit: number): string {
  const top = paragraphs(stagesHeadline(stages), fitted(stagesTable(stages)), fitted(appliesTable(stages)));
  const current = [...reports]
    .map(([key, report]) => {
      const own = stages.standings.filter((one) => one.report === key);
      // A report with no unit is there for its warning.
      const isOpen = own.some((one) => !isDone(one) || one.name === '');
      return { key, report, own, isOpen, place: stages.happenings.findIndex((one) => one.key === key) };
    })
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.place - a.place);

  const whole = limit - top.length - leftOut.length - 8;
  const open = current.filter(({ isOpen }) => isOpen);
  const taken = open.reduce((sum, { report }) => sum + (typeof report === 'string' ? report.length : 0), 0);
  const share = Math.max(whole - taken - open.length * frameLimit, whole / (open.length + 1)) - frameLimit;
  let room = whole;
  const shown = current.flatMap(({ key, report, own, isOpen }) => {
    const text = framed(key, typeof report === 'string' ? report : report(share).replace(/^## /, '### '));
    const part = isOpen ? `---\n\n${text}` : folded(titleOf(own), text);
    if (part.length + 2 > room) return [];
    room -= part.length + 2;
    return part;
  });
  return `${paragraphs(top, shown.length < current.length ? leftOut : undefined, ...shown)}\n`;
}
