import type { Note } from '../base/events.js';
import { unitFilterOf } from '../base/paths.js';
import type { ProcessHost } from '../base/process.js';
import { attempt, Refusal } from '../base/refusal.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import type { GitHost } from '../git/run.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { type Code, codeOf } from '../kinds/code/trace.js';
import type { Surveyed } from '../kinds/survey.js';
import { idOf } from '../kinds/unit.js';
import type { KnownUnit } from '../ledger/instances.js';
import { brokenRefs } from './broken.js';
import { discover } from './discover.js';
import { globsIn } from './filter.js';
import { linker } from './graph.js';
import { stageOf } from './promotion.js';

export interface Known {
  code: Code;
  /** By name. `item` is missing if the unit's code cannot be found. */
  units: Map<string, KnownUnit & { item?: Surveyed }>;
  notes: Note[];
}

/** An older entry names no environment, but its unit's ID is a digest that holds it, so a guess can be proven. */
const usualNames = ['dev', 'development', 'test', 'qa', 'stage', 'staging', 'prod', 'production'];

/** The units of the checkout, for a report on the ledger. No broken unit stops it. `environments` are those that a workflow may name. */
export async function knownUnits(
  request: SelectRequest,
  environments: string[],
  host: GitHost & ProcessHost,
): Promise<Known> {
  const code = codeOf(await openCheckout(request.root, host));
  const discovery = attempt(() => discover(code, request));
  if (discovery instanceof Refusal) {
    const message = `The units of this checkout cannot be found, so only those with a recorded plan or apply are shown. ${discovery.message}`;
    return { code, units: new Map(), notes: [{ level: 'warning', message }] };
  }
  const broken = brokenRefs(discovery.broken, request);
  const link = linker(
    discovery.found,
    broken.map(({ unit }) => unit),
  );
  const faults = broken.map(({ error }) => error.message);
  const found = discovery.found.map((plain) => {
    const linked = attempt(() => link(plain));
    if (linked instanceof Refusal) faults.push(linked.message);
    const item = linked instanceof Refusal ? plain : linked;
    return { unit: item.unit, item };
  });
  const asked = request.environment ? [request.environment] : [];
  const possible = [...usualNames, ...asked, ...(request.config.promotion ?? []), ...environments];
  const units = [...found, ...broken.map(({ unit }) => ({ unit, item: undefined }))].map(({ unit, item }) => {
    const { name, path, environment } = unit;
    const candidates = environment ? [environment] : [undefined, ...possible];
    const ids = new Map(candidates.map((candidate) => [idOf(unit, candidate), candidate]));
    return [name, { name, path, environment, ids, item }] as const;
  });
  return {
    code,
    units: new Map(units),
    notes: [...new Set(faults)].map((message) => ({ level: 'warning', message })),
  };
}

/** The directory in a unit's name, unless `tfseal.yml` gave it another name. */
export const pathInName = (name: string) => name.replace(/[:@][^/]*$/, '');

/** As in selection, a unit with no environment is in every one. */
export function rowFilterOf(
  { units, environment }: Pick<SelectRequest, 'units' | 'environment'>,
  known: Known['units'],
): (row: { name: string; environment?: string }) => boolean {
  const isNamed = unitFilterOf(globsIn(units, [...known.values()]));
  return ({ name, environment: own }) =>
    (units.includes(name) || isNamed({ name, path: known.get(name)?.path ?? pathInName(name) })) &&
    (!environment || !own || sameEnvironment(environment, own));
}

/** Whether filters that match no unit are a slip. A stage may have no units yet. */
export const isSlip = ({ units, environment, config }: SelectRequest) =>
  units.length > 0 || (environment !== undefined && stageOf(config, environment) === -1);
