import pLimit from 'p-limit';
import { changedResources } from '../changes/counts.js';
import { entriesOf, stringifyJson, type Json } from '../base/json.js';
import { markedPaths } from '../changes/values.js';
import type { ModelConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { addressIn } from '../changes/addresses.js';
import { rootCauseOf, within } from './deadline.js';
import { exceptionFor, lift, type Exception } from './exceptions.js';
import { modelClient, type Rating } from './model-client.js';
import { redactJson } from './redact.js';
import type { Remark, Subject } from './subject.js';

export type Model = (job: Job, subject: Subject) => Promise<Remark[]>;

interface Line {
  address: string;
  text: string;
}

interface Part {
  lines: Line[];
  size: number;
  exception: Exception | undefined;
}

export function openModel(config: ModelConfig, exceptions: Exception[]): Model {
  const rate = modelClient(config);
  return async (job, subject) => {
    const exceptionOf = (address: string) => exceptionFor(exceptions, 'model', subject.unit, address);
    const parts = split(linesOf(job, subject), config['max-characters'], exceptionOf);
    if (parts.length === 0) return [];

    const ratings = new Map<Part, Rating>();
    let cause: string | undefined;
    const failed = (error: unknown) => void (cause ??= rootCauseOf(error));
    await within(config['timeout-seconds'], job, (signal) =>
      pLimit(4).map(parts, async (part) => {
        if (signal.aborted) return;
        const changes = part.lines.map(({ text }) => text).join('\n');
        await rate(changes, signal).then((rating) => ratings.set(part, rating), failed);
      }),
    ).catch(failed);

    const remarks = parts.flatMap((part) => remarksOf(part, ratings.get(part)));
    if (ratings.size === parts.length) return remarks;
    const what =
      parts.length === 1
        ? 'this unit'
        : `${parts.length - ratings.size} of this unit's ${parts.length} parts`;
    const message = `Risk UNKNOWN. The model did not rate ${what}: ${cause ?? 'no answer'}.`;
    return [...remarks, { layer: 'model', rule: 'model', severity: 'warn', message }];
  };
}

function remarksOf({ lines, exception }: Part, rating: Rating | undefined): Remark[] {
  if (!rating || rating.risk === 'LOW') return [];
  const reasons = rating.reasons.join(' ').slice(0, 2000);
  const addresses = new Set(lines.map(({ address }) => address));
  const remark: Remark = {
    layer: 'model',
    rule: 'model',
    severity: rating.risk === 'HIGH' ? 'deny' : 'warn',
    address: addresses.size === 1 ? lines[0]?.address : addressIn(reasons, addresses),
    message: `Risk ${rating.risk}. ${reasons}`.trim(),
  };
  return [lift(remark, exception)];
}

function linesOf({ redactor }: Job, { plan }: Subject): Line[] {
  const unknown = (marks: Json) => markedPaths(marks).map((path) => path.join('.'));
  const changes = [
    ...changedResources(plan).map((change) => ({
      address: change.address,
      actions: change.steps,
      before: change.before,
      after: change.after,
      before_sensitive: change.beforeSensitive,
      after_sensitive: change.afterSensitive,
      unknown: unknown(change.afterUnknown),
    })),
    ...plan.invocations.map((invocation) => ({
      address: invocation.address,
      actions: ['invoke'],
      before: null,
      after: invocation.values,
      before_sensitive: null,
      after_sensitive: invocation.sensitive,
      unknown: unknown(invocation.unknown),
    })),
  ];
  return changes.map((change) => {
    const members = entriesOf(redactJson(change, redactor)).filter(([key]) => !key.endsWith('_sensitive'));
    return { address: change.address, text: stringifyJson(Object.fromEntries(members)) };
  });
}

/** What an exception covers is rated apart, so that lifting its rating lifts nothing else. */
function split(
  lines: Line[],
  limit: number,
  exceptionOf: (address: string) => Exception | undefined,
): Part[] {
  const parts: Part[] = [];
  const open = new Map<Exception | undefined, Part>();
  for (const line of lines.flatMap((whole) => piecesOf(whole, limit))) {
    const exception = exceptionOf(line.address);
    let part = open.get(exception);
    if (!part || part.size + line.text.length > limit) {
      part = { lines: [], size: 0, exception };
      open.set(exception, part);
      parts.push(part);
    }
    part.lines.push(line);
    part.size += line.text.length + 1;
  }
  return parts;
}

function piecesOf({ address, text }: Line, limit: number): Line[] {
  if (text.length <= limit) return [{ address, text }];
  // Each piece repeats the start of the line, which has the address, and overlaps the piece before it.
  const [start, overlap] = [`${text.slice(0, 200)} … `, 100];
  const room = limit - start.length;
  const pieces: Line[] = [];
  for (let at = 0; at + overlap < text.length; at += room - overlap) {
    pieces.push({ address, text: (at === 0 ? '' : start) + text.slice(at, at + room) });
  }
  // A cut may fall inside a surrogate pair, which an API rejects.
  return pieces.map((piece) => ({ address, text: Buffer.from(piece.text).toString() }));
}
