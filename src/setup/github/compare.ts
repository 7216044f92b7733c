import { few } from '../../base/wording.js';
import { Refusal } from '../../base/refusal.js';
import { Unread } from '../../github/settings/permissions.js';
import { type Profile, sameName } from '../../github/settings/state.js';
import { ok, warning } from '../findings.js';
import { type Difference, idOf, notChecked, runSetup, said, type Situation } from './difference.js';
import { compareEnvironment } from './environments.js';
import { compareKeys } from './keys.js';
import { distinct, type Needs } from './needs.js';
import { compareAccess } from './reviewers.js';
import { compareReviews } from './reviews.js';
import { compareVariables } from './variables.js';

/** How GitHub differs from what the workflows need. `setup` makes the changes, and `doctor` reports the findings. */
export function compare(situation: Situation): Difference[] {
  const { environments } = situation.needs;
  const compared = new Map(
    environments.map((need) => [need.name.toLowerCase(), compareEnvironment(need, situation)]),
  );
  const all = [
    ...environments.flatMap((need) => compareAccess(need, situation)),
    ...[...compared.values()].flatMap(({ differences }) => differences),
    ...compareKeys(situation, (name) => compared.get(name.toLowerCase())?.protection ?? 'lacking'),
    ...compareVariables(situation),
    ...situation.needs.labels.map((name) => compareLabel(name, situation)),
    ...compareReviews(situation),
  ];
  // A reviewer of several environments is given access once.
  const ids = all.map(({ change }) => change && idOf(change));
  return all.filter(({ change }, index) => !change || ids.indexOf(idOf(change)) === index);
}

function compareLabel(name: string, { state: { labels } }: Situation): Difference {
  if (labels instanceof Unread) return said(notChecked('labels', `the label ${name}`, labels));
  if (labels.some((label) => sameName(label, name))) return said(ok('labels', `The label ${name} exists.`));
  return {
    findings: [warning('labels', `There is no label ${name}, which asks for an apply.`, runSetup)],
    change: { kind: 'label', name, lines: [`Create the label ${name}.`] },
  };
}

export function notInPlan(needs: Needs, { name, plan }: Profile): Refusal {
  const guarded = needs.environments.filter(({ use }) => use === 'guarded').map((one) => one.name);
  const title = plan ? `GitHub ${plan.replace(/^./, (first) => first.toUpperCase())}` : 'its GitHub plan';
  const lack =
    guarded.length > 0
      ? `required reviewers. \`approval: environment\` needs them for ${few(guarded)}, and they take GitHub Enterprise`
      : 'environments, in which the workflows run their jobs';
  return new Refusal(
    'github-failed',
    `${name} is private, and on ${title} a private repository has no ${lack}.`,
    {
      remedy: `Use review rules, which ask for a second person on any GitHub plan, with \`approval: merge\`, which applies a labelled pull request when it is merged: run \`${needs.initAgain}\`${needs.reviews ? '' : ' with a --reviewer for each user or ORG/TEAM'}, then \`tfseal setup\`. With \`--approval dispatch\`, a person applies each plan by its hash.`,
    },
  );
}

/** What is needed where the owner's plan is known to lack something. */
export function withinPlan(needs: Needs, profile: Profile): Needs {
  if (!['free', 'pro', 'team'].includes(profile.plan ?? '')) return needs;
  if (needs.environments.some(({ use }) => use === 'guarded')) throw notInPlan(needs, profile);
  if (profile.plan !== 'free') return needs;
  // There a job may name an environment, but gets only what the repository holds.
  const lifted = <Item>(slot: Item) => ({ ...slot, environment: undefined });
  return {
    ...needs,
    environments: [],
    keys: needs.keys.map((key) => ({ ...lifted(key), variables: key.variables.map(lifted) })),
    variables: distinct(needs.variables.map(lifted)),
  };
}
