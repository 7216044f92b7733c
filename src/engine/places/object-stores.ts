import { posix } from 'node:path';
import { hole } from '../../hcl/values.js';
import { elsewhere, type Rule, type Told, unlessDefault } from './rule.js';

export const s3: Rule = ({ get, exact, workspace }) => {
  const [key = hole, prefix = 'env:'] = [get('key'), exact('workspace_key_prefix')];
  const own = get('endpoints.s3', 'endpoint', '$AWS_ENDPOINT_URL_S3', '$AWS_S3_ENDPOINT');
  const general =
    get('$AWS_IGNORE_CONFIGURED_ENDPOINT_URLS') === 'true' ? undefined : get('$AWS_ENDPOINT_URL');
  const endpoint = elsewhere(own ?? general, /\.(amazonaws\.com(\.cn)?|api\.aws)$/);
  // A bucket's name is unique in its partition, whatever the region.
  const region = get('region', '$AWS_REGION', '$AWS_DEFAULT_REGION') ?? '';
  const partition = endpoint ? undefined : /^(cn|us-gov|\w+-iso\w?|eusc)(?=-)/.exec(region)?.[0];
  return {
    name: workspace === 'default' ? key : posix.join(prefix, workspace, key),
    within: { bucket: get('bucket'), endpoint, partition },
  };
};

export const azurerm: Rule = ({ get, workspace }) => ({
  name: (get('key') ?? hole) + unlessDefault(workspace, `env:${workspace}`),
  within: {
    account: get('storage_account_name'),
    container: get('container_name'),
    cloud:
      elsewhere(
        get('metadata_host', '$ARM_METADATA_HOSTNAME', '$ARM_METADATA_HOST'),
        /^management\.azure\.com$/,
      ) ??
      get('environment', '$ARM_ENVIRONMENT')
        ?.toLowerCase()
        .replace(/^(public|global)$/, ''),
  },
});

export const gcs: Rule = ({ get, workspace }) => ({
  name: posix.join('/', get('prefix') ?? '', workspace),
  within: {
    bucket: get('bucket'),
    endpoint: elsewhere(
      get(
        ...[
          'storage_custom_endpoint',
          '$GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT',
          '$GOOGLE_STORAGE_CUSTOM_ENDPOINT',
        ],
        ...['universe_domain', '$GOOGLE_BACKEND_UNIVERSE_DOMAIN'],
      ),
      /(^|\.)googleapis\.com(\/|$)/,
    ),
  },
});

const objectName = ({ get, workspace }: Told, prefix: string) =>
  posix.join('/', prefix, unlessDefault(workspace, workspace), get('key') ?? 'terraform.tfstate');

export const cos: Rule = (told) => ({
  name: objectName(told, told.get('prefix') ?? ''),
  within: { bucket: told.get('bucket') },
});

export const oss: Rule = (told) => ({
  name: objectName(told, told.exact('prefix') ?? 'env:'),
  within: {
    bucket: told.get('bucket'),
    endpoint: elsewhere(
      told.get('endpoint', '$ALICLOUD_OSS_ENDPOINT', '$ALIBABA_CLOUD_OSS_ENDPOINT', '$OSS_ENDPOINT'),
      /\.aliyuncs\.com$/,
    ),
  },
});

export const oci: Rule = ({ get, exact, workspace }) => {
  const setting = (name: string) => exact(name) ?? get(`$OCI_${name}`, `$${name}`);
  const [key = 'terraform.tfstate', prefix = 'tf-state-env'] = ['key', 'workspace_key_prefix'].map(setting);
  return {
    name: workspace === 'default' ? key : posix.join(prefix, workspace, key),
    within: { bucket: setting('bucket'), namespace: setting('namespace'), region: setting('region') },
  };
};
