import { z } from 'zod';
import { protectEntry } from './protect-entry.js';
import { oneOf, path, word } from './values.js';
import { listOf, mapping } from './yaml.js';

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Plans and tokens go to these addresses, so they must not cross a network in clear. */
export const privateUrl = word.refine((text) => {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)));
}, 'must be an https URL with no credentials in it (http is for loopback only)');

const seconds = z
  .number({ error: 'must be a number of seconds' })
  .positive('must be more than 0')
  .max(3600, 'must be at most 3600');

export const namespace = word.regex(
  /^(\*|[A-Za-z_]\w*(\.[A-Za-z_]\w*)*)$/,
  'must be the name of a Rego package, or *',
);

const model = mapping({
  provider: oneOf(['openai', 'azure']).default('openai').describe('The protocol. Default: openai.'),
  url: privateUrl.describe("The base URL of an OpenAI-compatible API, or any URL that Azure's portal shows."),
  name: word.describe('The model, or the Azure deployment. It must support structured output.'),
  auth: oneOf(['key', 'managed-identity'])
    .default('key')
    .describe(
      '`key` (default) reads `TFSEAL_MODEL_KEY`, or else `OPENAI_API_KEY` or `AZURE_OPENAI_API_KEY`. A managed identity is for Azure only: `AZURE_CLIENT_ID` picks one, and its endpoint belongs in `NO_PROXY`.',
    ),
  'api-version': word.default('2024-10-21').describe('The Azure API version. Default: 2024-10-21.'),
  'max-characters': z
    .int({ error: 'must be a whole number' })
    .min(1000, 'must be at least 1000')
    .default(60_000)
    .describe('A larger change is split over several requests. Default: 60000.'),
  'timeout-seconds': seconds.default(60).describe('How long the model has for one unit. Default: 60.'),
}).refine(({ provider, auth }) => auth === 'key' || provider === 'azure', {
  path: ['auth'],
  error: 'a managed identity needs `provider: azure`',
});

const gate = mapping({
  protect: listOf(protectEntry)
    .optional()
    .describe(
      'More types or addresses that must not be destroyed. `*` is a wildcard; `!` takes some out, and `!*` all. An entry that matches nothing is a warning.',
    ),
  secrets: oneOf(['store', 'refuse', 'ssm'])
    .optional()
    .describe(
      '`store` (default) lists secrets that go into state, `refuse` denies them. That includes `random_password`, `random_bytes`, `local_sensitive_file` and `tls_*`, unless they are unchanged. `ssm` is an error.',
    ),
  policy: listOf(path)
    .optional()
    .describe(
      'Directories or files of Rego policies, run with `opa`. `*_test.rego` and hidden files are not loaded.',
    ),
  data: listOf(path)
    .optional()
    .describe(
      'JSON and YAML for policies, merged into `data` as by the `--data` of conftest. Default: the files beside the policies, loaded as for `opa test`.',
    ),
  namespace: listOf(namespace)
    .default(['main'])
    .describe('The Rego packages to evaluate, or `*` for all. Default: main.'),
  'rego-version': oneOf(['v1', 'v0']).default('v1').describe('The syntax of the policies. Default: v1.'),
  service: privateUrl
    .optional()
    .describe(
      'The URL of a decision service, such as `tfseal serve`. A redirect denies. A lost connection and the statuses 429, 502, 503 and 504 are tried three times.',
    ),
  'timeout-seconds': seconds
    .default(120)
    .describe('How long `opa` or the service has for one unit. Default: 120.'),
  model: model.optional().describe('A language model that rates the risk of each unit.'),
});

export const gateSchema = gate
  .prefault({})
  .describe('What every plan must pass. On a pull request these come from the base branch.');

/** For an earlier commit, where a malformed entry must not stop the change that corrects it. */
export const formerGateSchema = gate.extend({ protect: listOf(word).optional() }).prefault({});

export type GateConfig = z.output<typeof gateSchema>;
export type ModelConfig = z.output<typeof model>;
