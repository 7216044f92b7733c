import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { cancelled } from '../base/cancellation.js';
import { stringifyJson } from '../base/json.js';
import { once } from '../base/memo.js';
import type { Plan } from '../changes/model.js';
import { blockNamesOf } from '../secrets/addresses.js';
import { secretsOfPlan } from '../secrets/collect.js';
import { Redactor } from '../secrets/redactor.js';
import { fileOfFlag, maySet, runArguments } from './arguments.js';
import { declaredVariables } from './declared.js';
import type { Engine } from './engine.js';
import { afterFailedPlan, unreadPlan, Walk } from './failed-plan.js';
import { engineFailure, remoteExecution } from './failure.js';
import { ownSecretsOf } from './own-secrets.js';
import { learnPublic } from './public-code.js';
import { type Fed, learnUnmarked, showPlan, type ShownPlan } from './show.js';
import { secretVariables, valuesOf } from './variables.js';

export { showPlan } from './show.js';

export interface SavedPlan extends ShownPlan {
  /** What `show` would print. */
  text: string;
  /** Knows the secrets of this unit and of its upstreams, and no others. So it hides the same in every job. */
  ownRedactor: () => Redactor;
}

/** Where several units share the `variables` input, each gets those that it declares. */
export async function variableArguments(engine: Engine): Promise<string[]> {
  const { variables, sharesVariables } = engine.job;
  const isShared = variables.size > 0 && sharesVariables;
  const declared = isShared ? await declaredVariables(engine) : undefined;
  return engine.variableFlags([...variables].filter(([name]) => declared?.has(name) ?? true));
}

const remotePlan = /^Running plan in (HCP Terraform|Terraform (Cloud|Enterprise)|the remote backend)/m;

/** Plans into `planFile`. Whether it succeeds or not, the redactor knows the unit's secrets afterwards, or its text is withheld. */
export async function makePlan(engine: Fed, planFile: string, args: string[]): Promise<SavedPlan> {
  const { job, unit } = engine;
  const code = await learnPublic(engine);
  const [walk, progress] = [new Walk(), progressOf(engine)];
  const run = async () => {
    const onLine = (line: string) => {
      walk.note(line);
      progress(line);
    };
    const printed = await engine.read(
      ['plan', ...runArguments(engine, 'plan'), `-out=${planFile}`, ...args],
      { onLine },
    );
    if (remotePlan.test(printed)) throw remoteExecution(unit.name);
    return printed;
  };
  const stdout = await run().catch(async (error: unknown) => {
    throw await afterFailedPlan(engine, planFile, error, walk);
  });

  const read = async () => {
    const shown = await showPlan(engine, planFile);
    await learnUnmarked(engine, shown, planFile, job.log.holds(unit.name) || 'after-plan' in unit.hooks);
    return shown;
  };
  const { plan, json } = await read().catch(async (error: unknown) => {
    if (job.cancellation.requested.aborted) throw await afterFailedPlan(engine, planFile, cancelled(), walk);
    throw unreadPlan(engine, stdout, error);
  });
  if (plan.errored) throw engineFailure(engine, 'plan', stdout, 'plan-failed');
  const { unmarked } = ownSecretsOf(engine);
  const ownRedactor = once(() => {
    const own = new Redactor();
    own.addPublic([unit.name, unit.path, unit.environment], code);
    own.addBlockNames(blockNamesOf(plan));
    own.add([...secretsOfPlan(plan), ...unmarked]);
    return own;
  });
  return { plan, json, text: withoutProgress(stdout), ownRedactor };
}

/** Tells the redactor the values of sensitive variables, and returns the names of the ephemeral ones. */
export async function learnVariables(engine: Engine): Promise<string[]> {
  await learnPublic(engine);
  const variables = await secretVariables(engine);
  engine.job.redactor.add(await valuesOf(engine, variables));
  return variables.filter(({ ephemeral }) => ephemeral).map(({ name }) => name);
}

/** Runs a command with this job's ephemeral variables, and with the plan's own values for `names`. */
export async function withSavedVariables<Result>(
  engine: Engine,
  saved: Plan,
  ephemeral: string[],
  names: string[],
  run: (args: string[]) => Promise<Result>,
): Promise<Result> {
  const varFile = engine.job.scratch.path('saved.tfvars.json');
  const values = Object.entries(saved.variables).filter(
    ([name]) => names.includes(name) && !ephemeral.includes(name),
  );
  await writeFile(varFile, stringifyJson(Object.fromEntries(values)), { mode: 0o600 });
  const own = engine.allVariableFlags.filter((flag) => {
    const file = fileOfFlag(flag);
    return maySet(flag, ephemeral) && (file === undefined || existsSync(resolve(engine.dir, file)));
  });
  try {
    return await run([...own, ...(values.length > 0 ? [`-var-file=${varFile}`] : [])]);
  } finally {
    await rm(varFile, { force: true });
  }
}

const progressEveryMs = 5000;

function progressOf({ job, unit }: Engine): (line: string) => void {
  let shownAt = Date.now();
  return (line) => {
    if (Date.now() - shownAt < progressEveryMs) return;
    const address = /^(\S.*?): (?:Refreshing state|Reading|Still reading)\.\.\./.exec(line)?.[1];
    if (!address) return;
    shownAt = Date.now();
    // An instance key can be a secret that is not known yet.
    job.log.progress(`${unit.name}: reading ${address.replace(/\[.*/, '')}`);
  };
}

function withoutProgress(stdout: string): string {
  const text = stdout.replaceAll('\r\n', '\n').trimEnd();
  // Slices, because the text can be very large.
  const start = /(?:^|\n)\n+/.exec(text);
  const lastLine = text.lastIndexOf('\n') + 1;
  const end = text.startsWith('Releasing state lock.', lastLine) ? lastLine : text.length;
  return text.slice(start ? start.index + start[0].length : 0, end).trimEnd();
}
