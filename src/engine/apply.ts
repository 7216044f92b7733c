import { z } from 'zod';
import type { Abandoned } from '../base/abandoned.js';
import { tryParseJson } from '../base/json.js';

const eventSchema = z.object({
  type: z.string(),
  '@message': z.string(),
  changes: z.object({ operation: z.unknown() }).optional(),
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
  /** Whether it was told to stop before it ended. */
  interrupted: boolean;
  /** Whether it says that it did all, and reports no error. */
  claimsAll: boolean;
  /** Whether a part of what it printed is missing. */
  isCut: boolean;
  /** Whether it surely ended before it started on any object. */
  isIdle: boolean;
  resources: ResourceOutcome[];
  log: string;
  errors: string;
  /** The errors without the text of any that could quote a value. */
  valueFreeErrors: string;
  /** Whether the backend lacks the state that the engine ended with. */
  stateLost: boolean;
}

/** What an apply printed, and how it ended. */
export interface Printed {
  lines: string[];
  stderr: string;
  /** `unseen` if it is gone, and nobody saw how it ended. */
  exit: 'ok' | 'failed' | 'none' | 'unseen';
  interrupted: boolean;
  abandoned?: Abandoned;
}

export function readApply(changes: PlannedChange[], printed: Printed): ApplyRun {
  const { lines, exit, interrupted } = printed;
  // When it can save the state nowhere, the engine prints it. No line that is not an event is kept.
  const events = lines.flatMap((line) => parseEvent(line) ?? []);
  // If the engine has not run, the text is of a program that was to start it.
  const hasRun = lines.some((line) => line.startsWith('{"@'));
  const stderr = hasRun ? printed.stderr : [...lines, printed.stderr].join('\n').trim();
  const errors = events.filter(({ diagnostic }) => diagnostic?.severity === 'error');
  const claimsAll =
    errors.length === 0 &&
    events.some(({ type, changes }) => type === 'change_summary' && changes?.operation !== 'plan');
  // An engine always ends with a summary or an error.
  const concluded = claimsAll || errors.length > 0 || (exit !== 'ok' && stderr.trim() !== '');
  const ended = exit === 'unseen' ? concluded : exit !== 'none';
  const isCut = ended && !concluded;
  // An engine that is interrupted at the wrong moment can exit 0 and leave an incomplete state.
  const ok = !interrupted && (exit === 'ok' || (exit === 'unseen' && claimsAll));
  return {
    ...{ ok, ended, interrupted, isCut, claimsAll: claimsAll && exit !== 'failed' },
    isIdle: ended && !ok && !isCut && !events.some(({ type }) => type === 'apply_start'),
    resources: outcomesOf(changes, events, ok),
    log: [...events.filter(({ type }) => !unlogged.has(type)).map(textOf), stderr].join('\n'),
    errors: [...errors.map(textOf), stderr].join('\n').trim(),
    valueFreeErrors: errors.map(valueFreeTextOf).join('\n').trim(),
    stateLost: errors.some((event) => stateErrors.test(event['@message'])),
  };
}

const unlogged = new Set(['version', 'planned_change', 'outputs', 'apply_progress']);

export const parseEvent = (line: string) => eventSchema.safeParse(tryParseJson(line)).data;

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
function outcomesOf(changes: PlannedChange[], events: Event[], ok: boolean): ResourceOutcome[] {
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
  return changes.map(({ address, action }) => {
    const step = steps.get(address);
    if (ok) return { address, action, status: 'applied' };
    if (!step || (step.started === 0 && !step.failed)) return { address, action, status: 'not-started' };
    // A replacement is two steps, and one that stopped half-way has failed.
    const complete = !step.failed && step.done >= Math.max(step.started, action === 'replace' ? 2 : 1);
    return { address, action, status: complete ? 'applied' : 'failed' };
  });
}

export interface PlannedChange {
  address: string;
  action: string;
}

export interface ResourceOutcome extends PlannedChange {
  status: 'applied' | 'failed' | 'not-started';
}
