import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { child, entriesOf, isObject, type Json, stringifyJson, tryParseJson } from '../base/json.js';
import { largestOutput, runProcess } from '../base/process.js';
import { withRetries } from '../base/retry.js';
import { readText } from '../base/text.js';
import { fileAt } from '../base/walk.js';
import { escapeTemplates } from '../hcl/escape.js';
import type { RemoteRead } from '../secrets/remote-states.js';
import { can } from './capabilities.js';
import { jsonIn } from './chatter.js';
import type { Engine } from './engine.js';
import { localStateFile } from './state-location.js';

/** The state that a `terraform_remote_state` read, with its marks. Nothing if it cannot be read. */
export function pullRemoteState(engine: Engine, read: RemoteRead): Promise<Json | undefined> {
  const pull = async () => {
    const text = read.backend === 'local' ? await readLocal(engine, read) : await readBackend(engine, read);
    const state = tryParseJson(jsonIn(text));
    if (!isObject(child(state, 'outputs'))) throw new Error('It is no state.');
    return state;
  };
  // The cause is dropped, as it may quote the state. The caller then takes every output for a secret.
  return withRetries(engine.job.cancellation, pull).catch(() => undefined);
}

function readLocal({ dir }: Engine, { config, workspace }: RemoteRead): Promise<string> {
  return readText(localStateFile(config, workspace, dir), { limit: largestOutput });
}

/** Reads through a root module that has nothing but the backend. */
async function readBackend(engine: Engine, { backend, config, workspace }: RemoteRead): Promise<string> {
  const { job, binary } = engine;
  const root = job.scratch.directory('remote-state');
  const inherited = Object.entries(engine.env).filter(
    ([name]) => !/^TF_(CLI_ARGS|DATA_DIR$|WORKSPACE$|PLUGIN_CACHE_DIR$)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    // tfenv follows `-chdir`.
    ...engine.steeringIn(root),
    ...engine.steeringIn(engine.dir),
    ...(workspace !== 'default' && { TF_WORKSPACE: workspace }),
  };
  // It starts in the unit's directory, by which a version manager chooses the engine.
  const run = (...args: string[]) =>
    runProcess(
      {
        ...{ program: binary.path, args: [`-chdir=${root}`, ...args], cwd: engine.dir, env },
        finishing: job.cancellation.requested.aborted,
      },
      job,
    );
  try {
    const code = stringifyJson({
      terraform: { backend: { [backend]: withoutNulls(fromAnywhere(config, engine.dir)) } },
    });
    // OpenTofu reads templates in a backend block.
    await writeFile(
      join(root, 'main.tf.json'),
      can(await engine.release(), 'backendVariables') ? escapeTemplates(code) : code,
    );
    await mkdir(join(root, 'no-providers'));
    // `init` would download the providers of the state. Kept from that, it fails, but only after it set up the backend.
    const init = await run('init', '-input=false', '-no-color', '-lock=false', '-plugin-dir=no-providers');
    // With some backends, reading a workspace creates it.
    if (/workspace "[^"]*" does not exist/.test(init.stderr)) return '';
    const { ok, stdout } = await run('state', 'pull');
    return ok ? stdout : '';
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

/** The files that a setting names are relative to the unit, and the read runs elsewhere. */
function fromAnywhere(value: Json, dir: string, name = ''): Json {
  if (Array.isArray(value)) return value.map((item) => fromAnywhere(item, dir, name));
  if (isObject(value))
    return Object.fromEntries(entriesOf(value).map(([key, item]) => [key, fromAnywhere(item, dir, key)]));
  const isFile =
    typeof value === 'string' &&
    /_(files?|paths?|bundle)$|^credentials$/.test(name) &&
    fileAt(resolve(dir, value));
  return isFile ? resolve(dir, value) : value;
}

function withoutNulls(value: Json): Json {
  if (!isObject(value)) return value;
  const set = entriesOf(value).filter(([, item]) => item !== null);
  return Object.fromEntries(set.map(([name, item]) => [name, withoutNulls(item)]));
}
