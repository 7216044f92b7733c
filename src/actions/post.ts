import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Abandoned, isRunning } from '../base/abandoned.js';
import { cancelled } from '../base/cancellation.js';
import { type CommonEvent, noted, noticed, warned } from '../base/events.js';
import { firstFailure, toFailure } from '../base/refusal.js';
import { underwayIn } from '../engine/underway.js';
import { connect, type GitHub } from '../github/client.js';
import { readContext } from '../github/context.js';
import { deploymentLedger } from '../github/deployments.js';
import type { LedgerRecord } from '../ledger/entry.js';
import { failedOutcome, fold } from '../report/fold/fold.js';
import { putBack, shelvesIn } from '../seal/shelf.js';
import { comment } from './comment.js';
import { type Ending, finishApply } from './finish-apply.js';
import { present } from './present.js';
import { type RunnerRuntime, runnerRuntime } from './runner.js';
import type { ActionResult } from './step.js';
import { keyOf, takeOver, type Unfinished } from './unfinished.js';
import { keepWithheld } from './withheld.js';

// GitHub gives a cancelled job five minutes.
const patienceMs = 4 * 60_000;

/** Finishes what a cancelled step handed over. It starts no unit, and signals no engine. */
export async function runPost(path: string): Promise<void> {
  process.once('exit', () => rmSync(dirname(path), { recursive: true, force: true, maxRetries: 3 }));
  const runtime = runnerRuntime();
  const failed = (error: unknown) => ({ outcome: failedOutcome('apply', toFailure(error)) });
  const result: ActionResult =
    (await Promise.race([finish(path, runtime).catch(failed), runtime.late.flow])) ??
    failed(runtime.crashes[0] ?? cancelled());
  await present({ command: result.outcome.command }, result, runtime);
}

async function finish(path: string, runtime: RunnerRuntime): Promise<ActionResult> {
  const left = takeOver(path);
  const { log, redactor } = runtime;
  for (const { expected } of left.applies)
    redactor.addBlockNames(expected.objects.map(({ type, name }) => `${type}.${name}`));
  redactor.add([...left.secrets, left.passphrase ?? '']);
  redactor.addPatterns(left.patterns.map((source) => new RegExp(source)));
  for (const { unit, why, recipients, text, waits } of left.texts) {
    log.hold(unit, 'before the cancel', text);
    if (!waits) log.withhold(unit, why, recipients);
  }
  const github = connect(readContext(), left.token);

  if (left.programs.some(isRunning)) log.progress('Waiting for the engine to stop and save its state.');
  const giveUpAt = Date.now() + patienceMs;
  const hasEnded = async (program: Abandoned) => {
    while (isRunning(program) && Date.now() < giveUpAt && !runtime.cancellation.requested.aborted)
      await sleep(100);
    return !isRunning(program);
  };
  const [endings, ended] = await Promise.all([
    Promise.all(left.applies.map((ran) => finishApply(ran, left, { github, runtime, hasEnded }))),
    Promise.all(left.programs.map(hasEnded)),
  ]);
  const events = endings.flatMap((ending) => ending.events);
  for (const record of left.owed) events.push(...(await settle(github, record, endings)));

  for (const { unit } of left.texts) await underwayIn(runtime).mayShow(unit);
  log.flush();
  events.push(
    ...(await keepWithheld(github, log, { key: keyOf(left), recipients: left.recipients })).map(noted),
  );
  try {
    for (const shelf of left.applies.length > 0 ? shelvesIn(left.root) : []) putBack(shelf, left.root);
  } catch (error) {
    events.push(warned(`The checkout's own files cannot be put back. ${toFailure(error).message}`));
  }
  if (ended.includes(false))
    events.push(
      warned(
        'The engine has still not stopped. If its state stays locked, make sure that no run is alive, and `force-unlock` it.',
      ),
    );
  else if (endings.length === 0 && ended.length > 0) events.push(noticed('The engine has stopped.'));

  const { comment: place } = left;
  const ledger = place?.record ? deploymentLedger(github) : undefined;
  return {
    outcome: fold(trueOutcome(left, endings), events),
    announce:
      place && ((report) => comment(github, place.settings, report, { audience: place.audience, ledger })),
  };
}

function trueOutcome({ outcome }: Unfinished, endings: Ending[]) {
  if (endings.length === 0) return outcome;
  const units = outcome.units.map((unit) => {
    const ending = endings.find(({ name }) => name === unit.name);
    return ending ? { ...unit, ...ending } : unit;
  });
  const isWhole =
    outcome.command === 'apply' && units.length > 0 && !units.some(({ status }) => status === 'not-started');
  const failure = firstFailure(units.length > 0 ? units : endings);
  const crash = outcome.error?.code === 'internal-error' ? outcome.error : undefined;
  return { ...outcome, units, error: crash ?? failure ?? (isWhole ? undefined : toFailure(cancelled())) };
}

/** Records the outcome once: a request of the step before may have got through after all. */
async function settle(github: GitHub, record: LedgerRecord, endings: Ending[]): Promise<CommonEvent[]> {
  const ledger = deploymentLedger(github);
  const units = record.units.map((unit) => ({
    ...unit,
    status: endings.find(({ name }) => name === unit.name)?.status ?? unit.status,
  }));
  const own = ({ nonce }: LedgerRecord) => nonce === record.nonce;
  try {
    const entries = (await ledger.read()).entries.filter(own);
    if (entries.some(({ kind }) => kind === 'outcome')) return [];
    const [start] = entries;
    if (!start && units.every(({ status }) => status === 'not-started')) return [];
    await ledger.append({ ...record, start: start?.id, units });
    return [];
  } catch (error) {
    return [
      warned(
        `The result of the apply could not be recorded, so these units will be planned again. ${toFailure(error).message}`,
      ),
    ];
  }
}
