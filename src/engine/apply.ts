import { z } from 'zod';
import { plannedChanges } from '../changes/counts.js';
import type { Plan } from '../changes/model.js';
import type { Engine } from './engine.js';
import { withSavedVariables } from './plan.js';
import { assignedInVarFiles } from './variables.js';

const eventSchema = z.object({
  type: z.string(),
  '@message': z.string(),
  hook: z
    .object({ resource: z.object({ addr: z.string() }).optional(), action: z.unknown().optional() })
    .optional(),
  diagnostic: z
    .object({
      severity: z.string(),
      detail: z.string().optional(),
      address: z.string().optional(),
      range: z.object({ filename: z.string(), start: z.object({ line: z.number() }) }).optional(),
    })
    .optional(),
});
type Event = z.output<typeof eventSchema>;

export interface ApplyRun {
  ok: boolean;
  /** False if the engine was killed, or had not ended when the job had to. */
  ended: boolean;
  resources: ResourceOutcome[];
  log: string;
  errors: string;
  /** The errors without the text of any that could quote a value. */
  valueFreeErrors: string;
  /** Whether the backend lacks the state that the engine ended with. */
  stateLost: boolean;
}

export async function applyPlan(
  engine: Engine,
  planFile: string,
  plan: Plan,
  ephemeral: string[],
): Promise<ApplyRun> {
  // The plan holds its variables. OpenTofu fails if the environment has another value for one of them.
  const differing = Object.entries(plan.variables)
    .filter(([name, value]) => !ephemeral.includes(name) && engine.env[`TF_VAR_${name}`] !== value)
    .map(([name]): [string, undefined] => [`TF_VAR_${name}`, undefined]);
  // An engine that reads var files at apply refuses one that the plan overrode, unless it is overridden again.
  const readsFiles =
    ephemeral.length > 0 || (engine.binary.tool === 'tofu' && !plan.engineVersion.startsWith('1.8.'));
  const overridden = readsFiles ? await assignedInVarFiles(engine) : [];

  const events: Event[] = [];
  const run = (variables: string[]) =>
    engine.run(['apply', '-json', ...engine.job.runArguments, ...variables, planFile], {
      env: Object.fromEntries(differing),
      onLine: (line) => {
        const event = parseEvent(line);
        events.push(event);
        const verb = progressVerbs.get(event.type);
        const { resource, action } = event.hook ?? {};
        if (verb && resource)
          engine.job.log.progress(`${engine.unit.name}: ${resource.addr}: ${String(action)} ${verb}`);
      },
    });
  const result = await withSavedVariables(engine, plan, ephemeral, overridden, run);

  const errors = events.filter(({ diagnostic }) => diagnostic?.severity === 'error');
  // An engine that is interrupted at the wrong moment can exit 0 and leave an incomplete state.
  const ok = result.ok && !engine.job.cancellation.requested.aborted;
  return {
    ok,
    ended: result.exitCode !== undefined,
    resources: outcomesOf(plan, events, ok),
    log: [...events.filter(({ type }) => !unlogged.has(type)).map(textOf), result.stderr].join('\n'),
    errors: [...errors.map(textOf), result.stderr].join('\n').trim(),
    valueFreeErrors: errors.map(valueFreeTextOf).join('\n').trim(),
    stateLost: errors.some((event) => stateErrors.test(event['@message'])),
  };
}

const progressVerbs = new Map([
  ['apply_progress', 'still running'],
  ['apply_complete', 'done'],
  ['apply_errored', 'failed'],
]);
const unlogged = new Set(['version', 'planned_change', 'outputs', 'apply_progress']);

function parseEvent(line: string): Event {
  try {
    return eventSchema.parse(JSON.parse(line));
  } catch {
    // When it can save the state nowhere, the engine prints it. No line that is not an event is kept.
    return { type: 'outputs', '@message': '' };
  }
}

function textOf({ '@message': message, diagnostic }: Event): string {
  if (!diagnostic) return message;
  const { address, range, detail } = diagnostic;
  const place = [
    address && `with ${address}`,
    range && `on ${range.filename} line ${range.start.line}`,
  ].filter(Boolean);
  return [message, place.length > 0 && `  ${place.join(', ')}`, detail, '']
    .filter((part) => typeof part === 'string')
    .join('\n');
}

const stateErrors = /^Error: Failed to (save|persist|serialize) state/;

/** A provider puts the values of a failed request even in the headline. */
function valueFreeTextOf(event: Event): string {
  const { address, range } = event.diagnostic ?? {};
  const place = address ?? (range && `${range.filename} line ${range.start.line}`);
  return place ? `Error: ${place} failed.` : textOf(event);
}

/** The engine has no event for a resource that it skipped, so those come from the plan. */
function outcomesOf(plan: Plan, events: Event[], ok: boolean): ResourceOutcome[] {
  const steps = new Map<string, { started: number; done: number; failed: boolean }>();
  for (const { type, hook, diagnostic } of events) {
    const address = hook?.resource?.addr ?? diagnostic?.address;
    if (!address) continue;
    const step = steps.get(address) ?? { started: 0, done: 0, failed: false };
    if (type === 'apply_start') step.started += 1;
    if (type === 'apply_complete') step.done += 1;
    if (type === 'apply_errored' || diagnostic?.severity === 'error') step.failed = true;
    steps.set(address, step);
  }
  return plannedChanges(plan).map(({ address, action }) => {
    const step = steps.get(address);
    if (ok) return { address, action, status: 'applied' };
    if (!step || (step.started === 0 && !step.failed)) return { address, action, status: 'not-started' };
    // A replacement is two steps, and one that stopped half-way has failed.
    const complete = !step.failed && step.done >= Math.max(step.started, action === 'replace' ? 2 : 1);
    return { address, action, status: complete ? 'applied' : 'failed' };
  });
}

export interface ResourceOutcome {
  address: string;
  action: string;
  status: 'applied' | 'failed' | 'not-started';
}
