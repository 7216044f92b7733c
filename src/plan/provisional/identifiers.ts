import { sha256Of } from '../../base/digest.js';
import type { Shape } from './shape.js';

/** Twelve hex digits, so that it fits an AWS ID and a UUID. It is the same in every run, as a fingerprint must be. */
export const tokenOf = (place: string[]) => `face${sha256Of(JSON.stringify(place)).slice(0, 8)}`;

const zeroes = '00000000-0000-4000-8000-';
const account = '123456789012';

const awsPrefixes = Object.entries({
  ...{ security_group: 'sg', sg: 'sg', route_table: 'rtb', nat_gateway: 'nat', internet_gateway: 'igw' },
  ...{ transit_gateway: 'tgw', network_interface: 'eni', launch_template: 'lt', vpc_endpoint: 'vpce' },
  ...{ allocation: 'eipalloc', file_system: 'fs', volume: 'vol', ami: 'ami', instance: 'i' },
  ...{ subnet: 'subnet', vpc: 'vpc' },
});

const regional = (service: string, resource: string) => `${service}:us-east-1:${account}:${resource}`;
const arns = Object.entries({
  oidc: `iam::${account}:oidc-provider/*`,
  policy: `iam::${account}:policy/*`,
  role: `iam::${account}:role/*`,
  bucket: 's3:::*',
  kms: regional('kms', `key/${zeroes}#`),
  certificate: regional('acm', `certificate/${zeroes}#`),
  topic: regional('sns', '*'),
  queue: regional('sqs', '*'),
  function: regional('lambda', 'function:*'),
  secret: regional('secretsmanager', 'secret:*'),
  table: regional('dynamodb', 'table/*'),
  log_group: regional('logs', 'log-group:*'),
  target_group: regional('elasticloadbalancing', 'targetgroup/*/0123456789abcdef'),
  lb: regional('elasticloadbalancing', 'loadbalancer/app/*/0123456789abcdef'),
  cluster: regional('ecs', 'cluster/*'),
});

const azureTypes = Object.entries({
  log_analytics: 'Microsoft.OperationalInsights/workspaces/*',
  network_security_group: 'Microsoft.Network/networkSecurityGroups/*',
  virtual_network: 'Microsoft.Network/virtualNetworks/*',
  vnet: 'Microsoft.Network/virtualNetworks/*',
  key_vault: 'Microsoft.KeyVault/vaults/*',
  storage_account: 'Microsoft.Storage/storageAccounts/mock#',
  service_plan: 'Microsoft.Web/serverFarms/*',
  container_registry: 'Microsoft.ContainerRegistry/registries/mock#',
  kubernetes_cluster: 'Microsoft.ContainerService/managedClusters/*',
  user_assigned_identity: 'Microsoft.ManagedIdentity/userAssignedIdentities/*',
  azurerm_subnet: 'Microsoft.Network/virtualNetworks/mock/subnets/*',
});
const resourceGroup = `/subscriptions/${zeroes}000000000000/resourceGroups`;

/** The form that a name suggests. `#` stands for the token, and `*` for a name that holds it. */
function formOf(name: string, token: string): string | undefined {
  const words = `_${name.toLowerCase().replace(/[^a-z\d]+/g, '_')}_`;
  const has = (word: string) => words.includes(`_${word}_`) || words.includes(`_${word}s_`);
  const ends = (pattern: string) => new RegExp(`_(${pattern})s?_$`).test(words);
  const among = (table: [string, string][]) => table.find(([word]) => has(word))?.[1];
  const number = parseInt(token.slice(4), 16);

  if (ends('arn')) return `arn:aws:${among(arns) ?? `iam::${account}:role/*`}`;
  if (has('cidr')) return `10.${128 + (number % 128)}.0.0/16`;
  if (ends('ip|ip_address'))
    return `10.${128 + (number % 128)}.${(number >>> 8) % 256}.${1 + ((number >>> 16) % 254)}`;
  if (ends('url|uri|endpoint')) return 'https://*.invalid';
  if (ends('host|hostname|fqdn|domain|dns_name|domain_name')) return '*.invalid';
  if (ends('(tenant|client|principal|object|subscription)_id')) return `${zeroes}#`;
  if (!ends('id')) return undefined;
  const [azure, aws] = [among(azureTypes), among(awsPrefixes)];
  if (azure) return `${resourceGroup}/mock/providers/${azure}`;
  if (has('resource_group')) return `${resourceGroup}/*`;
  if (ends('account_id')) return String(900_000_000_000 + number);
  return aws && !has('azurerm') ? `${aws}-00000#` : undefined;
}

/** A string that looks like what the names suggest, and meets the consumer's rules if it can. */
export function identifierFor(names: string[], shape: Shape, token: string): string {
  if (shape.choice !== undefined) return shape.choice;
  const starts = [shape.prefix, ...shape.patterns.map((pattern) => /^\^([\w:/-]+)/.exec(pattern)?.[1])];
  const candidates = [
    ...names.flatMap((name) => formOf(name, token) ?? []),
    'mock#',
    ...starts.flatMap((start) => (start ? [`${start}00000#`, `${start}#`] : [])),
    `${zeroes}#`,
  ].map((form) => form.replaceAll('*', 'mock-#').replaceAll('#', token));
  const fits = (text: string) =>
    text.startsWith(shape.prefix ?? '') && shape.patterns.every((pattern) => matches(pattern, text));
  return candidates.find(fits) ?? candidates[0] ?? token;
}

function matches(pattern: string, text: string): boolean {
  try {
    return new RegExp(pattern).test(text);
  } catch {
    return true;
  }
}

/** azurerm takes only an ID of the exact form, and its error shows one. Gives those forms, by the refused token. */
export function correctionsIn(errors: string, tokens: string[]): Map<string, string> {
  const corrections = new Map<string, string>();
  for (const error of errors.split(/^Error: /m)) {
    const example = /ID\s+that\s+matched[^>]*>\s+(\/\S+)/.exec(error)?.[1];
    const token = tokens.find((one) => error.includes(one));
    if (example && token) corrections.set(token, example.replace(/[^/]+$/, `mock${token}`));
  }
  return corrections;
}
