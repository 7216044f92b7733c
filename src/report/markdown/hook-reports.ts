import { labelOf } from '../../base/wording.js';
import { type HookReport, hookReportsOf } from '../hook-reports.js';
import type { Outcome } from '../outcome.js';
import { fence, folded, htmlCode } from './escape.js';
import { excerpt, list, paragraphs, type Section } from './section.js';

const unitsNamed = 3;
const title = '### Reports of the after-plan hook';
/** What a report may take where there is no room for all of them. */
const shortForm = 1000;

export function hookReports(outcome: Outcome): Section {
  const reports = hookReportsOf(outcome).map(sectionOf);
  const listOf = (texts: string[]) => list(texts, (shown) => paragraphs(title, ...shown));
  const short = listOf(
    reports.map(({ whole, cut }) => {
      const fits = (text: string) => text.length <= shortForm;
      return fits(whole) ? whole : cut(fits) || whole;
    }),
  );
  return { whole: listOf(reports.map(({ whole }) => whole)).whole, compact: short.whole, cut: short.cut };
}

function sectionOf({ text, units, hasFailed }: HookReport): Section {
  const named = units.slice(0, unitsNamed).map((name) => htmlCode(labelOf(name)));
  const more = units.length > unitsNamed ? ` and ${units.length - unitsNamed} more` : '';
  const summary = `${hasFailed ? '❌ Failed in ' : ''}${named.join(', ')}${more}`;
  return excerpt(text, (shown) => folded(summary, fence(shown)));
}
