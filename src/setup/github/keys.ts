import { Unread } from '../../github/settings/permissions.js';
import { named, type State, type Store } from '../../github/settings/state.js';
import type { Slot } from '../../github/settings/stores.js';
import { error, notice, ok, warning } from '../findings.js';
import { quote } from '../../base/shell.js';
import { type Difference, notChecked, runSetup, said, type Situation, whereOf } from './difference.js';
import type { Compared } from './environments.js';
import { distinct, type KeyNeed, recipientsIn } from './needs.js';
import { isSameScope, plannedValue, storeAt, storedValue } from './variables.js';

const area = 'keys';

export type ProtectionOf = (environment: string) => Compared['protection'];

const holds = ({ secrets }: Store, name: string) => !(secrets instanceof Unread) && secrets.has(name);

/** Whether a job there gets a value for the secret. */
const reaches = (state: State, { name, environment }: Slot) =>
  [storeAt(state, environment), state.repository, state.organization].some((store) => holds(store, name));

/**
 * A secret cannot be read back, so only its recipients tell which key it holds. They are therefore stored first,
 * and a key is stored only if it is among them. An interrupted run can then always be taken up again.
 */
export function compareKeys(situation: Situation, protectionOf: ProtectionOf): Difference[] {
  const { needs, state } = situation;
  const keys = merged(needs.keys);
  const unread = [
    ...[
      state.repository,
      state.organization,
      ...keys.map(({ environment }) => storeAt(state, environment)),
    ].map(({ secrets }) => secrets),
    ...keys.flatMap(({ variables }) => variables).map((slot) => storedValue(state, slot)),
  ].find((part) => part instanceof Unread);
  if (keys.length === 0) return [];
  if (unread) return [said(notChecked(area, 'the key and its recipients in GitHub', unread))];

  const unset = (need: KeyNeed) =>
    need.hasFallback ? [] : need.variables.filter((slot) => plannedValue(situation, slot) === undefined);
  const variables = distinct(keys.flatMap(unset).map(({ name }) => name));
  // Once a secret is there, nothing shows that the key on this machine is the same.
  const isOpen = (name: string) =>
    !keys.some((need) => unset(need).some((slot) => slot.name === name) && reaches(state, need));
  const makesKey = situation.key.recipients.length === 0 && variables.some(isOpen);

  const lines = [`Make a key pair, and keep the private key in ${situation.key.path}.`];
  return [
    ...(makesKey ? [{ findings: [], change: { kind: 'key-file' as const, lines } }] : []),
    ...variables.map((name) => compareRecipient(name, isOpen(name), situation)),
    ...keys.flatMap((need) => {
      const awaited = unset(need).map(({ name }) => name);
      return awaited.every(isOpen) ? compareSecret(need, awaited.length > 0, situation, protectionOf) : [];
    }),
    said(...distinct(keys.map(({ name }) => name)).flatMap((name) => exposure(name, situation))),
  ];
}

/** Several jobs may take their key from one secret. */
function merged(keys: KeyNeed[]): KeyNeed[] {
  const alike = (a: KeyNeed) =>
    keys.filter((b) => a.name === b.name && isSameScope(a.environment, b.environment));
  return keys
    .filter((need) => alike(need)[0] === need)
    .map((need) => ({
      ...need,
      recipients: alike(need).flatMap(({ recipients }) => recipients),
      variables: alike(need).flatMap(({ variables }) => variables),
    }));
}

/** The lists of recipients that are settled. The key must be in each. */
function listsOf(need: KeyNeed, situation: Situation): string[][] {
  const values = need.variables.map((slot) => plannedValue(situation, slot));
  return [...need.recipients, ...values.filter((value) => typeof value === 'string').map(recipientsIn)];
}

function compareRecipient(name: string, isOpen: boolean, { key }: Situation): Difference {
  const [value] = key.recipients;
  const message = `The variable ${name} is not set, so no plan can be sealed.`;
  if (isOpen) {
    const lines = [`Set the variable ${name} of the repository to ${value ?? 'the new public key'}.`];
    const slot = { name, environment: undefined };
    return { findings: [error(area, message, runSetup)], change: { kind: 'variable', slot, value, lines } };
  }
  const hint = value ? ` If the secret came from ${key.path}, that is ${value}.` : '';
  const fix = `GitHub does not show which key a secret holds, so give its public key: \`tfseal setup --var ${name}=age1…\`.${hint} If the key is lost, delete the secret and run \`tfseal setup\`.`;
  return said(error(area, message, fix));
}

function compareSecret(
  need: KeyNeed,
  awaits: boolean,
  situation: Situation,
  protectionOf: ProtectionOf,
): Difference[] {
  const { state, key, needs } = situation;
  const { name, environment } = need;
  const slot = { name, environment };
  const lists = listsOf(need, situation);
  const isShared = holds(state.organization, name) && !environment;
  if (holds(storeAt(state, environment), name) || isShared)
    return [said(ok(area, `${name} is a secret of ${isShared ? 'the organisation' : whereOf(slot)}.`))];

  const isInherited = reaches(state, slot);
  const lack = `${name} is not a secret of ${whereOf(slot)}`;
  const held = (cause: string, fix: string) => [
    said((isInherited ? notice : error)(area, `${lack}, and ${cause}.`, fix)),
  ];
  if (lists.length === 0 && !awaits) {
    const command = `gh secret set ${name}${environment ? ` --env ${quote(environment)}` : ''}`;
    return held(
      'the plans have no recipients that tell which key belongs there',
      `Store it with \`${command}\`.`,
    );
  }
  if (!lists.every((list) => list.some((recipient) => key.recipients.includes(recipient)))) {
    const cause =
      key.recipients.length > 0
        ? `the key in ${key.path} is not among the recipients`
        : 'its key is not on this machine';
    const fix = `Run \`tfseal setup --key-out FILE\` with the file that holds the private key of ${distinct(lists.flat()).join(' or ')}. If it is lost, replace the recipients and the secrets: see docs/guides/keys.md.`;
    return held(cause, fix);
  }

  const protection = environment ? protectionOf(environment) : 'lacking';
  const isGuarded = named(needs.environments, environment)?.use === 'guarded';
  // Without reviewers anywhere, the key guards nothing that a workflow on any branch could not do anyway.
  const mayBeOpen = !isGuarded && !needs.environments.some(({ use }) => use === 'guarded');
  if (protection === 'lacking' && !mayBeOpen)
    return environment
      ? held(
          `${environment} is not protected yet`,
          `\`tfseal setup\` stores it once ${environment} has ${isGuarded ? 'a required reviewer' : 'a branch policy'}.`,
        )
      : held(
          `it is not stored there, where any branch could read it, though ${need.place} needs it`,
          'Give that job the `environment:` of its stage, then run `tfseal setup`.',
        );

  const isSettled = need.variables.every((one) => storedValue(state, one) === plannedValue(situation, one));
  const isReady = protection !== 'planned' && isSettled && !awaits;
  const line = `Store the private key as the secret ${name} of ${whereOf(slot)}.${environment ? '' : ' A workflow on any branch can read it.'}`;
  const finding = isInherited
    ? warning(area, `${lack}.`, runSetup)
    : error(area, `${lack}, so no plan can be applied.`, runSetup);
  return [{ findings: [finding], change: { kind: 'secret', slot, isReady, lines: [line] } }];
}

function exposure(name: string, { state, needs }: Situation) {
  if (
    !needs.keys.some(
      (need) => need.name === name && named(needs.environments, need.environment)?.use === 'guarded',
    )
  )
    return [];
  const message = (whose: string) =>
    `${name} is a secret of ${whose}, so a workflow on any branch can read it without a review, and open every plan.`;
  const outside = needs.keys.find((need) => need.name === name && !need.environment);
  const first = `Once ${outside ? `${outside.place} runs in an environment too, and ` : ''}\`tfseal setup\` has stored it in each environment`;
  return [
    holds(state.repository, name) &&
      warning(area, message('the repository'), `${first}, run \`gh secret delete ${name}\`.`),
    holds(state.organization, name) &&
      warning(area, message('the organisation'), `${first}, stop sharing it with this repository.`),
  ].filter((finding) => finding !== false);
}
