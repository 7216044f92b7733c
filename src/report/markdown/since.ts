import { few, labelOf, plural, short } from '../../base/wording.js';
import type { Baseline, Difference } from '../../reviews/since.js';
import { code } from './escape.js';
import { fixed, paragraphs, type Section, shortList } from './section.js';

export interface Comparison extends Omit<Baseline, 'snapshot'> {
  differences: Difference[];
}

const labels = { new: 'New', different: 'Different', gone: 'Gone' };
const mostListed = 50;

function lineOf({ kind, address, units }: Difference): string {
  const where = few(
    units.map((name) => code(labelOf(name))),
    3,
  );
  if (address === '')
    return `- ${labels[kind]}: the plan of ${where}, which is too large to compare in detail`;
  return `- ${labels[kind]}: ${code(address)}${units.join() === '.' ? '' : ` in ${where}`}`;
}

function sectionOf({ commit, reviewers, differences }: Comparison, uncompared: string[]): Section {
  const since =
    reviewers.length > 0
      ? `**Since the review by ${few(reviewers.map(code))}** of ${code(short(commit))}`
      : `**Since the last plan**, of ${code(short(commit))}`;
  const counts = Object.keys(labels).flatMap((wanted) => {
    const count = differences.reduce((sum, { kind, units }) => sum + (kind === wanted ? units.length : 0), 0);
    return count > 0 ? `${count} ${wanted}` : [];
  });
  const names = few(uncompared.map((name) => code(labelOf(name))));
  const title = `${since}: ${counts.join(', ') || 'the changes are the same'}.${names && ` Not compared: ${names}.`}`;
  if (differences.length === 0) return fixed(title);
  const unlisted = differences.length - mostListed;
  const rest = unlisted > 0 ? [`- And ${plural(unlisted, 'other')}`] : [];
  return shortList(title, [...differences.slice(0, mostListed).map(lineOf), ...rest]);
}

/** `uncompared` names the units that have no fingerprint to go by. */
export function sinceSection(comparisons: Comparison[], uncompared: string[]): Section {
  const sections = comparisons.map((one) => sectionOf(one, uncompared));
  const [only] = sections;
  if (only && sections.length === 1) return only;
  const cut: Section['cut'] = (fits) =>
    sections.reduce((text, section) => {
      const fitsBelow = (next: string) => fits(paragraphs(text, next));
      return paragraphs(text, fitsBelow(section.whole) ? section.whole : section.cut(fitsBelow));
    }, '');
  return { whole: paragraphs(...sections.map(({ whole }) => whole)), cut };
}
