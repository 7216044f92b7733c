import { readFileSync } from 'node:fs';
import * as core from '@actions/core';
import { z } from 'zod';
import type { Abandoned } from '../base/abandoned.js';
import type { Note } from '../base/events.js';
import { parseJson, stringifyJson } from '../base/json.js';
import { type Ran, underwayIn } from '../engine/underway.js';
import type { Audience } from '../github/audience.js';
import type { LedgerRecord } from '../ledger/entry.js';
import type { Outcome } from '../report/outcome.js';
import type { JobKeys } from '../seal/withheld.js';
import type { Withheld } from '../secrets/log.js';
import type { CommentSettings } from './comment.js';
import type { ActionResult, ActionStep } from './step.js';

/** What a cancelled step leaves to its post step, which cannot trust its own inputs. */
export interface Unfinished {
  secrets: string[];
  patterns: string[];
  token?: string;
  recipients: string[];
  /** Only where nothing else can encrypt. A private key is never handed over. */
  passphrase?: string;
  root: string;
  programs: Abandoned[];
  applies: Ran[];
  verify: boolean;
  owed: LedgerRecord[];
  /** The text that was not printed. That of a unit which only waits can be, once the new states are read. */
  texts: (Withheld & { waits: boolean })[];
  outcome: Outcome;
  comment?: { audience: Audience; settings: CommentSettings; record: boolean };
}

const privateKey = /AGE-SECRET-KEY-[\w-]*/i;

/** Leaves the clear files, and a note on what is left to do, to the post step. */
export function handOver(
  { job, settings, github, owed }: ActionStep,
  { outcome, audience }: ActionResult,
  { key, recipients = [] }: JobKeys,
  { withText }: { withText: boolean },
): Note[] {
  const { log, redactor, cancellation, scratch } = job;
  const { left, waiting } = underwayIn(job);
  const waits = [...waiting, ...left.map(({ unit }) => unit.name)].filter((name) => !log.isWithheld(name));
  for (const name of waits) log.withhold(name, 'the job was cancelled');
  log.flush();

  const passphrase = key && 'passphrase' in key ? key.passphrase : undefined;
  const isKey = (value: string) => privateKey.test(value) || value.trim() === passphrase;
  const unfinished: Unfinished = {
    secrets: redactor.values().filter((value) => !isKey(value)),
    patterns: [...job.config.redact, privateKey.source],
    token: github.token,
    recipients: [...recipients, ...(key && 'recipients' in key ? key.recipients : [])],
    passphrase: withText ? passphrase : undefined,
    root: job.root,
    programs: cancellation.abandoned,
    applies: left,
    verify: settings.verify === true,
    owed: [...owed.keys()],
    texts: withText ? log.withheld().map((text) => ({ ...text, waits: waits.includes(text.unit) })) : [],
    outcome,
    comment: audience && {
      audience,
      settings: { 'pr-number': settings['pr-number'], 'comment-pr': settings['comment-pr'] },
      record: settings.record !== false,
    },
  };
  core.saveState('unfinished', scratch.handOver(stringifyJson(unfinished)));
  const message =
    'This step had to end before all was done. Its post step waits for the engine, if that still runs, and then finishes the report and records the result.';
  return [{ level: 'notice', message }];
}

/** The same build wrote it a moment ago, in a directory that only this user can open. */
export const takeOver = (path: string) => z.custom<Unfinished>().parse(parseJson(readFileSync(path, 'utf8')));

export const keyOf = ({ passphrase }: Unfinished) => (passphrase === undefined ? undefined : { passphrase });
