import type { Note } from '../base/events.js';
import { revealInvisible, stripControls, stripInvisible } from '../base/printable.js';
import type { Failure } from '../base/refusal.js';
import type { WayOut } from '../base/way-out.js';
import type { Concern } from '../changes/concerns.js';
import type { Finding } from '../changes/finding.js';
import type { Change } from '../changes/list/change.js';
import type { ListChanges } from '../changes/list/list.js';
import { scrubChanges } from '../changes/list/text.js';
import type { Move } from '../changes/renames/move.js';
import type { UnseenCode } from '../changes/unseen.js';
import { hiddenText } from '../changes/values.js';
import { hiddenLikeText } from './like-text.js';
import type { Redactor } from './redactor.js';

function scrubAll(text: string, redactor: Redactor): string {
  // A colour code may split a secret, and a secret may itself hold a control character: look both ways.
  const plain = stripControls(text) === text ? text : stripControls(redactor.scrub(text));
  const scrubbed: string = redactor.scrub(plain);
  if (stripInvisible(scrubbed) === scrubbed) return scrubbed;
  const lines = scrubbed.split('\n').map((line) => {
    const joined = stripInvisible(line);
    const rescrubbed = joined === line ? line : redactor.scrub(joined);
    return rescrubbed === joined ? revealInvisible(line) : rescrubbed;
  });
  return lines.join('\n');
}

const longText = 64 * 1024;
const cleaned = new WeakMap<Redactor, { revision: number; texts: Map<string, string> }>();

/** Text as it may leave the job. A plan goes into the seal and the report, and is read again only if a secret was learnt. */
export function cleanText(text: string, redactor: Redactor): string {
  if (text.length < longText) return scrubAll(text, redactor);
  const { revision } = redactor;
  const last = cleaned.get(redactor);
  const texts = last?.revision === revision ? last.texts : new Map<string, string>();
  const clean = texts.get(text) ?? scrubAll(text, redactor);
  cleaned.set(redactor, { revision, texts: texts.set(text, clean) });
  return clean;
}

/** A plan's changes, still to be listed or as a seal had them. */
export interface UncleanChanges {
  readonly listChanges?: ListChanges;
  readonly changes?: readonly Change[];
  /** The same plan as the engine prints it. */
  readonly diff?: string;
}

/** The engine quotes the key of a map where a list of changes does not, and a pattern may count on the quotes. */
function scrubInList(text: string, redactor: Redactor): string {
  const clean = scrubAll(text, redactor);
  const quoted = redactor.hasPatterns ? clean.replace(/^([\w-]+) = /, '"$1" = ') : clean;
  return quoted === clean || redactor.scrub(quoted) === quoted ? clean : hiddenText;
}

const listed = new WeakMap<object, { redactor: Redactor; revision: number; clean: Change[] }>();

/** Like a long text, they are read again only if a secret was learnt. */
function cleanChanges(
  { listChanges, changes, diff }: UncleanChanges,
  redactor: Redactor,
): Change[] | undefined {
  const source = listChanges ?? changes;
  if (!source) return undefined;
  const { revision } = redactor;
  const last = listed.get(source);
  if (last?.redactor === redactor && last.revision === revision) return last.clean;
  const scrub = (text: string) => scrubInList(text, redactor);
  const scrubbed = typeof source === 'function' ? source(scrub) : scrubChanges(source, scrub);
  const clean =
    diff && redactor.hasPatterns
      ? hiddenLikeText(scrubbed, { raw: diff, clean: cleanText(diff, redactor) }, scrub)
      : scrubbed;
  listed.set(source, { redactor, revision, clean });
  return clean;
}

/** Cleans each kind of text that both a report and a seal hold. */
export function cleanerOf(redactor: Redactor) {
  const text = (raw: string) => cleanText(raw, redactor);
  const wayOut = (way?: WayOut) => way && { ...way, lead: way.lead && text(way.lead) };
  // With a part of its address hidden, a block would move something else.
  const move = (one?: Move) =>
    one && [one.from, one.to].every((end) => text(end) === end) ? one : undefined;
  return {
    text,
    move,
    unseen: ({ kind, name, detail, command }: UnseenCode): UnseenCode => ({
      kind,
      name: text(name),
      detail: text(detail),
      command: command && text(command),
    }),
    changes: (unit: UncleanChanges) => cleanChanges(unit, redactor),
    note: ({ level, message, table, way }: Note): Note => ({
      level,
      message: text(message),
      table: table?.map((row) => row.map(text)),
      way: wayOut(way),
    }),
    concern: ({ kind, address, message, moved }: Concern): Concern => ({
      kind,
      address: address && text(address),
      message: text(message),
      moved: move(moved),
    }),
    finding: (finding: Finding): Finding => ({
      ...finding,
      rule: text(finding.rule),
      address: finding.address && text(finding.address),
      message: text(finding.message),
      moved: move(finding.moved),
    }),
    failure: ({ code, message, remedy, detail, way }: Failure): Failure => ({
      code,
      message: text(message),
      remedy: text(remedy),
      detail: detail && text(detail),
      way: wayOut(way),
    }),
  };
}
