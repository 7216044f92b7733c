import { addTo } from '../../base/memo.js';
import { sameEnvironment } from '../../config/values.js';
import { Unread } from '../../github/settings/permissions.js';
import { emptyStore, named, type State, type Store } from '../../github/settings/state.js';
import type { Slot } from '../../github/settings/stores.js';
import { error, ok, warning } from '../findings.js';
import { quote } from '../../base/shell.js';
import { type Difference, notChecked, runSetup, said, type Situation, whereOf } from './difference.js';
import { distinct } from './needs.js';

const area = 'variables';

export const storeAt = (state: State, environment: string | undefined): Store =>
  environment ? (named(state.environments, environment) ?? emptyStore) : state.repository;

/** The value that a job gets: its environment's, else the repository's, else the organisation's. */
export function storedValue(state: State, { name, environment }: Slot): string | Unread | undefined {
  for (const { variables } of [storeAt(state, environment), state.repository, state.organization]) {
    if (variables instanceof Unread) return variables;
    if (variables.has(name)) return variables.get(name);
  }
  return undefined;
}

/** The same, once the values of --var are stored. Those never replace one. */
export function plannedValue({ state, wishes }: Situation, { name, environment }: Slot) {
  for (const scope of [environment, undefined]) {
    const { variables } = storeAt(state, scope);
    if (variables instanceof Unread) return variables;
    const wish = wishes.variables.find((one) => one.name === name && isSameScope(one.environment, scope));
    const value = variables.get(name) ?? wish?.value;
    if (value !== undefined) return value;
  }
  return storedValue(state, { name, environment });
}

export const isSameScope = (a: string | undefined, b: string | undefined) =>
  a && b ? sameEnvironment(a, b) : !a && !b;

const flagOf = ({ name, environment }: Slot) =>
  `--var ${quote(`${environment ? `${environment}:` : ''}${name}=VALUE`)}`;

/**
 * Where the values that no job would get belong. What only the apply jobs or only the plan jobs read, each in an
 * environment, is a role, which differs between them. The rest, such as a region, is set once.
 */
export function missingVariables(situation: Situation): Slot[] {
  const { variables, environments } = situation.needs;
  const unset = variables.filter((slot) => !slot.isOptional && plannedValue(situation, slot) === undefined);
  return distinct(
    unset.map(({ name, environment }) => {
      const uses = variables
        .filter((one) => one.name === name)
        .map((one) => named(environments, one.environment)?.use);
      const isShared =
        uses.includes(undefined) || (uses.includes('plans') && uses.some((use) => use !== 'plans'));
      return { name, environment: isShared ? undefined : environment };
    }),
  );
}

export function compareVariables(situation: Situation): Difference[] {
  const required = situation.needs.variables.filter(({ isOptional }) => !isOptional);
  const unread = required
    .map((slot) => plannedValue(situation, slot))
    .find((value) => value instanceof Unread);
  const missing = new Map<string, Slot[]>();
  for (const slot of missingVariables(situation)) addTo(missing, slot.name, slot);
  const findings = [...missing].map(([name, slots]) => {
    const scopes = slots.flatMap(({ environment }) => environment ?? []);
    const message = `The workflows read the variable ${name}, which is not set${scopes.length > 0 ? ` for ${scopes.join(', ')}` : ''}.`;
    return warning(area, message, `Run \`tfseal setup ${slots.map(flagOf).join(' ')}\`.`);
  });
  if (unread) findings.push(notChecked(area, 'the variables that the workflows read', unread));
  if (findings.length === 0 && required.length > 0)
    findings.push(ok(area, `These are set: ${distinct(required.map(({ name }) => name)).join(', ')}.`));
  return [...situation.wishes.variables.flatMap((wish) => compareWish(wish, situation)), said(...findings)];
}

function compareWish({ value, ...slot }: Slot & { value: string }, { state }: Situation): Difference[] {
  const { variables } = storeAt(state, slot.environment);
  const stored = variables instanceof Unread ? undefined : variables.get(slot.name);
  if (stored === value) return [];
  if (stored === undefined) {
    const lines = [`Set the variable ${slot.name} of ${whereOf(slot)} to ${value}.`];
    const finding = warning(area, `The variable ${slot.name} of ${whereOf(slot)} is not set.`, runSetup);
    return [{ findings: [finding], change: { kind: 'variable', slot, value, lines } }];
  }
  const command = `gh variable set ${slot.name}${slot.environment ? ` --env ${quote(slot.environment)}` : ''} --body ${quote(value)}`;
  const message = `The variable ${slot.name} of ${whereOf(slot)} has another value, ${stored}, which is kept.`;
  return [said(error(area, message, `To replace it, run \`${command}\`.`))];
}
