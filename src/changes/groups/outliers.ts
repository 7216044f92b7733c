import { groupBy } from '../../base/group-by.js';
import { few, plural } from '../../base/wording.js';
import { holdsHidden } from '../list/change.js';
import { fates, fewestAlike, majorityOf } from './majority.js';
import type { Group, Member, Outlier } from './model.js';
import { unlikeUnits } from './unlike-units.js';

interface Entry extends Member {
  group: Group;
  values: string[];
}

type Found = Pick<Outlier, 'kind' | 'reason'> & { entry: Entry };

const order: Outlier['kind'][] = ['action', 'rows', 'value', 'extra', 'missing'];

export function outliersOf(groups: Group[], units: string[]): Outlier[] {
  const blocks = groupBy(groups, ({ address }) => address);
  const ofBlocks = [...blocks].flatMap(([address, own]) => {
    const entries = own.flatMap((group) =>
      group.variants.flatMap(({ values, members }) =>
        members.map(({ unit, address }) => ({ unit, address, group, values })),
      ),
    );
    return [...merged(inBlock(entries)), ...byInstanceCount(address, entries)];
  });
  return [...ofBlocks, ...unlikeUnits(groups, units)].sort(
    (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind),
  );
}

/** An instance is compared with the same one in other units. If too few have it, then with all of its block. */
function inBlock(entries: Entry[]): Found[] {
  const shared = [...groupBy(entries, ({ address }) => address)].filter(
    ([, same]) => same.length > fewestAlike,
  );
  const addresses = new Set(shared.map(([address]) => address));
  const isLone = ({ address }: Entry) => !addresses.has(address);
  const lone = entries.some(isLone) ? among(entries).filter(({ entry }) => isLone(entry)) : [];
  return [...shared.flatMap(([, same]) => among(same)), ...lone];
}

function among(peers: Entry[]): Found[] {
  const byAction = [...groupBy(peers, ({ group }) => group.action)];
  // What a destroyed object held is no choice that anyone made in this change.
  const staying = byAction.flatMap(([action, like]) => (action === 'delete' ? [] : [like]));
  return [
    ...otherActions(peers),
    ...staying.flatMap(otherRows),
    ...[...groupBy(staying.flat(), ({ group }) => group)].flatMap(([group, like]) =>
      otherValues(group, like),
    ),
  ];
}

function otherActions(peers: Entry[]): Found[] {
  const most = majorityOf(peers, ({ group }) => group.action);
  return (
    most?.others.map((entry) => ({
      kind: 'action',
      entry,
      reason: `is ${fates[entry.group.action]}, where ${most.count} others are ${fates[most.key]}`,
    })) ?? []
  );
}

function otherRows(peers: Entry[]): Found[] {
  const most = majorityOf(peers, ({ group }) => group);
  if (!most) return [];
  const usual = deedsOf(most.key);
  return [...groupBy(most.others, ({ group }) => group)].flatMap(([group, entries]) => {
    const reason = difference(deedsOf(group), usual, most.count);
    return entries.map((entry): Found => ({ kind: 'rows', entry, reason }));
  });
}

function deedsOf({ rows, notes }: Group): Set<string> {
  return new Set([
    ...rows.map(({ path, before, after, forces }) => {
      const verb = before && after ? 'changes' : after ? 'sets' : 'removes';
      return `${verb} ${path || 'its value'}${forces ? ' (forces replacement)' : ''}`;
    }),
    ...notes.map(({ label, text }) => `has the note "${label} ${brief(text.text)}"`),
  ]);
}

function difference(own: Set<string>, usual: Set<string>, count: number): string {
  const extra = [...own].filter((deed) => !usual.has(deed));
  if (extra.length > 0) return `${few(extra, 2)}, which ${count} others do not`;
  const missing = [...usual].filter((deed) => !own.has(deed));
  return missing.length > 0
    ? `lacks what each of ${count} others does: ${few(missing, 2)}`
    : `changes other lines or items than ${count} others do`;
}

function otherValues({ rows, columns }: Group, peers: Entry[]): Found[] {
  const cells = [
    ...rows.map(({ path, after }) => ({ path, cell: after, isNew: true })),
    ...rows.map(({ path, before }) => ({ path, cell: before, isNew: false })),
  ];
  const found = (columns.length > 0 ? cells : []).flatMap(({ path, cell, isNew }) => {
    if (cell?.kind !== 'varies') return [];
    const valueOf = ({ values }: Entry) => values[cell.column] ?? '';
    const most = majorityOf(peers, valueOf);
    if (!most || holdsHidden(most.key)) return [];
    const name = path || 'its value';
    return most.others
      .filter((entry) => !holdsHidden(valueOf(entry)))
      .map((entry) => {
        const [own, usual] = contrast(valueOf(entry), most.key);
        const reason = isNew
          ? `sets ${name} to ${own}, where ${most.count} others set it to ${usual}`
          : `had ${name} = ${own}, where ${most.count} others had ${usual}`;
        return { entry, reason };
      });
  });
  return [...groupBy(found, ({ entry }) => entry)].map(([entry, [first, ...rest]]) => {
    const more = rest.length > 0 ? `, and differs in ${plural(rest.length, 'more value')}` : '';
    return { kind: 'value', entry, reason: `${first?.reason ?? ''}${more}` };
  });
}

const longestValue = 60;

const brief = (text: string) =>
  text.length > longestValue ? `${text.slice(0, longestValue).replace(/\p{Cs}$/u, '')}…` : text;

/** Long values are cut to the place where they part. */
function contrast(one: string, other: string): [string, string] {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const start = same - longestValue / 3;
  if (start <= 0 || Math.max(one.length, other.length) <= longestValue) return [brief(one), brief(other)];
  const cut = (text: string) => `…${brief(text.slice(start).replace(/^\p{Cs}/u, ''))}`;
  return [cut(one), cut(other)];
}

/** Instances of one unit that depart in the same way are named once. */
function merged(found: Found[]): Outlier[] {
  const alike = groupBy(found, ({ entry, reason }) => `${entry.unit}\n${reason}`);
  return [...alike.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { kind, reason, entry } = first;
    if (rest.length === 0) return { kind, unit: entry.unit, address: entry.address, reason };
    const many = `${reason} (${rest.length + 1} instances)`;
    return { kind, unit: entry.unit, address: entry.group.address, reason: many };
  });
}

function byInstanceCount(address: string, entries: Entry[]): Outlier[] {
  const most = majorityOf([...groupBy(entries, ({ unit }) => unit)], ([, own]) => own.length);
  return (
    most?.others.map(([unit, { length }]) => ({
      kind: length > most.key ? 'extra' : 'missing',
      unit,
      address,
      reason: `changes in ${plural(length, 'instance')}, where ${most.count} other units change ${most.key}`,
    })) ?? []
  );
}
