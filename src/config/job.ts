import { Locks } from '../base/locks.js';
import { type Environment, inheritedEnvironment, type ProcessHost } from '../base/process.js';
import type { GitHost } from '../git/run.js';
import { secretsOfEnvironment } from '../secrets/environment.js';
import type { Log } from '../secrets/log.js';
import { isSecretName } from '../secrets/names.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Config } from './file.js';
import { exportedVars } from './outside.js';
import type { Settings } from './settings.js';
import { splitAssignment, type Tool } from './values.js';

/** What a front sets up before it can read any setting. */
export interface Runtime extends GitHost, ProcessHost {
  redactor: Redactor;
  log: Log;
  /** A directory that outlives the job, for providers. */
  cacheDir: string;
}

/** What every command has: the checkout, and how programs are run in it. The rest is in its request. */
export interface Job extends Runtime {
  /** The checkout. Every path in a seal is relative to it. */
  readonly root: string;
  readonly config: Config;
  /** The config file, if one was named. */
  readonly configPath?: string;
  readonly tool?: Tool;
  readonly concurrency: number;
  /** What the inputs give to the engine's `plan` and `apply`. */
  readonly runArguments: string[];
  /** The environment of the engine and of hooks. */
  readonly env: Environment;
  /** The `variables` input, and whether it is for several units, of which each takes those that it declares. */
  readonly variables: Map<string, string>;
  readonly sharesVariables: boolean;
  /** For the directories in which one unit works on behalf of another. */
  readonly locks: Locks;
  /** Set for a run that must write nothing to a backend. */
  readonly readOnly?: boolean;
}

export function startJob(settings: Settings, runtime: Runtime): Job {
  const { root, file: config, tool, concurrency, parallelism, ownLockTimeout } = settings;
  const variables = new Map(settings.variables?.map(splitAssignment).filter((pair) => pair !== undefined));
  const vars = exportedVars(settings.vars);
  const env: Environment = {
    CHECKPOINT_DISABLE: '1',
    ...Object.fromEntries(vars),
    ...inheritedEnvironment(),
    // For hooks, and for a program that wraps the engine.
    ...Object.fromEntries([...variables].map(([name, value]) => [`TF_VAR_${name}`, value])),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
  };
  runtime.redactor.addPatterns(config.redact.map((source) => new RegExp(source, 'g')));
  runtime.redactor.addPublic([
    settings.environment,
    ...config.units.flatMap(({ name, environment, environments = [] }) => [
      name,
      environment,
      ...environments,
    ]),
  ]);
  runtime.redactor.add(secretsOfEnvironment({ ...process.env, ...env }));
  runtime.redactor.add(vars.flatMap(([name, value]) => (isSecretName(name) ? [value] : [])));
  return {
    ...runtime,
    ...{ root, config, configPath: settings.config, tool, concurrency, env, variables },
    runArguments: [
      ...(ownLockTimeout ? [`-lock-timeout=${ownLockTimeout}`] : []),
      ...(parallelism ? [`-parallelism=${parallelism}`] : []),
    ],
    sharesVariables: settings['working-directory']?.length !== 1,
    locks: new Locks(),
  };
}
