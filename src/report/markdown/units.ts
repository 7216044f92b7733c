import { groupBy } from '../../base/group-by.js';
import { few, labelOf, plural } from '../../base/wording.js';
import type { ResourceOutcome } from '../../engine/apply.js';
import type { Outcome, UnitOutcome } from '../outcome.js';
import { byAttention, planLineOf, statusWords, stoppedPartWay } from '../wording.js';
import { hasDiff } from './diffs.js';
import { code, folded, prose, row, tableHead } from './escape.js';
import { fixed, list, paragraphs, type Section } from './section.js';

const reasonsShown = 3;
const isUnchanged = (unit: UnitOutcome) => unit.status === 'no-changes';

const statuses: Record<UnitOutcome['status'], string> = {
  ...statusWords,
  changes: 'changes',
  applied: '✅ applied',
  failed: '❌ **failed**',
};

const rowsInSight = 25;

function longTable(titles: string[], rows: string[], more = 'more unit'): string {
  const table = (part: string[]) => [tableHead(titles), ...part].join('\n');
  const rest = rows.slice(rowsInSight);
  return paragraphs(
    '### Units',
    table(rows.slice(0, rowsInSight)),
    rest.length > 0 ? folded(plural(rest.length, more), table(rest)) : undefined,
  );
}

function selectionTable(units: UnitOutcome[]): Section {
  const rows = units.map(({ name, environment = '', dependsOn, reasons }) =>
    row([
      code(labelOf(name)),
      code(environment),
      dependsOn.map((upstream) => code(labelOf(upstream))).join(', '),
      reasons.map(prose).join('<br>'),
    ]),
  );
  return list(rows, (shown) => longTable(['Unit', 'Environment', 'After', 'Why'], shown));
}

export function unitTable({ command, units }: Outcome): Section {
  if (command === 'units') return selectionTable(units);
  const listed = units.length === 1 ? units : byAttention(units).filter((unit) => !isUnchanged(unit));
  const table = (titles: string[], cells: (unit: UnitOutcome) => string[]) => {
    const rows = listed.map((unit) =>
      row([code(labelOf(unit.name)), statuses[unit.status], planLineOf(unit), ...cells(unit)]),
    );
    return list(rows, (shown) => longTable(['Unit', 'Status', 'Plan', ...titles], shown));
  };
  const optional = Object.entries({
    Why: why,
    Issue: ({ issue }: UnitOutcome) => (issue ? `[#${issue.number}](${issue.url})` : ''),
    '`tfplan` SHA-256': planHash,
  }).filter(([, cell]) => listed.some((unit) => cell(unit) !== ''));
  const full = table(
    optional.map(([title]) => title),
    (unit) => optional.map(([, cell]) => cell(unit)),
  );
  const narrow = table([], () => []);
  return { whole: full.whole, compact: narrow.whole, cut: narrow.cut };
}

/** Past these, a comment leaves the reasons and the names of units to the summary. */
const reasonsInComment = 5;
const namesInComment = 12;

/** For a comment: like units share a row, and the table is folded unless a unit's status needs attention. */
export function unitsInBrief({ units }: Outcome): Section {
  const isRoutine = ({ status }: UnitOutcome) => status === 'changes' || status === 'no-changes';
  const hasFewReasons = new Set(units.filter(isRoutine).map(why)).size <= reasonsInComment;
  const hasWhy = hasFewReasons || !units.every(isRoutine);
  const cellsOf = (unit: UnitOutcome) => [
    statuses[unit.status],
    planLineOf(unit),
    ...(hasWhy ? [hasFewReasons || !isRoutine(unit) ? why(unit) : ''] : []),
  ];
  const rows = [...groupBy(byAttention(units), (unit) => row(cellsOf(unit))).values()].flatMap((like) => {
    const names = like.map(({ name }) => code(labelOf(name)));
    const most = like.every(isRoutine) && like.length > namesInComment ? 3 : Infinity;
    return like[0] ? row([few(names, most), ...cellsOf(like[0])]) : [];
  });
  // The totals have said all that a single row without its names and reasons would.
  if (rows.length === 1 && !hasWhy && units.length > namesInComment) return fixed(undefined);
  const titles = ['Units', 'Status', 'Plan of each', ...(hasWhy ? ['Why'] : [])];
  const label = units.length === 1 ? 'Why this unit was planned' : `The ${units.length} units`;
  return list(rows, (shown) =>
    units.every(isRoutine)
      ? folded(label, [tableHead(titles), ...shown].join('\n'))
      : longTable(titles, shown, 'more row'),
  );
}

/** 64 digits would squeeze every other column, so they are with the diff, if there is one. */
function planHash(unit: UnitOutcome): string {
  const { planSha256 = '' } = unit;
  return code(planSha256 && hasDiff(unit) ? `${planSha256.slice(0, 12)}…` : planSha256);
}

function why({ reasons }: UnitOutcome): string {
  const hidden = reasons.length - reasonsShown;
  return [...reasons.slice(0, reasonsShown).map(prose), ...(hidden > 0 ? [`and ${hidden} more`] : [])].join(
    '<br>',
  );
}

export function unchangedUnits({ units }: Outcome): Section {
  if (units.length === 1) return fixed(undefined);
  const rows = units.filter(isUnchanged).map((unit) => row([code(labelOf(unit.name)), why(unit)]));
  const summary = plural(rows.length, 'unchanged unit');
  return list(rows, (shown) => folded(summary, `${tableHead(['Unit', 'Why'])}\n${shown.join('\n')}`));
}

const resourceOrder: ResourceOutcome['status'][] = ['failed', 'applied', 'not-started'];

export function resourceTable(outcome: Outcome): Section {
  if (!stoppedPartWay(outcome)) return fixed(undefined);
  const rows = resourceOrder.flatMap((status) =>
    byAttention(outcome.units).flatMap(({ name, resources = [] }) =>
      resources
        .filter((resource) => resource.status === status)
        .map(({ address, action }) =>
          row([code(labelOf(name)), code(address), prose(action), statuses[status]]),
        ),
    ),
  );
  const top = tableHead(['Unit', 'Resource', 'Action', 'Result']);
  return list(rows, (shown) => paragraphs('### Resources', `${top}\n${shown.join('\n')}`));
}
