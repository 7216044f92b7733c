import { ancestorsOf, isUnder, parentOf } from '../base/paths.js';
import type { Job } from '../config/job.js';
import type { SelectRequest } from '../config/requests.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { terragruntFileIn } from '../kinds/terragrunt/files.js';
import { layoutOf } from '../kinds/terragrunt/stack-layout.js';
import { sourceDirectories } from '../kinds/terragrunt/stack.js';
import type { Unit } from '../kinds/unit.js';
import { chooseUnits, everyUnit } from '../select/choose.js';
import { discover, standingFinder } from '../select/discover.js';

/** Every unit that the workflows will see. They generate the stacks, which a workstation need not have done. */
export async function unitsWithStacks(code: Code, request: SelectRequest, job: Job) {
  const { directories: stacks, missing } = stacksOf(code, request);
  const { found } = discover(code, request);
  const { all, notes } =
    found.length === 0 && missing.length > 0
      ? { all: [], notes: [] }
      : await chooseUnits(request, everyUnit, job);
  return { stacks, found, notes, present: all, units: [...all, ...missing] };
}

/** The Terragrunt stacks in use, and what can be told of the units that are not generated here. */
function stacksOf(code: Code, request: SelectRequest): { directories: string[]; missing: Unit[] } {
  const { checkout } = code;
  const standingOf = standingFinder(checkout, request.config);
  const counts = (path: string) => standingOf(path) !== 'excluded';
  const { components } = layoutOf(code, checkout.tree('.').filter(counts));
  const holders = [...new Set(components.map(({ config }) => config.directory))];
  const build = unitBuilder(request);
  const missing = components.flatMap((component) =>
    component.targets
      .filter((path) => counts(path) && !holders.includes(path) && !terragruntFileIn(checkout, path))
      .filter((path) => component.block.type === 'unit' || checkout.entries(path).size === 0)
      .map((path) => ({
        ...build({ path, kind: 'terragrunt' }),
        reads: [...sourceDirectories(component), ...ancestorsOf(path)],
      })),
  );
  // Generating a stack also generates those below it.
  const isBelow = (path: string) => path !== '.' && holders.some((other) => isUnder(other, parentOf(path)));
  return { directories: holders.filter((path) => !isBelow(path)), missing };
}
