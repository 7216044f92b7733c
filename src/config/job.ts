import type { Cancellation } from '../base/cancellation.js';
import type { Environment } from '../base/process.js';
import type { Scratch } from '../base/scratch.js';
import { isSecretName, secretsOfEnvironment } from '../secrets/collect.js';
import type { Log } from '../secrets/log.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Settings } from './settings.js';
import { splitAssignment } from './values.js';

/** What a front sets up before it can read any setting. */
export interface Runtime {
  redactor: Redactor;
  log: Log;
  cancellation: Cancellation;
  scratch: Scratch;
  /** A directory that outlives the job, for providers. */
  cacheDir: string;
}

/** One run of one command. */
export interface Job extends Runtime {
  settings: Settings;
  /** The environment of every program that the job starts. */
  env: Environment;
  /** The `variables` input. */
  variables: Map<string, string>;
  /** Set for a run that must write nothing to a backend. */
  readOnly?: boolean;
}

// The key, and the files through which a step speaks for its job, are not for the code under review.
const withheld =
  /^(INPUT_.*|TFSEAL_(KEY|GATE_TOKEN|MODEL_KEY)|ACTIONS_RUNTIME_TOKEN|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH))$/i;

export function startJob(settings: Settings, runtime: Runtime): Job {
  const variables = new Map(settings.variables?.map(splitAssignment).filter((pair) => pair !== undefined));
  const env: Environment = {
    CHECKPOINT_DISABLE: '1',
    ...Object.fromEntries(exportedVars(settings)),
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.test(name))),
    // OpenTofu reads variables in `init` and `show` too, for its backend and its own encryption.
    ...Object.fromEntries([...variables].map(([name, value]) => [`TF_VAR_${name}`, value])),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
  };
  runtime.redactor.addPatterns(settings.file.redact.map((source) => new RegExp(source, 'g')));
  runtime.redactor.add(secretsOfEnvironment({ ...process.env, ...env }));
  runtime.redactor.add(
    exportedVars(settings).flatMap(([name, value]) => (isSecretName(name) ? [value] : [])),
  );
  return { ...runtime, settings, env, variables };
}

/** GitHub stores the names of variables in upper case, so each is exported in lower case as well. */
export function exportedVars({ vars = {} }: Settings, { bothCases = true } = {}): [string, string][] {
  return Object.entries(vars).flatMap(([name, value]): [string, string][] => {
    if (!name.startsWith('TF_VAR_')) return [];
    const lower = `TF_VAR_${name.slice('TF_VAR_'.length).toLowerCase()}`;
    return bothCases && name === name.toUpperCase()
      ? [
          [name, value],
          [lower, value],
        ]
      : [[name, value]];
  });
}
