import type { Note } from '../base/events.js';
import { invalidInput } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { selectRequest } from '../config/to-request.js';
import { sameEnvironment } from '../config/values.js';
import { whyNoPlan } from '../github/approval/issue.js';
import { isIssueClosing, issueMarkerSchema, issueOfEvent, syncKind } from '../github/issues/own.js';
import { assertInTurn } from '../github/issues/turn.js';
import { readMarker } from '../github/marker.js';
import { formerIdOf, idOf } from '../kinds/unit.js';
import { Graph } from '../plan/graph.js';
import { type Choice, chooseUnits } from '../select/choose.js';
import { stageOf } from '../select/promotion.js';
import { occasionOf, scopeOf } from './scope.js';
import type { ActionStep } from './step.js';

/** The units that the event asks for. */
export function chooseForEvent(step: ActionStep): Promise<Choice> {
  return isIssueClosing(step.github)
    ? chooseForIssue(step)
    : chooseUnits(selectRequest(step.settings), scopeOf(step), step.job);
}

const nothing = (why: string, level: Note['level'] = 'notice'): Choice => ({
  all: [],
  selected: [],
  followers: [],
  notes: [{ level, message: `Nothing is planned. ${why}` }],
});

/** The marker only picks among the units that the checkout has. No text of the issue becomes a path or a glob. */
async function chooseForIssue(step: ActionStep): Promise<Choice> {
  const { job, settings, github } = step;
  const issue = await issueOfEvent(github);
  if (!issue && readMarker('issue', issueMarkerSchema, github.payload.issue?.body)) {
    const why =
      'The closed issue looks like one that tfseal opened, but this token did not write it. If the drift check has its own `token`, give the same to the steps that apply from an issue.';
    return nothing(why, 'warning');
  }
  if (!issue) return nothing('The closed issue is not one that tfseal opened for a unit.');
  const why = whyNoPlan(issue);
  if (why) return nothing(why);

  const { number, marker } = issue;
  const choice = await chooseUnits(
    selectRequest(settings),
    { kind: 'all', reason: `issue ${number} was closed`, earlier: occasionOf(step).earlier },
    job,
    { keepGoing: true },
  );
  const known = (naming: typeof idOf) =>
    choice.selected.find((candidate) => naming(candidate, settings.environment) === marker.id);
  const unit = known(idOf) ?? (marker.exact ? undefined : known(formerIdOf));
  if (unit) {
    if (marker.kind === syncKind) {
      const before = new Graph(choice.all)
        .above(unit)
        .map((upstream) => idOf(upstream, settings.environment));
      await assertInTurn(github, issue, new Set(before));
    }
    const turn = stageOf(settings.file, unit.environment);
    const behind = choice.behind?.filter(({ stage }) => stageOf(settings.file, stage) < turn);
    return { all: choice.all, selected: [unit], followers: [], notes: [], behind, survey: choice.survey };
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
  throw invalidInput(
    `Issue ${number} is about ${labelOf(marker.unit)}, ${namesake ? 'but with other settings than it has here' : 'which is no unit of this commit'}.`,
    'Give this step the same `working-directory`, `environment`, `workspace`, `var-file` and `backend-config` as the drift check. If the unit was changed or removed, run that check again.',
  );
}
