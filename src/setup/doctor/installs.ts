import picomatch from 'picomatch';
import { addTo } from '../../base/memo.js';
import { few, labelOf } from '../../base/wording.js';
import { cleanPath, sameEnvironment, type Tool } from '../../config/values.js';
import { allows, intersect, isEmpty, type Range, rangeOf, toSemver } from '../../engine/constraints.js';
import type { Pipeline } from '../../github/pipeline/pipeline.js';
import type { PipelineStep, Setting } from '../../github/pipeline/step.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import type { Unit } from '../../kinds/unit.js';
import { wantedVersion } from '../../kinds/wanted-version.js';
import { type Finding, warning } from '../findings.js';
import { placeOf } from '../pipeline.js';

/** The units for which a job installs an engine that they do not accept, whatever is on this machine. */
export function examineInstalls(
  pipeline: Pipeline,
  checkout: Checkout,
  units: Unit[],
  chosen?: Tool,
): Finding[] {
  const unmet = new Map<string, { unit: string; place: string }[]>();
  for (const step of pipeline.steps.filter(({ command }) => ['plan', 'apply', 'drift'].includes(command))) {
    const engines = step.job.installs.flatMap(({ tool, version }) =>
      tool === 'terragrunt' ? [] : { tool, version },
    );
    const engine = engines.findLast(({ tool }) => tool === (step.inputs.tool?.value ?? chosen ?? tool));
    if (!engine) continue;
    for (const unit of units.filter((one) => isRunBy(step, one))) {
      const wanted = wantedVersion(checkout, unit, engine.tool);
      if (!wanted || mayMeet(engine.version, wanted.range)) continue;
      const cause = `The workflows install ${engine.tool} ${engine.version?.value ?? 'latest'}, not ${toSemver(wanted.range)}`;
      addTo(unmet, cause, { unit: `${labelOf(unit.name)} (${wanted.source})`, place: placeOf(step) });
    }
  }
  return [...unmet].map(([cause, all]) => {
    const each = (part: 'unit' | 'place') => few([...new Set(all.map((one) => one[part]))]);
    return warning(
      'workflows',
      `${cause}, which is asked for by ${each('unit')}.`,
      `Change the version in ${each('place')}. For units on different versions, give the set-up action \`matrix.engine-version\`, as the workflows of \`tfseal init\` do.`,
    );
  });
}

function isRunBy({ environment, inputs }: PipelineStep, unit: Unit): boolean {
  const stage = environment?.value;
  if (stage && unit.environment && !sameEnvironment(stage, unit.environment)) return false;
  const listed = (name: string) => inputs[name]?.value?.split('\n').map((line) => cleanPath(line.trim()));
  const [directories, names] = [listed('working-directory'), listed('units')];
  const matches = (patterns: string[], text: string) =>
    patterns.includes(text) || picomatch.isMatch(text, patterns);
  return (
    (!directories || matches(directories, unit.path)) &&
    (!names || matches(names, unit.name) || matches(names, unit.path))
  );
}

/** What only a run can tell, such as `matrix.engine-version`, may be right. */
function mayMeet(installed: Setting | undefined, wanted: Range): boolean {
  const text = installed ? installed.value : 'latest';
  if (text === undefined) return true;
  // Which version is the latest is not known here, but none of those that are pinned below 2.0 stays it.
  if (text === 'latest') return allows(wanted, '1.999.0');
  if (/^v?\d+\.\d+\.\d+/.test(text)) return allows(wanted, text.replace(/^v/, ''));
  const series = /^~?(\d+\.\d+)(\.[x*\d]+)?$/.exec(text)?.[1];
  const range = series && rangeOf(`~> ${series}.0`);
  return !range || !isEmpty(intersect(range, wanted));
}
