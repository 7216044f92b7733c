import type { Note } from '../../base/events.js';
import { groupBy } from '../../base/group-by.js';
import { oneLine } from '../../base/printable.js';
import { few, labelOf } from '../../base/wording.js';
import { withoutKeys } from '../../changes/addresses.js';
import type { Concern } from '../../changes/concerns.js';
import type { Finding } from '../../changes/finding.js';
import type { Outlier } from '../../changes/groups/model.js';
import type { Outcome } from '../outcome.js';
import {
  concernsTitle,
  concernsToShow,
  concernWords,
  isDestructive,
  restOf,
  type UnitConcern,
} from '../wording.js';
import { code, fence, folded, prose, row, tableHead } from './escape.js';
import { lines, list, paragraphs, type Section, shortList } from './section.js';

const unitsNamed = 5;
/** Further outliers follow the other concerns, which they would otherwise push out of sight. */
const outliersFirst = 3;
/** These concern an object that the plan changes, and that a group therefore names. */
const ofChanges: Concern['kind'][] = ['destroy', 'replace', 'forget', 'secret-in-state'];
const quoted = /(?<= )"(?:[^"\\`]|\\[^`])*"(?=[ ,]|$)/g;

export function notes(outcome: Outcome, level: Note['level']): Section {
  const own = outcome.notes.filter((note) => note.level === level);
  return list(own.flatMap(noteLines), (shown) => shown.join('\n').trimStart());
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
      return item(source, { address, message }, whereIs([unit], outcome));
    });
  return lines(severity === 'deny' ? '### Denied by the gate' : '### Gate warnings', items);
}

/** With `isGrouped`, the report names every instance further down, so many of one resource can share a line. */
export function destroys(outcome: Outcome, isGrouped = false): Section {
  const title = `### ${outcome.command === 'apply' ? `${concernsTitle(outcome)}: destroys` : 'Destroys'} and replacements`;
  const all = concernsToShow(outcome).filter(({ concern }) => isDestructive(concern));
  const addresses = all.map(({ unit, concern }, index) => {
    const heading = unit === all[index - 1]?.unit ? '' : `# ${oneLine(labelOf(unit))}\n`;
    return `${heading}${concern.kind === 'replace' ? '-/+' : '-'} ${oneLine(concern.address ?? concern.message)}`;
  });
  const compact = list(addresses, (shown) => {
    const block = fence(shown.join('\n'), 'diff');
    return paragraphs(title, isGrouped ? folded('The address of each', block) : block);
  });
  if (!isGrouped) {
    const items = all.map(({ unit, concern }) => item(labelFor(concern), concern, whereIs([unit], outcome)));
    return { whole: lines(title, items).whole, compact: compact.whole, cut: compact.cut };
  }
  const { whole, cut } = shortList(title, concernItems(all, outcome, true));
  return whole.length > compact.whole.length
    ? { whole, compact: compact.whole, cut: compact.cut }
    : { whole, cut };
}

export function otherConcerns(
  outcome: Outcome,
  outliers: readonly Outlier[] = [],
  isGrouped = false,
): Section {
  const all = concernsToShow(outcome).filter(({ concern }) => !isDestructive(concern));
  const departures = [
    ...groupBy(
      outliers,
      ({ address, reason }) => `${code(address)} ${prose(reason.replace(quoted, '`$&`'))}`,
    ),
  ].map(([how, alike]) => {
    const names = alike.map(({ unit }) => code(labelOf(unit)));
    return `- **${few(names, unitsNamed)} ${names.length === 1 ? 'differs' : 'differ'}**: ${how}.`;
  });
  return shortList(`### ${concernsTitle(outcome)}`, [
    ...departures.slice(0, outliersFirst),
    ...concernItems(all, outcome, isGrouped),
    ...departures.slice(outliersFirst),
  ]);
}

const labelFor = ({ kind }: Concern) => `**${concernWords[kind]}**`;

function whereIs(names: string[], { units }: Outcome): string {
  const named = names.flatMap((name) => (name === '' ? [] : code(labelOf(name))));
  return units.length !== 1 && named.length > 0 ? `in ${few(named, unitsNamed)}` : '';
}

/** A line that is repeated for many units or instances would bury those that are not: it is said once, and last. */
function concernItems(all: UnitConcern[], outcome: Outcome, joinsInstances: boolean): string[] {
  const alike = groupBy(all, ({ concern: { kind, address = '', message } }) =>
    JSON.stringify([
      kind,
      joinsInstances && ofChanges.includes(kind) ? withoutKeys(address) : address,
      message,
    ]),
  );
  const isCommon = ({ length }: UnitConcern[]) => length > unitsNamed;
  const groups = [...alike.values()].toSorted((a, b) => Number(isCommon(a)) - Number(isCommon(b)));
  return groups.flatMap((group) => {
    const byAddress = groupBy(group, ({ concern }) => concern.address);
    const isJoined = byAddress.size > 1 && isCommon(group);
    return (isJoined ? [group] : [...byAddress.values()]).flatMap((same) => {
      const concern = same[0]?.concern;
      if (!concern) return [];
      const where = whereIs([...new Set(same.map(({ unit }) => unit))], outcome);
      if (!isJoined) return item(labelFor(concern), concern, where);
      const about = { ...concern, address: withoutKeys(concern.address ?? '') };
      return item(labelFor(concern), about, `(${same.length} instances) ${where}`.trim());
    });
  });
}

function item(label: string, about: { address?: string; message: string }, where: string): string {
  const { address = '', message } = about;
  const rest = restOf(message).replace(/(?<= )[^]*/, prose);
  return `- ${[label, code(address), where].filter(Boolean).join(' ')}${rest}`;
}
