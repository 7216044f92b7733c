import { Document, isScalar, visit } from 'yaml';
import { minutesInDay } from '../../config/values.js';
import { workflowDirectory } from '../../github/pipeline/files.js';
import { ownerPlaceholder } from './options.js';
import type { Pipeline } from './pipeline.js';
import type { Project } from './project.js';
import type { DraftRule } from './rule.js';
import { deployWorkflow } from './templates/deploy.js';
import { driftWorkflow } from './templates/drift.js';
import { pullRequestWorkflow } from './templates/pull-request.js';
import { reviewWorkflow } from './templates/review.js';
import { singleWorkflow } from './templates/single.js';
import { stageWorkflow } from './templates/stage.js';
import { item, yaml } from './templates/text.js';

export interface InitFile {
  path: string;
  /** `kept` was there with other content. `withheld` would have been part of a second pipeline. */
  status: 'new' | 'same' | 'kept' | 'withheld';
  text: string;
}

/** The text of each workflow, by its path. */
export function workflowsOf(pipeline: Pipeline): Map<string, string> {
  const texts =
    pipeline.only && !pipeline.hasSeveralVersions
      ? { 'tfseal.yml': singleWorkflow(pipeline, pipeline.only) }
      : {
          'tfseal-pull-request.yml': pullRequestWorkflow(pipeline),
          'tfseal-deploy.yml': deployWorkflow(pipeline),
          'tfseal-stage.yml': stageWorkflow(pipeline),
          'tfseal-drift.yml': driftWorkflow(pipeline),
          ...(pipeline.hasRules && { 'tfseal-review.yml': reviewWorkflow(pipeline) }),
        };
  return new Map(Object.entries(texts).map(([name, text]) => [`${workflowDirectory}/${name}`, `${text}\n`]));
}

export function configOf({ owner, ref, tool, draft }: Project, rule?: DraftRule): string {
  const { units, ...settings } = draft;
  const schema = `https://raw.githubusercontent.com/${owner}/tfseal/${ref}/tfseal.schema.json`;
  // An editor would fetch the placeholder's address from whoever has that name.
  const text = yaml`
${owner !== ownerPlaceholder && `# yaml-language-server: $schema=${schema}`}
${settingsText({ tool, ...settings })}
# A reviewer has a day to approve a plan. That is safe: whatever its age, a plan is refused
# if its state or the real objects have changed since, or if newer code was applied.
max-age-minutes: ${String(minutesInDay)}
${rule && '# Who has to approve a plan. The author of a pull request never counts.'}
${rule && reviewsLine(rule)}
${units.length > 0 && settingsText({ units })}`;
  return `${text}\n`;
}

export function reviewsLine({ environment, count, from }: DraftRule): string {
  const list = (key: string, names?: string[]) => (names ? `${key}: [${names.map(item).join(', ')}]` : []);
  return `reviews: [{ ${[list('environment', environment), `count: ${count}`, list('from', from)].flat().join(', ')} }]`;
}

/** Settings as lines of the config file. */
function settingsText(settings: object): string {
  const document = new Document(settings, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ singleQuote: true, flowCollectionPadding: false, lineWidth: 110 }).trimEnd();
}
