import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { stringifyJson } from '../base/json.js';
import { once } from '../base/memo.js';
import type { Plan } from '../changes/model.js';
import { secretsOfPlan } from '../secrets/collect.js';
import { readPlan } from '../secrets/read-plan.js';
import { Redactor } from '../secrets/redactor.js';
import { secretsOfShownState } from '../secrets/state.js';
import { declaredVariables } from './declared.js';
import type { Engine } from './engine.js';
import { engineFailure, remoteExecution } from './failure.js';
import { currentState } from './state.js';
import { secretVariables, valuesOf } from './variables.js';

export interface SavedPlan {
  plan: Plan;
  /** What `show -json` printed. */
  json: string;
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
  const given = [...variables].filter(([name]) => declared?.has(name) ?? true);
  return [
    ...engine.varFiles.map((file) => `-var-file=${file}`),
    ...given.map(([name, value]) => `-var=${name}=${value}`),
  ];
}

const remotePlan = /^Running plan in (HCP Terraform|Terraform (Cloud|Enterprise)|the remote backend)/;

/** Plans into `planFile`. Whether it succeeds or not, the redactor knows the unit's secrets afterwards. */
export async function makePlan(engine: Engine, planFile: string, args: string[]): Promise<SavedPlan> {
  const command = ['plan', ...engine.job.runArguments, `-out=${planFile}`, ...args];
  try {
    const stdout = await engine.read(command, { onLine: progressOf(engine) });
    if (remotePlan.test(stdout)) throw remoteExecution(engine.unit.name);
    const { plan, json } = await showPlan(engine, planFile);
    if (plan.errored) throw engineFailure(engine, 'plan', stdout, 'plan-failed');
    const ownRedactor = once(() => {
      const own = new Redactor();
      own.add(secretsOfPlan(plan));
      return own;
    });
    return { plan, json, text: withoutProgress(stdout), ownRedactor };
  } catch (error) {
    const marked = existsSync(planFile) ? showPlan(engine, planFile) : showState(engine);
    await Promise.allSettled([currentState(engine), marked]);
    throw error;
  }
}

export async function showPlan(engine: Engine, planFile: string): Promise<Pick<SavedPlan, 'plan' | 'json'>> {
  const json = await engine.read(['show', '-json', planFile]);
  return { json, plan: readPlan(json, engine.job.redactor) };
}

/** Unlike the raw state, this marks what a provider's schema calls sensitive. */
export async function showState(engine: Engine, { finishing = false } = {}): Promise<string> {
  const json = await engine.read(['show', '-json'], { finishing });
  engine.job.redactor.add(secretsOfShownState(json));
  return json;
}

/** Tells the redactor the values of sensitive variables, and returns the names of the ephemeral ones. */
export async function learnVariables(engine: Engine, args: string[] = []): Promise<string[]> {
  const variables = await secretVariables(engine);
  engine.job.redactor.add(await valuesOf(engine, variables, args));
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
  const files = ephemeral.length > 0 ? engine.varFiles.filter((file) => existsSync(file)) : [];
  const given = [...engine.job.variables].filter(([name]) => ephemeral.includes(name));
  try {
    return await run([
      ...[...files, ...(values.length > 0 ? [varFile] : [])].map((file) => `-var-file=${file}`),
      ...given.map(([name, value]) => `-var=${name}=${value}`),
    ]);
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
