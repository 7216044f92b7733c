import { few, plural } from '../../base/wording.js';
import { isTeam, type ReviewRule } from '../../config/reviews.js';
import { Unread } from '../../github/settings/permissions.js';
import { type ReviewSettings, rulesetName } from '../../github/settings/reviews.js';
import { sameName, type State } from '../../github/settings/state.js';
import type { Slot } from '../../github/settings/stores.js';
import { type Finding, notice, ok, warning } from '../findings.js';
import { type Difference, notChecked, runSetup, said, type Situation } from './difference.js';
import { distinct, type ReviewNeed } from './needs.js';
import { storeAt } from './variables.js';

const area = 'reviews';

export function compareReviews({ needs: { reviews: need }, state }: Situation): Difference[] {
  const { reviews: found } = state;
  if (!need || !found) return [];
  const people = need.rules.map((rule, index) =>
    examinePeople(rule, `Rule ${index + 1} of \`reviews\``, found),
  );
  const tokens = distinct(need.tokens.flatMap((slot) => examineToken(slot, state)));
  const isMeetable =
    people.every(({ isShort }) => !isShort) && !tokens.some(({ level }) => level === 'warning');
  return [
    said(...distinct(people.flatMap(({ findings }) => findings)), ...tokens),
    compareStatus(need, found, isMeetable),
  ];
}

/** Only those with write access count, and an author never does. */
function examinePeople(
  { count, from }: ReviewRule,
  subject: string,
  { writers, members }: ReviewSettings,
): { findings: Finding[]; isShort: boolean } {
  const unchecked = (unread: Unread) => ({
    findings: [notChecked(area, 'who can meet the review rules', unread)],
    isShort: false,
  });
  if (writers instanceof Unread) return unchecked(writers);
  const lists = (from ?? writers).map((name) => (isTeam(name) ? members.get(name) : [name]));
  const unread = lists.find((list) => list instanceof Unread);
  if (unread) return unchecked(unread);

  const listed = lists.flatMap((list) => (Array.isArray(list) ? list : []));
  const able = writers.filter((login) => listed.some((name) => sameName(name, login)));
  const idle = (from ?? []).filter((_name, index) => {
    const list = lists[index];
    return !Array.isArray(list) || !list.some((name) => able.some((login) => sameName(name, login)));
  });
  const fix = 'Check the names in tfseal.yml, or give write access under Settings → Collaborators and teams.';
  const needed = `${subject} needs ${plural(count, 'approval')}`;
  if (able.length < count) {
    const message = `${needed}, but ${able.length > 0 ? `only ${few(able)}` : 'nobody'} among its people has write access, so it cannot be met.`;
    return { findings: [warning(area, message, fix)], isShort: true };
  }
  const findings = [
    idle.length > 0 &&
      warning(
        area,
        `${subject} names ${few(idle)}, through which nobody with write access can approve.`,
        fix,
      ),
    able.length === count &&
      warning(
        area,
        `${needed}, and only ${few(able)} can give one. A pull request by ${count > 1 ? 'one of them' : few(able)} can never meet it.`,
        'Give one more person write access and let the rule accept them, or take the rule out.',
      ),
  ];
  // With nobody else to write a pull request, every one would be blocked.
  return { findings: findings.filter((one) => one !== false), isShort: writers.length <= count };
}

function examineToken({ name, environment }: Slot, state: State): Finding[] {
  const lists = [storeAt(state, environment), state.repository, state.organization].map(
    ({ secrets }) => secrets,
  );
  if (lists.some((secrets) => secrets instanceof Set && secrets.has(name)))
    return [ok(area, `The secret ${name} is set.`)];
  const unread = lists.find((secrets) => secrets instanceof Unread);
  if (unread) return [notChecked(area, `the secret ${name}`, unread)];
  return [
    warning(
      area,
      `The workflows take \`teams-token\` from the secret ${name}, which is not set, so no member of a team can approve.`,
      `Make a fine-grained token that has only "Members: read" for the organisation, and run \`gh secret set ${name}\`.`,
    ),
  ];
}

/** A required status that nothing can turn green would block every merge, that of the rules themselves too. */
function compareStatus({ branch }: ReviewNeed, found: ReviewSettings, isMeetable: boolean): Difference {
  const { status, hasRules } = found;
  const what = `tfseal/review a required check of ${branch}`;
  const lack = `tfseal/review is not a required check of ${branch}, so a pull request can be merged before its plan is approved.`;
  if (status === 'required') return said(ok(area, `tfseal/review is a required check of ${branch}.`));
  if (status instanceof Unread) return said(notChecked(area, `the required checks of ${branch}`, status));
  if (status === 'not-in-plan')
    return said(
      notice(
        area,
        'A private repository on GitHub Free cannot require a status, so a pull request can be merged before its plan is approved. The apply job still enforces the rules.',
        'Merge only when tfseal/review is green.',
      ),
    );
  if (status === 'set-aside')
    return said(
      warning(
        area,
        lack,
        `The ruleset "${rulesetName(branch)}" exists, but does not require it. \`tfseal setup\` changes no ruleset: see Settings → Rules.`,
      ),
    );
  if (hasRules instanceof Unread) return said(notChecked(area, `whether ${branch} has the rules`, hasRules));
  if (!hasRules)
    return said(
      notice(
        area,
        `tfseal/review cannot be required yet: it is only written once ${branch} has the rules.`,
        `When tfseal.yml is on ${branch}, run \`tfseal setup\` again.`,
      ),
    );
  if (!isMeetable)
    return said(warning(area, lack, 'Settle what keeps the rules from being met. Then run `tfseal setup`.'));
  const lines = [`Make ${what}, in a new ruleset. That also ends direct pushes to ${branch}.`];
  return { findings: [warning(area, lack, runSetup)], change: { kind: 'status', name: branch, lines } };
}
