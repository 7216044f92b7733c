import type { Json } from '../../base/json.js';
import type { PlannedOutput } from '../../changes/planned-outputs.js';
import { markedPaths } from '../../changes/values.js';
import type { Outputs } from '../../engine/outputs.js';
import type { HclReader } from '../../hcl/parse.js';
import { blocksOf } from '../../hcl/query.js';
import { entryFinder } from '../../kinds/entries.js';
import { declarationOf } from '../../kinds/needs.js';
import type { Link } from '../../kinds/unit.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { anyShape, memberOf } from './shape.js';
import { noteUses, type Scope, scopeOf } from './uses.js';
import { constantsIn, Inventor } from './values.js';

/** An output that a unit was given in place of today's. */
export interface Mock {
  upstream: string;
  output: string;
  value: Json;
  source: 'planned' | 'given' | 'invented';
  /** Whether applying this change makes the output real. */
  expected: boolean;
}

/** The outputs that one provisional unit sees. */
export class MockOutputs {
  readonly inventor: Inventor;
  readonly #mocks = new Map<string, Mock>();

  constructor(
    private readonly engine: UnitWorkspace,
    private readonly read: HclReader,
    corrections: Map<string, string>,
  ) {
    this.inventor = new Inventor(corrections);
  }

  get mocks(): Mock[] {
    return [...this.#mocks.values()];
  }

  /** `real`, as it will be once `planned` is applied. */
  of(link: Link, real: Outputs | undefined, planned: PlannedOutput[] | undefined): Outputs {
    const { upstream } = link;
    const outputs: Outputs = new Map(real);
    const { shape, given } = this.#study(link);
    const mock = (output: Omit<PlannedOutput, 'action'>, expected: boolean) => {
      const { name, before, sensitive, origin = '' } = output;
      const slot = { place: [upstream, name], names: [origin, name], shape: memberOf(shape, name), before };
      const value = this.inventor.complete(output.after, output.unknown, { ...slot, given: given.get(name) });
      const isKnown = markedPaths(output.unknown).length === 0;
      // What was invented is no secret, and what is known of the rest was learnt from the upstream's plan.
      outputs.set(name, { value, sensitive: sensitive && isKnown, type: isKnown ? output.type : undefined });
      const source = isKnown ? 'planned' : given.has(name) ? 'given' : 'invented';
      if (link.outputs?.includes(name) ?? true)
        this.#mocks.set(`${upstream} ${name}`, { upstream, output: name, value, source, expected });
    };

    for (const output of planned ?? []) {
      const { name, action, after, sensitive, type } = output;
      if (action === 'delete') outputs.delete(name);
      else if (action === 'no-op') outputs.set(name, { value: after, sensitive, type });
      else mock(output, true);
    }
    // An output that a planned upstream will not have is a mistake, unless the user mocks it. `defaults` are no mistake.
    const mayBeAbsent = (name: string) =>
      link.kind === 'remote-state' && link.mocked.includes(name)
        ? !planned && real?.size === 0
        : !planned || link.mocked.includes(name);
    for (const name of planned || real ? (link.outputs ?? [...link.mocked, ...given.keys()]) : []) {
      if (outputs.has(name) || !mayBeAbsent(name)) continue;
      mock({ name, before: null, after: null, unknown: true, sensitive: false }, false);
    }
    return outputs;
  }

  #study(link: Link) {
    const { engine, read } = this;
    const { unit, job } = engine;
    const { upstream } = link;
    const { type, labels, fallback, directory, files } = declarationOf(link, engine);
    const scope: Scope = { ...scopeOf(directory, read, files), inputsOf: files && engine.dir };

    const shape = anyShape();
    noteUses(scope, [type, ...labels, 'outputs'], shape, read);
    const written = scope.bodies
      .flatMap((body) => blocksOf(body, type))
      .filter((block) => block.labels.join() === labels.join())
      .flatMap(({ body }) => [...constantsIn(body.attributes.get(fallback))]);
    const configured = entryFinder(job.config)(unit).flatMap(({ mocks }) =>
      Object.entries(mocks?.[upstream] ?? {}),
    );
    return { shape, given: new Map<string, Json>([...written, ...configured]) };
  }
}
