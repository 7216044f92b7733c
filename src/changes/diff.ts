import { child, stringifyJson } from '../base/json.js';
import { causeOf, driftedAttributes } from './concerns.js';
import { changedResources, countChanges, hasChanges, planLine } from './counts.js';
import { entryLines, memberLines } from './diff-values.js';
import type { Action, Invocation, OutputChange, Plan, ResourceChange } from './model.js';

const wording: Record<Action, { sign: string; fate: string }> = {
  'no-op': { sign: '', fate: 'is unchanged' },
  create: { sign: '+', fate: 'will be created' },
  update: { sign: '~', fate: 'will be updated in-place' },
  replace: { sign: '-/+', fate: 'must be replaced' },
  delete: { sign: '-', fate: 'will be destroyed' },
  forget: { sign: '.', fate: 'will no longer be managed, but will not be destroyed' },
  read: { sign: '<=', fate: 'will be read during apply' },
  open: { sign: '', fate: 'will be opened during apply' },
  unknown: { sign: '?', fate: 'has an action that tfseal does not know' },
};

/** Plan text in the engines' style. It honours sensitive marks, but unmarked copies still need scrubbing. */
export function renderDiff(plan: Plan): string {
  const changed = new Set(changedResources(plan));
  const drift = plan.drift.filter(
    (change) => change.action === 'delete' || driftedAttributes(change).length > 0,
  );
  const actions = [
    ...plan.resources
      .filter((change) => changed.has(change) || change.action === 'read')
      .map((change) => resourceBlock(change, fateOf(change))),
    ...plan.invocations.map(invocationBlock),
  ];
  const outputs = plan.outputs.filter(({ action }) => action !== 'no-op');
  return `${[
    ...section(
      'Objects have changed outside of Terraform:',
      drift.map((change) =>
        resourceBlock(change, change.action === 'delete' ? 'has been deleted' : 'has changed'),
      ),
    ),
    ...section('The following actions are planned:', actions),
    ...section(
      'These changes are deferred to a later plan:',
      plan.deferred.map((change) => resourceBlock(change, 'was deferred')),
    ),
    ...(outputs.length > 0 ? [['Changes to Outputs:', ...outputs.flatMap(outputLines)].join('\n')] : []),
    ...plan.failedChecks.map(({ address, problems }) =>
      [`Check failed: ${address}`, ...problems].join('\n  '),
    ),
    lastLine(plan),
  ].join('\n\n')}\n`;
}

function lastLine(plan: Plan): string {
  if (plan.errored) return 'Planning failed, so this plan is incomplete.';
  return hasChanges(plan) ? `Plan: ${planLine(countChanges(plan))}.` : 'No changes.';
}

function section(title: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [title, ...blocks];
}

function fateOf({ action, importing }: ResourceChange): string {
  if (action !== 'no-op') return wording[action].fate;
  return importing ? 'will be imported' : 'has moved';
}

function resourceBlock(change: ResourceChange, fate: string): string {
  const { action, before } = change;
  const cause = action === 'delete' || action === 'replace' ? causeOf(change) : undefined;
  const source = child(change.importSource, 'id') ?? change.importSource;
  const notes = [
    `${change.address}${change.deposed === undefined ? '' : ` (deposed object ${change.deposed})`} ${fate}`,
    ...(cause === undefined ? [] : [`(because ${cause})`]),
    ...(change.previousAddress === undefined ? [] : [`(moved from ${change.previousAddress})`]),
    ...(change.importing ? [`(imported from ${stringifyJson(source)})`] : []),
  ];
  const kept = action === 'forget';
  const pair = {
    before,
    after: kept ? before : change.after,
    unknown: change.afterUnknown,
    beforeSensitive: change.beforeSensitive,
    afterSensitive: kept ? change.beforeSensitive : change.afterSensitive,
    forcing: change.replacePaths,
  };
  const sign = action === 'replace' && change.steps[0] === 'create' ? '+/-' : wording[action].sign;
  const keyword = change.mode === 'managed' ? 'resource' : change.mode;
  const header = `${sign.padStart(3)} ${keyword} "${change.type}" "${change.name}"`;
  return block(notes, header, memberLines(pair, { resource: true, showAll: change.importing }));
}

function invocationBlock({
  address,
  type,
  name,
  triggeredBy,
  values,
  sensitive,
  unknown,
}: Invocation): string {
  const note = `${address} will be invoked${triggeredBy === undefined ? '' : ` by ${triggeredBy}`}`;
  const pair = { before: undefined, after: values, afterSensitive: sensitive, unknown };
  return block([note], `    action "${type}" "${name}"`, memberLines(pair, { resource: true }));
}

function block(notes: string[], header: string, body: string[]): string {
  return [
    ...notes.map((note) => `  # ${note}`),
    `${header} {`,
    ...body.map((line) => `      ${line}`),
    '    }',
  ].join('\n');
}

function outputLines({ name, action, before, after, unknown, sensitive }: OutputChange): string[] {
  return entryLines(`${name} = `, {
    before: action === 'create' ? undefined : before,
    after: action === 'delete' ? undefined : after,
    unknown,
    afterSensitive: sensitive,
  }).map((line) => `  ${line}`);
}
