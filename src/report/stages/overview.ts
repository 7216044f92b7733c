import { addTo } from '../../base/memo.js';
import { few, labelOf, plural } from '../../base/wording.js';
import { sameEnvironment } from '../../config/values.js';
import { type Happening, isApply, type UnitState, unitStates } from '../../ledger/happenings.js';
import { code, prose, row, tableHead } from '../markdown/escape.js';
import { list, paragraphs, type Section } from '../markdown/section.js';
import { timeOf } from '../wording.js';
import { isDone, type Standing } from './standing.js';

export interface Stages {
  happenings: Happening[];
  standings: Standing[];
  /** The environments that the pull request's own plan changed, in the order of promotion. */
  expected: string[];
  /** Followed by an ID, it is the address of a run. */
  runsUrl: string;
}

const words: Record<UnitState, { icon: string; text: string; at: string }> = {
  failed: { icon: '❌', text: 'Apply failed', at: 'in' },
  'plan-failed': { icon: '❌', text: 'Plan failed', at: 'in' },
  refused: { icon: '❌', text: 'Apply refused', at: 'in' },
  started: { icon: '⚠️', text: 'Apply started, with no result yet', at: 'in' },
  'not-started': { icon: '⚠️', text: 'Not applied', at: 'in' },
  remaining: { icon: '⚠️', text: 'Not applied yet', at: 'in' },
  waiting: { icon: '⏳', text: 'Waiting', at: 'in' },
  previewed: { icon: '📋', text: 'Planned as a preview', at: 'for' },
  applied: { icon: '✅', text: 'Applied', at: 'to' },
  unchanged: { icon: '✅', text: 'No changes', at: 'in' },
};

const rankOf = ({ state }: Pick<Standing, 'state'>) => unitStates.indexOf(state);
const namesOf = (names: string[]) =>
  few(
    names.filter(Boolean).map((name) => code(labelOf(name))),
    3,
  );

/** The standings of each environment, with the most pressing first. One that no job has come to has none. */
function byEnvironment({ standings, expected }: Stages): [string, Standing[]][] {
  const stages = new Map(expected.map((name): [string, Standing[]] => [name, []]));
  for (const standing of standings) {
    const name = standing.environment ?? '';
    addTo(stages, [...stages.keys()].find((known) => sameEnvironment(known, name)) ?? name, standing);
  }
  return [...stages].map(([name, own]) => {
    const changed = own.filter(({ state }) => state !== 'unchanged');
    return [name, (changed.length > 0 ? changed : own).toSorted((a, b) => rankOf(a) - rankOf(b))];
  });
}

export function stagesHeadline(stages: Stages): string {
  const all = byEnvironment(stages);
  const firsts = all.flatMap(([name, [first]]) => (first ? { name, state: first.state } : []));
  const [worst = { state: 'unchanged' as const }] = firsts.toSorted((a, b) => rankOf(a) - rankOf(b));
  const alike = firsts.flatMap(({ name, state }) => (state === worst.state && name ? code(name) : []));
  const ahead = all.flatMap(([name, own]) => (own.length === 0 ? code(name) : []));
  const { icon, text, at } = words[worst.state];
  const verdict = alike.length > 0 ? `${text} ${at} ${few(alike)}` : text;
  return isDone(worst) && ahead.length > 0
    ? `## ⏳ ${verdict}; not yet in ${few(ahead)}`
    : `## ${icon} ${verdict}`;
}

function runOf({ run, actor }: Happening, runsUrl: string): string {
  if (!run) return `By hand${actor ? `, by ${code(actor)}` : ''}`;
  const attempt = run.attempt > 1 ? `, attempt ${run.attempt}` : '';
  return `[${run.id}${attempt}](${runsUrl}${run.id}/attempts/${run.attempt})`;
}

function stateText({ state, by }: Standing): string {
  const { icon, text } = words[state];
  if (state === 'applied' && by.approvers) return `${icon} ${text}, approved by ${code(by.approvers)}`;
  if (state !== 'waiting')
    return `${icon} ${text}${by.code && !isDone({ state }) ? `: ${code(by.code)}` : ''}`;
  const awaited = by.awaits ? prose(`for ${by.awaits}`) : 'to be applied';
  return `${icon} ${text} ${awaited}<br>Planned ${timeOf(by.at)}<br>SHA-256 ${code(by.seal ?? '')}`;
}

export function stagesTable(stages: Stages): Section {
  const all = byEnvironment(stages);
  const skipped = all.some(([name]) => name !== '') ? 0 : 1;
  const rows = all.flatMap(([name, own]) => {
    if (own.length === 0) return [[code(name), 'Not reached', '', '']];
    // The legs of a matrix are jobs of one run, and share a row.
    const alike = new Map<string, Standing[]>();
    for (const one of own) addTo(alike, `${stateText(one)}\n${runOf(one.by, stages.runsUrl)}`, one);
    return [...alike].map(([cells, some]) => {
      const [state = '', run = ''] = cells.split('\n');
      return [code(name), state, namesOf(some.map((one) => one.name)), run];
    });
  });
  const head = tableHead(['Environment', 'State', 'Units', 'Run'].slice(skipped));
  return list(rows, (shown) => [head, ...shown.map((cells) => row(cells.slice(skipped)))].join('\n'));
}

const results = { applied: 'Applied', failed: 'Failed', started: 'No result recorded' } as const;

/** Every apply that may have changed something, newest first, unless the table of stages has them all. */
export function appliesTable({ happenings, standings, runsUrl }: Stages): Section {
  const applies = happenings.filter(isApply).reverse();
  const shown = new Set(standings.map(({ by, name }) => `${by.key} ${name}`));
  const isNews = applies.some(({ key, units }) =>
    units.some(([name, state]) => state in results && !shown.has(`${key} ${name}`)),
  );
  const rows = (isNews ? applies : []).map((one) => {
    const outcome = Object.entries(results).flatMap(([wanted, word]) => {
      const names = one.units.flatMap(([name, state]) => (state === wanted ? name : []));
      return names.length > 0 ? `${word}: ${namesOf(names)}` : [];
    });
    const who = code(one.approvers ?? '');
    return row([timeOf(one.at), code(one.environment ?? ''), outcome.join('<br>'), who, runOf(one, runsUrl)]);
  });
  const head = tableHead(['When', 'Environment', 'Result', 'Approved by', 'Run']);
  return list(rows, (some) =>
    paragraphs(`**${plural(rows.length, 'attempt')} to apply this change**`, [head, ...some].join('\n')),
  );
}
