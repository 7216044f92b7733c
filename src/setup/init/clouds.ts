import type { Checkout } from '../../kinds/code/checkout.js';
import { literalOf } from '../../hcl/query.js';
import type { Block } from '../../hcl/tree.js';

export type Access = 'PLAN' | 'APPLY';

export interface Cloud {
  name: string;
  /** Providers and backends that need this login. */
  signs: string[];
  /** A step that logs in by OIDC. Without one, the settings are variables with which the provider does so itself. */
  action?: string;
  /** The settings that differ between environments, with the variable that holds each. */
  own: (access: Access) => Record<string, string>;
  shared: Record<string, string>;
}

export const clouds: Cloud[] = [
  {
    name: 'AWS',
    signs: ['aws', 'awscc', 's3'],
    action: 'aws-actions/configure-aws-credentials@v6',
    own: (access) => ({ 'role-to-assume': `AWS_${access}_ROLE` }),
    shared: { 'aws-region': '${{ vars.AWS_REGION }}' },
  },
  {
    name: 'Azure',
    signs: ['azurerm', 'azuread', 'azapi'],
    own: (access) => ({
      ARM_CLIENT_ID: `AZURE_${access}_CLIENT_ID`,
      ARM_SUBSCRIPTION_ID: 'AZURE_SUBSCRIPTION_ID',
    }),
    shared: { ARM_USE_OIDC: 'true', ARM_TENANT_ID: '${{ vars.AZURE_TENANT_ID }}' },
  },
  {
    name: 'Google Cloud',
    signs: ['google', 'google-beta', 'gcs'],
    action: 'google-github-actions/auth@v3',
    own: (access) => ({ service_account: `GOOGLE_${access}_SERVICE_ACCOUNT` }),
    shared: { workload_identity_provider: '${{ vars.GOOGLE_IDENTITY_PROVIDER }}' },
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
