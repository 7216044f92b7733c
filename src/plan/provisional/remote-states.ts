import { parentOf } from '../../base/paths.js';
import { labelOf } from '../../base/wording.js';
import type { Concern } from '../../changes/concerns.js';
import type { Outputs } from '../../engine/outputs.js';
import type { Link } from '../../kinds/unit.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { takesNoMock } from '../graph.js';
import type { Upstreams } from '../upstreams.js';
import type { Throwaway } from './copy.js';
import type { MockOutputs } from './outputs.js';
import { overrideRemoteStates } from './wiring.js';

/** Overrides, in the copy, each `terraform_remote_state` whose outputs are not final. */
export async function mockRemoteStates(
  copy: Throwaway,
  workspace: UnitWorkspace,
  outputs: MockOutputs,
  upstreams: Upstreams,
): Promise<Concern[]> {
  const { unit, job } = workspace;
  const concerns: Concern[] = [];
  const links = unit.links.filter((link) => link.kind === 'remote-state' && !takesNoMock(link));
  const sameBlock = (a: Link, b: Link) => parentOf(a.file) === parentOf(b.file) && a.label === b.label;
  const seen = new Map<Link, Outputs>();
  for (const link of links) {
    const planned = upstreams.planned.get(link.upstream);
    seen.set(
      link,
      outputs.of(link, planned ? undefined : await upstreams.realOutputs(link.upstream), planned),
    );
  }
  const isNeeded = (link: Link) =>
    outputs.mocks.some(({ upstream }) => upstream === link.upstream) ||
    upstreams.changing(unit).some((need) => need.link === link);

  const modules = new Map<string, Map<string, Outputs>>();
  for (const link of links.filter(isNeeded)) {
    const directory = copy.assertInside(workspace.placeOf(parentOf(link.file)));
    const states = modules.get(directory) ?? new Map<string, Outputs>();
    if (states.has(link.label)) continue;
    const others = links.filter((other) => other !== link && sameBlock(other, link));
    states.set(link.label, new Map([...others, link].flatMap((one) => [...(seen.get(one) ?? [])])));
    modules.set(directory, states);
    if (others.length === 0) continue;
    const message = `terraform_remote_state "${link.label}" reads several units. In this plan, an output that they share has the value of ${labelOf(link.upstream)} everywhere.`;
    concerns.push({ kind: 'warning', message });
  }
  for (const [directory, states] of modules)
    await overrideRemoteStates(directory, states, () => job.scratch.path('mock.tfstate'));
  return concerns;
}
