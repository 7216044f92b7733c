import { labelOf, plural, short } from '../../base/wording.js';
import type { Status, UnitStatus } from '../../select/status.js';
import { type Page, pullList, timeOf } from './page.js';

/** `source` is a sentence that says which ledger was read. */
export function statusPage({ units, notes }: Status, source: string): Page<UnitStatus> {
  const counts = (['failed', 'pending', 'unknown', 'applied'] as const).flatMap((wanted) => {
    const { length } = units.filter(({ status }) => status === wanted);
    return length > 0 ? `${length} ${wanted}` : [];
  });
  return {
    title: 'Status',
    lead: `${source} ${units.length > 0 ? `${plural(units.length, 'unit')}: ${counts.join(', ')}.` : 'There are no units.'}`,
    columns: [
      { title: 'Unit', textOf: ({ name }) => labelOf(name), isCode: true },
      { title: 'Environment', textOf: ({ environment }) => environment },
      { title: 'Status', textOf: ({ status }) => status },
      { title: 'Applied commit', textOf: ({ commit }) => commit && short(commit), isCode: true },
      { title: 'Since (UTC)', textOf: ({ at }) => timeOf(at), isCode: true },
      { title: 'Pull requests', textOf: ({ pulls }) => pullList(pulls) },
      { title: 'Why', textOf: ({ detail }) => detail },
    ],
    rows: units,
    notes,
  };
}
