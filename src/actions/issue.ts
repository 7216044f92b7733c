import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Job } from '../config/job.js';
import { whyNoPlan } from '../github/approval/issue.js';
import type { GitHub } from '../github/client.js';
import { isIssueClosing, issueOfEvent, syncKind } from '../github/issues/own.js';
import { assertInTurn } from '../github/issues/turn.js';
import { idOf, sameEnvironment, type Unit } from '../kinds/unit.js';
import { type Choice, chooseUnits } from '../select/choose.js';
import { scopeOf } from './scope.js';

/** The units that the event asks for. */
export function chooseForEvent(job: Job, github: GitHub): Promise<Choice> {
  return isIssueClosing(github)
    ? chooseForIssue(job, github)
    : chooseUnits(job.settings, scopeOf(job, github));
}

const nothing = (why: string): Choice => ({
  all: [],
  selected: [],
  followers: [],
  notes: [{ level: 'notice', message: `Nothing is planned. ${why}` }],
});

/** The marker only picks among the units that the checkout has. No text of the issue becomes a path or a glob. */
async function chooseForIssue({ settings }: Job, github: GitHub): Promise<Choice> {
  const issue = await issueOfEvent(github);
  if (!issue) return nothing('The closed issue is not one that tfseal opened for a unit.');
  const why = whyNoPlan(issue);
  if (why) return nothing(why);

  const { number, marker } = issue;
  const choice = await chooseUnits(
    settings,
    { kind: 'all', reason: `issue ${number} was closed` },
    { keepGoing: true },
  );
  const unit = choice.selected.find((candidate) => idOf(candidate, settings.environment) === marker.id);
  if (unit) {
    if (marker.kind === syncKind) {
      const before = upstreamsOf(unit, choice.all).map((upstream) => idOf(upstream, settings.environment));
      await assertInTurn(github, issue, new Set(before));
    }
    return { all: choice.all, selected: [unit], followers: [], notes: [] };
  }

  const broken = choice.broken?.find(
    (target) => target.unit.name === marker.unit || marker.unit.startsWith(`${target.unit.name}/`),
  );
  if (broken) throw broken.error;
  const namesake = choice.selected.find(({ name }) => name === marker.unit);
  const isForAnother = namesake
    ? settings.environment && marker.environment && !sameEnvironment(settings.environment, marker.environment)
    : (settings.units ?? settings.environment ?? settings.workspace ?? settings['working-directory']);
  if (isForAnother) return nothing(`The unit of issue ${number} is not among those that this step is given.`);
  throw new Refusal(
    'invalid-input',
    `Issue ${number} is about ${labelOf(marker.unit)}, ${namesake ? 'but with other settings than it has here' : 'which is no unit of this commit'}.`,
    {
      remedy:
        'Give this step the same `working-directory`, `environment`, `workspace`, `var-file` and `backend-config` as the drift check. If the unit was changed or removed, run that check again.',
    },
  );
}

/** At any distance. `all` is in dependency order, so one pass from its end finds them. */
function upstreamsOf({ dependsOn }: Unit, all: Unit[]): Unit[] {
  const names = new Set(dependsOn);
  for (const unit of all.toReversed())
    if (names.has(unit.name)) for (const name of unit.dependsOn) names.add(name);
  return all.filter(({ name }) => names.has(name));
}
