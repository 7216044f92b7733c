import { groupBy } from '../../base/group-by.js';
import { once } from '../../base/memo.js';
import { withoutKeys } from '../addresses.js';
import { type Change, changeActions, holdsHidden } from '../list/change.js';
import type { Cell, Column, Group, Grouping, Member, UnitChanges } from './model.js';
import { outliersOf } from './outliers.js';
import { holdsSign, namesOf, withPattern } from './patterns.js';

interface Placed {
  member: Member;
  change: Change;
}

const grouped = new WeakMap<readonly UnitChanges[], Grouping>();

/** Each change once, across units and instances, and the members that depart from their like. */
export function groupChanges(units: readonly UnitChanges[]): Grouping {
  // One report is written for the log, the summary and the comment.
  const grouping = grouped.get(units) ?? groupingOf(units);
  grouped.set(units, grouping);
  return grouping;
}

function groupingOf(units: readonly UnitChanges[]): Grouping {
  const all = units.flatMap(({ name, changes = [] }) =>
    changes.map((change): Placed => ({ member: { unit: name, address: change.address }, change })),
  );
  // The signs of a pattern must not be in doubt, so a plan that has one in a value gets no patterns.
  const hasSigns = all.some(({ change }) =>
    change.rows.some(({ before, after }) => holdsSign(before) || holdsSign(after)),
  );
  const groups = [...groupBy(all, ({ change }) => shapeOf(change)).values()]
    .flatMap((like) => (like[0] ? groupOf(like[0].change, like, !hasSigns) : []))
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) || b.members.length - a.members.length || naturally(a.address, b.address),
    );
  const known = units.filter(({ changes }) => changes).map(({ name }) => name);
  return { groups, outliers: outliersOf(groups, known) };
}

const { compare: naturally } = new Intl.Collator('en', { numeric: true });

const rankOf = ({ type, action }: Group) =>
  changeActions.indexOf(action) + (type === 'output' ? changeActions.length : 0);

/** All of a change but its values and its instance keys. */
function shapeOf({ action, type, address, notes, rows }: Change): string {
  return JSON.stringify([
    ...[action, type, withoutKeys(address)],
    notes.map(({ label }) => label),
    rows.map(({ path, before, after, forces }) => [path, before === undefined, after === undefined, !forces]),
  ]);
}

function groupOf(first: Change, like: Placed[], usesPatterns: boolean): Group {
  const members = like.map(({ member }) => member);
  const names = once(() => members.map(namesOf));
  const columns: Column[] = [];
  const table: string[][] = [];
  const cellOf = (heading: string, pick: (change: Change) => string | undefined): Cell | undefined => {
    const text = pick(first);
    if (text === undefined) return undefined;
    if (like.every(({ change }) => pick(change) === text))
      return { kind: holdsHidden(text) ? 'hidden' : 'same', text };
    const values = like.map(({ change }) => pick(change) ?? '');
    const patterned = usesPatterns ? withPattern(values, names()) : undefined;
    const [pattern] = patterned ?? [];
    if (pattern && patterned?.every((value) => value === pattern)) return { kind: 'pattern', text: pattern };
    columns.push({ heading, hasPatterns: patterned !== undefined });
    return { kind: 'varies', text: '(varies)', column: table.push(patterned ?? values) - 1 };
  };
  const notes = first.notes.flatMap(({ label }, at) => {
    const text = cellOf(label, (change) => change.notes[at]?.text);
    return text ? { label, text } : [];
  });
  const rows = first.rows.map(({ path, forces }, at) => ({
    path,
    before: cellOf(`${path || 'value'} (before)`, (change) => change.rows[at]?.before),
    after: cellOf(path || 'value', (change) => change.rows[at]?.after),
    forces,
  }));
  const valuesAt = (at: number) => table.map((column) => column[at] ?? '');
  const lines = members.map((member, at) => ({ member, values: valuesAt(at) }));
  const variants = [...groupBy(lines, ({ values }) => JSON.stringify(values)).values()]
    .map((equal) => ({ values: equal[0]?.values ?? [], members: equal.map(({ member }) => member) }))
    .sort((a, b) => b.members.length - a.members.length);
  const { action, type, address } = first;
  const units = [...new Set(members.map(({ unit }) => unit))];
  return { action, type, address: withoutKeys(address), notes, rows, columns, variants, members, units };
}
