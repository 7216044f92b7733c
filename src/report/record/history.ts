import type { Note } from '../../base/events.js';
import { labelOf, short } from '../../base/wording.js';
import type { PastApplies, PastApply } from '../../select/applies.js';
import { type Page, pullList, timeOf } from './page.js';

/** `older` is the flag that goes on where this page stops. */
export function historyPage(
  { entries, notes, rest }: PastApplies,
  source: string,
  older?: string,
): Page<PastApply> {
  const more: Note[] = rest
    ? [
        {
          level: 'notice',
          message: `This goes back to ${timeOf(rest.since)} UTC, and there are older entries. To see them, run the same command with \`${older}\`.`,
        },
      ]
    : [];
  const none = rest ? 'This part has no apply that matches.' : 'It has no apply that matches.';
  return {
    title: 'History',
    lead: `${source} ${entries.length > 0 ? 'The newest apply is first.' : none}`,
    columns: [
      { title: 'When (UTC)', textOf: ({ at }) => timeOf(at), isCode: true },
      { title: 'Unit', textOf: ({ unit }) => labelOf(unit), isCode: true },
      { title: 'Environment', textOf: ({ environment }) => environment },
      {
        title: 'Status',
        textOf: ({ status, destroy, partial }) =>
          status + (destroy ? ' (destroy)' : partial ? ' (partial)' : ''),
      },
      { title: 'Commit', textOf: ({ commit }) => commit && short(commit), isCode: true },
      { title: 'By', textOf: ({ actor }) => actor },
      {
        title: 'Approved by',
        textOf: ({ approvers, breakGlass }) => (breakGlass ? 'nobody (break-glass)' : approvers.join(', ')),
      },
      { title: 'Pull requests', textOf: ({ pulls }) => pullList(pulls) },
      { title: 'Reason', textOf: ({ reason }) => reason },
    ],
    rows: entries,
    notes: [...notes, ...more],
  };
}
