import { resolve } from 'node:path';
import { readText, readTextIfPresent } from '../base/text.js';
import { lockTimeoutIn, readEngineSettings } from './engine-settings.js';
import { type Config, configSchema } from './file.js';
import type { Inputs } from './inputs.js';
import { findConfigFile } from './strays.js';
import { defaultLockTimeout } from './values.js';
import { parseYaml } from './yaml.js';

/** The inputs over the config file over the defaults. Only fronts see these: a flow gets a request. */
export type Settings = ReturnType<typeof merge>;

export async function loadSettings(root: string, inputs: Inputs): Promise<Settings> {
  return merge(root, inputs, await loadConfig(root, inputs.config));
}

export const settingsWithoutFile = (root: string, inputs: Inputs): Settings =>
  merge(root, inputs, configSchema.parse({}));

async function loadConfig(root: string, named: string | undefined): Promise<Config> {
  if (named) return parseYaml(await readText(resolve(root, named), { label: named }), named, configSchema);
  const name = await findConfigFile(root);
  if (!name) return configSchema.parse({});
  // A link that leads nowhere is refused by the second read.
  const [path, options] = [resolve(root, name), { label: name }];
  return parseYaml(
    (await readTextIfPresent(path, options)) ?? (await readText(path, options)),
    name,
    configSchema,
  );
}

function merge(root: string, inputs: Inputs, file: Config) {
  const engine = readEngineSettings(process.env);
  return {
    ...inputs,
    /** The checkout. Every path in a seal is relative to it. */
    root,
    file,
    tool: inputs.tool ?? file.tool,
    recipients: inputs.recipients ?? file.recipients ?? [],
    'max-age-minutes': inputs['max-age-minutes'] ?? file['max-age-minutes'],
    /** The file's limit is for plans. A seal has its own, which only the input of the apply can tighten. */
    applyWithinMinutes: inputs['max-age-minutes'] ?? Infinity,
    checks: inputs.checks ?? file.checks ?? [],
    concurrency: inputs.concurrency ?? 4,
    engine,
    /** How long a plan waits. `ownLockTimeout` is the input alone, which goes on the command line. */
    'lock-timeout': inputs['lock-timeout'] ?? lockTimeoutIn(engine) ?? defaultLockTimeout,
    ownLockTimeout: inputs['lock-timeout'],
  };
}
