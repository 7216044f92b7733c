import type { Change } from '../list/change.js';
import type { Cell, Group } from './model.js';
import { filler, namesOf } from './patterns.js';

/** The changes that a group stands for. */
export function expand(group: Group): { unit: string; change: Change }[] {
  const { type, action, columns } = group;
  return group.variants.flatMap(({ values, members }) =>
    members.map((member) => {
      const fill = (pattern: string) => filler(pattern)(namesOf(member));
      const textOf = (cell: Cell) => {
        if (cell.kind !== 'varies') return cell.kind === 'pattern' ? fill(cell.text) : cell.text;
        const value = values[cell.column] ?? '';
        return columns[cell.column]?.hasPatterns ? fill(value) : value;
      };
      const notes = group.notes.map(({ label, text }) => ({ label, text: textOf(text) }));
      const rows = group.rows.map(({ path, before, after, forces }) => ({
        path,
        before: before && textOf(before),
        after: after && textOf(after),
        forces,
      }));
      return { unit: member.unit, change: { address: member.address, type, action, notes, rows } };
    }),
  );
}
