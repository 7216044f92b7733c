import picocolors from 'picocolors';
import type { Failure } from '../base/refusal.js';
import { groupBy } from '../base/group-by.js';
import { groupChanges } from '../changes/groups/group.js';
import { driftTallyOf, driftHeadlineOf } from './drift/wording.js';
import type { CheckRow, Outcome } from './outcome.js';
import { piecesOf } from '../base/pieces.js';
import { oneLine } from '../base/printable.js';
import type { Published } from './publish.js';
import { columns, indent, label, quoted, safe, type Colors } from './terminal/layout.js';
import { renames, unseen } from './terminal/beside-diff.js';
import { hookReports } from './terminal/hook-reports.js';
import { enginesText, groupedPlans } from './terminal/plans.js';
import { status, units } from './terminal/units.js';
import { headlineOf } from './headline.js';
import * as wording from './wording.js';

/** A terminal is read from the bottom, so the diffs come first and the verdict last. */
export function renderTerminal(outcome: Published, options: { color: boolean; diffs: boolean }): string {
  const colors = picocolors.createColors(options.color);
  const titled = (title: string, lines: string[]) =>
    lines.length ? [colors.bold(title), ...lines.map(indent)] : [];
  const blocks = [
    ...(options.diffs ? groupedPlans(outcome, colors) : []),
    titled('Units', units(outcome, colors)),
    titled('Resources', resources(outcome, colors)),
    titled('Checks', columns(outcome.checks.map((check) => checkRow(check, colors)))),
    titled(wording.concernsTitle(outcome), [
      ...concerns(outcome, colors, true),
      ...outliers(outcome, colors),
      ...concerns(outcome, colors, false),
    ]),
    titled('Looks renamed', renames(outcome, colors)),
    titled('Runs without showing in the diff', unseen(outcome, colors)),
    titled('Gate', findings(outcome, colors)),
    ...hookReports(outcome, colors),
    notes(outcome, colors),
    ...outcome.units.map((unit) => failure(wording.ownFailure(unit, outcome), colors, unit.name)),
    verdict(outcome, colors),
    failure(outcome.error, colors),
    titled(
      'Next',
      outcome.nextSteps.flatMap(({ text, command }) =>
        command ? [text, indent(colors.cyan(command))] : [text],
      ),
    ),
  ];
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}

/** The plans as the engine prints them, in pieces. Joined, a large plan's would be copied several times. */
export function renderDiffs(outcome: Published, options: { color: boolean }): Generator<string> {
  const colors = picocolors.createColors(options.color);
  return inPieces(outcome.units.map((unit) => enginesText(unit, colors)));
}

/** The grouped changes that `renderTerminal` starts with, in pieces. */
export function renderChanges(outcome: Published, options: { color: boolean }): Generator<string> {
  return inPieces(groupedPlans(outcome, picocolors.createColors(options.color)));
}

function* inPieces(blocks: Iterable<string[]>): Generator<string> {
  for (const parts of blocks) {
    for (const part of parts) {
      yield* piecesOf(part);
      yield '\n';
    }
    if (parts.length > 0) yield '\n';
  }
}

/** Makes the text safe for a terminal, but does not redact it. */
export function renderFailure(error: Failure, options: { color: boolean }): string {
  return `${failure(error, picocolors.createColors(options.color)).join('\n')}\n`;
}

function failure(error: Failure | undefined, colors: Colors, unit?: string): string[] {
  if (!error) return [];
  const title = `Error [${error.code}]${unit === undefined ? '' : ` in ${label(unit)}`}:`;
  return [
    `${colors.bold(colors.red(title))} ${safe(error.message)}`,
    ...quoted(error.detail, colors).map(indent),
    `${colors.bold('What to do:')} ${safe(error.remedy)}`,
  ];
}

function verdict(outcome: Outcome, colors: Colors): string[] {
  const isDrift = outcome.command === 'drift';
  const { tone, text } = isDrift ? driftHeadlineOf(outcome) : headlineOf(outcome);
  const paint = { good: colors.green, review: colors.cyan, warning: colors.yellow, bad: colors.red }[tone];
  const { seal, commit, environment, preview } = outcome;
  const facts = Object.entries({
    'SHA-256': seal?.sha256,
    Planned: seal && wording.timeOf(seal.createdAt),
    Expires: wording.expiryOf(outcome),
    Seal: seal?.path,
    Commit: commit,
    Environment: environment,
    Preview: preview,
  }).flatMap(([name, value]) => (value ? [[colors.dim(name), oneLine(value)]] : []));
  const summary = [
    wording.totalsOf(outcome),
    isDrift ? driftTallyOf(outcome) : wording.tallyOf(outcome),
    wording.provisionalOf(outcome),
    wording.approvalOf(outcome, oneLine),
  ];
  const details = [...summary.filter((line) => line !== undefined), ...columns(facts)];
  return [colors.bold(paint(text)), ...details.map(indent)];
}

function resources(outcome: Outcome, colors: Colors): string[] {
  if (!wording.stoppedPartWay(outcome)) return [];
  return columns(
    outcome.units.flatMap(({ name, resources: planned = [] }) =>
      planned.map((resource) => [
        status(resource.status, colors),
        oneLine(resource.action),
        place(outcome, [name], resource.address),
      ]),
    ),
  );
}

function checkRow({ name, result, detail }: CheckRow, colors: Colors): string[] {
  const paint = result === 'passed' ? colors.green : result === 'refused' ? colors.red : colors.dim;
  return [paint(result.replace('-', ' ')), oneLine(name), oneLine(detail)];
}

function concerns(outcome: Outcome, colors: Colors, destructive: boolean): string[] {
  const shown = wording
    .concernsToShow(outcome)
    .filter(({ concern }) => wording.isDestructive(concern) === destructive);
  const alike = groupBy(shown, ({ concern }) =>
    JSON.stringify([concern.kind, concern.address, concern.message]),
  );
  return [...alike.values()].flatMap((same) => {
    const concern = same[0]?.concern;
    if (!concern) return [];
    const names = [...new Set(same.map(({ unit }) => unit))];
    const paint = destructive ? colors.red : colors.yellow;
    const kind = paint(wording.concernWords[concern.kind]);
    return `${[kind, place(outcome, names, concern.address)].join(' ').trimEnd()}${wording.restOf(concern.message)}`;
  });
}

function outliers(outcome: Published, colors: Colors): string[] {
  if (outcome.command === 'apply' || outcome.command === 'drift') return [];
  return groupChanges(outcome.units).outliers.map(
    ({ unit, address, reason }) =>
      `${colors.yellow('Differs')} ${place(outcome, [unit], address)}: ${oneLine(reason)}`,
  );
}

function findings(outcome: Outcome, colors: Colors): string[] {
  return outcome.gate.findings.map(({ severity, layer, rule, unit, address, message }) => {
    const kind = severity === 'deny' ? colors.red('Denied') : colors.yellow('Warning');
    const source = oneLine(rule === layer || rule === '' ? layer : `${layer}/${rule}`);
    return `${`${kind} [${source}] ${place(outcome, [unit], address)}`.trimEnd()}: ${message}`;
  });
}

function notes(outcome: Outcome, colors: Colors): string[] {
  return outcome.notes.flatMap(({ level, message, table = [] }) => [
    `${level === 'warning' ? colors.yellow('Warning:') : colors.cyan('Note:')} ${message}`,
    ...columns(table.map((cells) => cells.map(oneLine))).map(indent),
  ]);
}

function place(outcome: Outcome, names: string[], address: string | undefined): string {
  const named = names.filter((name) => name !== '').map(label);
  const isAll = named.length > 2 && named.length === outcome.units.length;
  const list = isAll ? `all ${named.length} units` : named.join(', ');
  const where = outcome.units.length !== 1 && list !== '' ? `in ${list}` : '';
  return oneLine([address, where].filter(Boolean).join(' '));
}
