import type { Note } from '../../base/events.js';
import { oneLine } from '../../base/printable.js';
import { labelOf } from '../../base/wording.js';
import type { Finding } from '../../changes/finding.js';
import type { Outcome } from '../outcome.js';
import { concernsTitle, concernsToShow, concernWords, isDestructive, type UnitConcern } from '../wording.js';
import { code, fence, prose, row, tableHead } from './escape.js';
import { lines, list, paragraphs, type Section } from './section.js';

const unitsNamed = 5;

export function notes(outcome: Outcome): Section {
  const ordered = (['warning', 'notice'] as const).flatMap((level) =>
    outcome.notes.filter((note) => note.level === level),
  );
  return list(ordered.flatMap(noteLines), (shown) => shown.join('\n').trimStart());
}

function noteLines({ level, message, table: [titles, ...rows] = [] }: Note): string[] {
  const text = `\n> ${level === 'warning' ? '⚠️' : 'ℹ️'} ${prose(message)}`;
  if (!titles?.length) return [text];
  return [`${text}\n\n${tableHead(titles.map(prose))}`, ...rows.map((cells) => row(cells.map(prose)))];
}

export function findings(outcome: Outcome, severity: Finding['severity']): Section {
  const items = outcome.gate.findings
    .filter((finding) => finding.severity === severity)
    .map(({ layer, rule, unit, address, message }) => {
      const source = code(rule === layer || rule === '' ? layer : `${layer}/${rule}`);
      return item(source, { address, message }, whereIs(unit, outcome));
    });
  return lines(severity === 'deny' ? '### Denied by the gate' : '### Gate warnings', items);
}

export function destroys(outcome: Outcome): Section {
  const title = `### ${concernsTitle(outcome)}: destroys and replacements`;
  const all = concernsToShow(outcome).filter(({ concern }) => isDestructive(concern));
  const addresses = all.map(({ unit, concern }, index) => {
    const heading = unit === all[index - 1]?.unit ? '' : `# ${oneLine(labelOf(unit))}\n`;
    return `${heading}${concern.kind === 'replace' ? '-/+' : '-'} ${oneLine(concern.address ?? concern.message)}`;
  });
  const compact = list(addresses, (shown) => paragraphs(title, fence(shown.join('\n'), 'diff')));
  const { whole } = lines(title, concernItems(all, outcome));
  return { whole, compact: compact.whole, cut: compact.cut };
}

export function otherConcerns(outcome: Outcome): Section {
  const all = concernsToShow(outcome).filter(({ concern }) => !isDestructive(concern));
  const alike = new Map<string, UnitConcern[]>();
  for (const one of all) {
    const key = JSON.stringify([one.concern.kind, one.concern.address, one.concern.message]);
    alike.set(key, [...(alike.get(key) ?? []), one]);
  }
  // One line that is repeated for many units would bury those that are not.
  const groups = [...alike.values()];
  const rare = new Set(groups.filter(({ length }) => length <= unitsNamed).flat());
  const common = groups
    .filter(({ length }) => length > unitsNamed)
    .flatMap((group) => {
      const named = group.slice(0, unitsNamed).map(({ unit }) => code(labelOf(unit)));
      const where = `in ${named.join(', ')} and ${group.length - unitsNamed} more`;
      return group.slice(0, 1).map(({ concern }) => item(labelFor(concern), concern, where));
    });
  const single = concernItems(
    all.filter((one) => rare.has(one)),
    outcome,
  );
  return lines(`### ${concernsTitle(outcome)}`, [...single, ...common]);
}

const labelFor = ({ kind }: UnitConcern['concern']) => `**${concernWords[kind]}**`;

const whereIs = (unit: string, { units }: Outcome) =>
  units.length !== 1 && unit !== '' ? `in ${code(labelOf(unit))}` : '';

function concernItems(all: UnitConcern[], outcome: Outcome): string[] {
  return all.map(({ unit, concern }) => item(labelFor(concern), concern, whereIs(unit, outcome)));
}

function item(label: string, about: { address?: string; message: string }, where: string): string {
  const { address = '', message } = about;
  return `- ${[label, code(address), where].filter(Boolean).join(' ')}: ${prose(message)}`;
}
