import type { Checkout } from '../../kinds/code/checkout.js';
import { literalOf } from '../../hcl/query.js';
import type { Block } from '../../hcl/tree.js';

export type Access = 'PLAN' | 'APPLY';

export interface Cloud {
  name: string;
  /** Providers and backends that need this login. */
  signs: string[];
  /** Repository variables that both roles use. */
  shared: string[];
  /** The variable that names a role. */
  role: (access: Access) => string;
  /** A step that logs in by OIDC, or else the variables with which the provider does so itself. */
  action?: string;
  settings: (role: string) => Record<string, string>;
}

const variable = (name: string) => `\${{ vars.${name} }}`;

const clouds: Cloud[] = [
  {
    name: 'AWS',
    signs: ['aws', 'awscc', 's3'],
    shared: ['AWS_REGION'],
    role: (access) => `AWS_${access}_ROLE`,
    action: 'aws-actions/configure-aws-credentials@v6',
    settings: (role) => ({ 'role-to-assume': variable(role), 'aws-region': variable('AWS_REGION') }),
  },
  {
    name: 'Azure',
    signs: ['azurerm', 'azuread', 'azapi'],
    shared: ['AZURE_TENANT_ID', 'AZURE_SUBSCRIPTION_ID'],
    role: (access) => `AZURE_${access}_CLIENT_ID`,
    settings: (role) => ({
      ARM_USE_OIDC: 'true',
      ARM_CLIENT_ID: variable(role),
      ARM_TENANT_ID: variable('AZURE_TENANT_ID'),
      ARM_SUBSCRIPTION_ID: variable('AZURE_SUBSCRIPTION_ID'),
    }),
  },
  {
    name: 'Google Cloud',
    signs: ['google', 'google-beta', 'gcs'],
    shared: ['GOOGLE_IDENTITY_PROVIDER'],
    role: (access) => `GOOGLE_${access}_SERVICE_ACCOUNT`,
    action: 'google-github-actions/auth@v3',
    settings: (role) => ({
      workload_identity_provider: variable('GOOGLE_IDENTITY_PROVIDER'),
      service_account: variable(role),
    }),
  },
];

export function cloudsOf(checkout: Checkout, files: string[]): Cloud[] {
  const signs = new Set(
    files.flatMap((path) => checkout.parse(checkout.file(path)).body.blocks.flatMap(signsIn)),
  );
  return clouds.filter((cloud) => cloud.signs.some((sign) => signs.has(sign)));
}

function signsIn({ type, labels: [label = ''], body }: Block): string[] {
  if (type === 'provider' || type === 'backend') return [label];
  if (type === 'resource' || type === 'data') return label.split('_', 1);
  if (type === 'required_providers') return [...body.attributes.keys()];
  if (type === 'remote_state') return [String(literalOf(body.attributes.get('backend')))];
  return type === 'terraform' ? body.blocks.flatMap(signsIn) : [];
}
