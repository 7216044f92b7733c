import picomatch from 'picomatch';
import { plural } from '../../base/wording.js';
import { Unread } from '../../github/settings/permissions.js';
import { type Environment, named, type Rules } from '../../github/settings/state.js';
import { error, type Finding, notice, ok, warning } from '../findings.js';
import { quote } from '../../base/shell.js';
import { type Difference, notChecked, runSetup, said, type Situation } from './difference.js';
import type { EnvironmentNeed } from './needs.js';
import { headCount, namesOf, type Reviewers, reviewersOf } from './reviewers.js';

const area = 'environments';

/** As GitHub creates an environment. */
const bare: Pick<Environment, 'rules' | 'isReviewed' | 'patterns'> = {
  rules: { reviewers: [], preventsSelfReview: false, waitMinutes: 0, adminsBypass: true, branches: 'all' },
  isReviewed: false,
  patterns: [],
};

type Subject = EnvironmentNeed & typeof bare & { reviewers: Reviewers; hiddenTeams: Unread | undefined };

/** One setting. With `mend`, `setup` changes it. */
interface Gap {
  finding: Finding;
  mend?: { line: string; rules?: Partial<Rules>; branches?: string[] };
}

export interface Compared {
  differences: Difference[];
  /** Whether no job gets into it unchecked: now, once the change is made, or not by the hand of `setup`. */
  protection: 'in-place' | 'planned' | 'lacking';
}

export function compareEnvironment(need: EnvironmentNeed, situation: Situation): Compared {
  const { name, use } = need;
  const { environments, hiddenTeams } = situation.state;
  const found = named(environments, name);
  const { rules, isReviewed, patterns } = found ?? bare;
  const subject = {
    ...need,
    rules,
    isReviewed,
    patterns,
    hiddenTeams,
    reviewers: reviewersOf(need, situation),
  };
  const checks = {
    guarded: [review, selfReview, bypass, branches, timer],
    deploys: [branches, timer],
    plans: [],
  };
  const gaps = checks[use].flatMap((check) => check(subject));

  const mends = gaps.flatMap(({ mend }) => mend ?? []);
  const open = gaps.filter(({ mend }) => !mend).map(({ finding }) => finding);
  const mended = gaps.filter(({ mend }) => mend).map(({ finding }) => finding);
  const target = mends.reduce((all, mend) => ({ ...all, ...mend.rules }), rules);
  const isProtected =
    isReviewed || target.reviewers.length > 0 || (use !== 'guarded' && target.branches !== 'all');
  if (found && mends.length === 0)
    return { differences: [said(...open)], protection: isProtected ? 'in-place' : 'lacking' };

  const sendsRules = !found || mends.some((mend) => mend.rules);
  if (sendsRules && subject.reviewers.lapsed.length > 0) {
    const why = `GitHub would drop ${namesOf(subject.reviewers.lapsed)} from the reviewers with any change. Settle that, then run \`tfseal setup\`.`;
    return {
      differences: [said(...open, ...mended.map((one) => ({ ...one, fix: why })))],
      protection: 'lacking',
    };
  }
  const change = {
    kind: 'environment' as const,
    name,
    rules: sendsRules ? target : undefined,
    branches: mends.flatMap((mend) => mend.branches ?? []),
    lines: [...(found ? [] : [`Create the environment ${name}.`]), ...mends.map(({ line }) => line)],
  };
  const missing = (use === 'guarded' ? error : warning)(
    area,
    `The repository has no environment ${name}.`,
    runSetup,
  );
  return {
    // Of an environment that is missing, `doctor` has nothing more to say.
    differences: [found ? said(...open) : { findings: [] }, { findings: found ? mended : [missing], change }],
    protection: isProtected ? 'planned' : 'lacking',
  };
}

function review({ name, rules, isReviewed, reviewers, hiddenTeams }: Subject): Gap[] {
  const { present, added, isSelf } = reviewers;
  const fix = `Run \`tfseal setup --reviewer ${quote(`${name}=NAME`)}\` with a user or ORG/TEAM. It tells if your GitHub plan has no required reviewers.`;
  const lack = error(area, `${name} has no required reviewers, so every apply there is refused.`, fix);
  if (added.length > 0) {
    const whom = `${namesOf(added)}${isSelf ? ' (the user of this token, as no --reviewer was given)' : ''}`;
    const line = `Require a review of ${name} by ${added.length + present.length > 1 ? 'one of ' : ''}${whom}${present.length > 0 ? `, beside ${namesOf(present)}` : ''}.`;
    const finding = isReviewed ? error(area, `${name} is not reviewed by ${namesOf(added)}.`, fix) : lack;
    return [{ finding, mend: { line, rules: { reviewers: [...rules.reviewers, ...added] } } }];
  }
  if (!isReviewed) return [{ finding: lack }];
  const seen = present.length > 0 ? `is reviewed by ${namesOf(present)}` : 'has required reviewers';
  return [
    { finding: ok(area, `${name} ${seen}.`) },
    ...(hiddenTeams ? [{ finding: notChecked(area, `which teams review ${name}`, hiddenTeams) }] : []),
  ];
}

/** Someone who is the only reviewer could never approve a run of their own. */
function selfReview({ name, rules, isReviewed, reviewers, hiddenTeams }: Subject): Gap[] {
  if (!isReviewed && reviewers.added.length === 0) return [];
  const all = [...reviewers.present.filter((one) => !reviewers.lapsed.includes(one)), ...reviewers.added];
  const count = headCount(all);
  const message = `In ${name}, a reviewer may approve their own run.`;
  if (typeof count === 'number' && count > 1) {
    const mend = { line: `Prevent self-review in ${name}.`, rules: { preventsSelfReview: true } };
    return rules.preventsSelfReview ? [] : [{ finding: warning(area, message, runSetup), mend }];
  }
  const second = `Add another with \`tfseal setup --reviewer ${quote(`${name}=NAME`)}\``;
  if (count instanceof Unread || hiddenTeams) {
    const fix = 'If it has two reviewers or more, `tfseal setup` prevents that.';
    return rules.preventsSelfReview ? [] : [{ finding: warning(area, message, fix) }];
  }
  if (all.length === 0) return [];
  if (count === 0)
    return [
      {
        finding: warning(
          area,
          `Nobody can approve ${name}, as ${namesOf(all)} has no members.`,
          'Add people to the team.',
        ),
      },
    ];
  const finding = rules.preventsSelfReview
    ? notice(
        area,
        `One person reviews ${name}, and may not approve their own run, which would wait in vain.`,
        `${second}.`,
      )
    : notice(
        area,
        `One person reviews ${name}, and so may approve their own run.`,
        `${second}, which prevents that.`,
      );
  return [{ finding }];
}

function bypass({ name, rules: { adminsBypass }, isReviewed, reviewers }: Subject): Gap[] {
  if (!isReviewed && reviewers.added.length === 0) return [];
  if (adminsBypass === undefined) {
    const message = `Not checked: whether admins may bypass the rules of ${name}. This GitHub does not tell.`;
    return [{ finding: notice(area, message, `Look under Settings → Environments → ${name}.`) }];
  }
  const message = `An admin may bypass the rules of ${name}, which hands a job its secrets without a review.`;
  const mend = { line: `Do not let admins bypass the rules of ${name}.`, rules: { adminsBypass: false } };
  return adminsBypass ? [{ finding: warning(area, message, runSetup), mend }] : [];
}

/** A policy that someone chose is never widened. One with no entry is what an interrupted run leaves. */
function branches({ name, rules, patterns, branches: wanted }: Subject): Gap[] {
  if (rules.branches === 'protected') return [];
  const byHand = `under Settings → Environments → ${name}`;
  const mend = { line: `Let only ${wanted.join(', ')} deploy to ${name}.`, branches: wanted };
  if (rules.branches === 'all') {
    const message = `Any branch may deploy to ${name}.`;
    const fix = `Its jobs also run for pull requests, tags or patterns of branches, so choose the branches yourself, ${byHand}.`;
    if (wanted.length === 0) return [{ finding: warning(area, message, fix) }];
    return [
      { finding: warning(area, message, runSetup), mend: { ...mend, rules: { branches: 'selected' } } },
    ];
  }
  if (patterns.length === 0 && wanted.length > 0)
    return [{ finding: error(area, `No branch may deploy to ${name}.`, runSetup), mend }];
  const globs = patterns.filter(({ type }) => type === 'branch').map((pattern) => pattern.name);
  const barred = wanted.filter(
    (branch) => !picomatch.isMatch(branch, globs, { nobrace: true, nonegate: true }),
  );
  if (barred.length === 0) return [];
  const message = `The workflows deploy to ${name} from ${barred.join(', ')}, but its branch policy admits only ${namesOf(patterns)}.`;
  return [
    {
      finding: warning(
        area,
        message,
        `If that is not meant, add the branch ${byHand}. \`tfseal setup\` never widens a policy.`,
      ),
    },
  ];
}

function timer({ name, rules: { waitMinutes }, maxAgeMinutes }: Subject): Gap[] {
  if (waitMinutes * 2 <= maxAgeMinutes) return [];
  const facts = `${name} has a wait timer of ${plural(waitMinutes, 'minute')}, and a plan expires after ${maxAgeMinutes}`;
  const fix = `Raise \`max-age-minutes\`, or shorten the timer under Settings → Environments → ${name}.`;
  const finding =
    waitMinutes >= maxAgeMinutes
      ? error(area, `${facts}, so every apply there is refused.`, fix)
      : warning(area, `${facts}, which leaves little time to apply it.`, fix);
  return [{ finding }];
}
