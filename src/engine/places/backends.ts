import { posix } from 'node:path';
import { hole } from '../../hcl/values.js';
import { connectionOf, databaseHost, serverAt } from './addresses.js';

/** What a backend is told. In traced code, any text can have an unknown part. */
export interface Told {
  /** The first that is set and not empty. `a.b` is a nested setting, and `$NAME` an environment variable. */
  get: (...names: string[]) => string | undefined;
  /** For a setting whose empty value is not its default. */
  exact: (name: string) => string | undefined;
  workspace: string;
}

/** Where a state is. It holds nothing that only says who asks, or how. */
export interface Place {
  /** The state's own name. */
  name: string;
  /** What holds it, the most telling first. A part that nothing sets is missing, and an empty one is the default. */
  within: Record<string, string | undefined>;
  /** The variable that has to say where it is, if neither that nor a setting does. */
  lacks?: string;
}

type Rule = (told: Told) => Place;

const unlessDefault = (workspace: string, text: string) => (workspace === 'default' ? '' : text);

/** An endpoint, unless it is just another way to the vendor's own service. */
function elsewhere(endpoint: string | undefined, usual: RegExp): string | undefined {
  if (endpoint === undefined) return undefined;
  const server = serverAt(endpoint).replace(/\/$/, '');
  return usual.test(server) ? '' : server;
}

const s3: Rule = ({ get, exact, workspace }) => {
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

const azurerm: Rule = ({ get, workspace }) => ({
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

const gcs: Rule = ({ get, workspace }) => ({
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

const cos: Rule = (told) => ({
  name: objectName(told, told.get('prefix') ?? ''),
  within: { bucket: told.get('bucket') },
});

const oss: Rule = (told) => ({
  name: objectName(told, told.exact('prefix') ?? 'env:'),
  within: {
    bucket: told.get('bucket'),
    endpoint: elsewhere(
      told.get('endpoint', '$ALICLOUD_OSS_ENDPOINT', '$ALIBABA_CLOUD_OSS_ENDPOINT', '$OSS_ENDPOINT'),
      /\.aliyuncs\.com$/,
    ),
  },
});

const oci: Rule = ({ get, exact, workspace }) => {
  const setting = (name: string) => exact(name) ?? get(`$OCI_${name}`, `$${name}`);
  const [key = 'terraform.tfstate', prefix = 'tf-state-env'] = ['key', 'workspace_key_prefix'].map(setting);
  return {
    name: workspace === 'default' ? key : posix.join(prefix, workspace, key),
    within: { bucket: setting('bucket'), namespace: setting('namespace'), region: setting('region') },
  };
};

const http: Rule = ({ get }) => {
  const address = get('address', '$TF_HTTP_ADDRESS');
  return address
    ? { name: serverAt(address), within: {} }
    : { name: hole, within: {}, lacks: 'TF_HTTP_ADDRESS' };
};

const consul: Rule = ({ get, workspace }) => ({
  name: (get('path') ?? hole) + unlessDefault(workspace, `-env:${workspace}`),
  within: {
    address: elsewhere(get('address', '$CONSUL_HTTP_ADDR'), /^localhost:8500$/),
    datacenter: get('datacenter'),
    namespace: get('$CONSUL_NAMESPACE')?.replace(/^default$/, ''),
    partition: get('$CONSUL_PARTITION')?.replace(/^default$/, ''),
  },
});

// Tags and a project only say which workspaces may be chosen: a name is unique in its organization.
const remote: Rule = ({ get, workspace }) => {
  const prefix = get('workspaces.prefix') ?? '';
  return {
    name: get('workspaces.name') ?? prefix + workspace,
    within: {
      organization: get('organization'),
      hostname: elsewhere(get('hostname'), /^app\.terraform\.io$/),
    },
  };
};

const cloud: Rule = ({ get, workspace }) => {
  const organization = get('organization', '$TF_CLOUD_ORGANIZATION');
  return {
    name: get('workspaces.name') ?? workspace,
    within: {
      organization,
      hostname: elsewhere(get('hostname', '$TF_CLOUD_HOSTNAME'), /^app\.terraform\.io$/),
    },
    lacks: organization ? undefined : 'TF_CLOUD_ORGANIZATION',
  };
};

const pg: Rule = ({ get, workspace }) => {
  const text = get('conn_str', '$PG_CONN_STR');
  const connection = connectionOf(text ?? '');
  const isUnknown = text?.startsWith(hole);
  const part = (name: string, variable: string) =>
    isUnknown ? hole : (connection.get(name) ?? get(variable));
  const host = part('hostaddr', '$PGHOSTADDR') ?? part('host', '$PGHOST');
  // With no database named, the server takes the one with the user's name.
  const database = part('dbname', '$PGDATABASE') ?? part('user', '$PGUSER');
  const port = part('port', '$PGPORT') ?? (host && '5432');
  const service = part('service', '$PGSERVICE');
  const schema = get('schema_name', '$PG_SCHEMA_NAME') ?? 'terraform_remote_state';
  return {
    name: [schema, get('table_name', '$PG_TABLE_NAME') ?? 'states', workspace].join('/'),
    within: { database, host: host && databaseHost(host), port, service },
    lacks: (database ?? host ?? service) ? undefined : 'PG_CONN_STR',
  };
};

const kubernetes: Rule = ({ get, workspace }) => {
  const host = get('host', '$KUBE_HOST');
  const isInside = ['true', '1'].includes(get('in_cluster_config', '$KUBE_IN_CLUSTER_CONFIG') ?? '');
  const named = get('config_context_cluster', '$KUBE_CTX_CLUSTER', 'config_context', '$KUBE_CTX');
  return {
    name: `${workspace}-${get('secret_suffix') ?? hole}`,
    within: {
      namespace: get('namespace', '$KUBE_NAMESPACE')?.replace(/^default$/, ''),
      cluster: host ? serverAt(host) : isInside ? 'its own' : named,
    },
  };
};

/** Its name is a path from the unit's directory. */
const local: Rule = ({ get, workspace }) => {
  const [path = 'terraform.tfstate', directory = 'terraform.tfstate.d'] = [get('path'), get('workspace_dir')];
  return { name: workspace === 'default' ? path : `${directory}/${workspace}/terraform.tfstate`, within: {} };
};

const inmem: Rule = ({ workspace }) => ({ name: workspace, within: {} });

const usualHolders = [
  ...['bucket', 'container', 'container_name', 'repo', 'database', 'table', 'namespace', 'organization'],
  ...['project', 'region', 'address', 'url', 'endpoint', 'host', 'hostname'],
];

/** A backend that no engine ships is placed by the names that such settings usually have. */
export const otherBackend: Rule = ({ get, workspace }) => ({
  name: [...['prefix', 'path', 'subpath', 'key', 'name'].map((name) => get(name)), workspace].join('/'),
  within: Object.fromEntries(
    usualHolders.map((name) => [name, get(name)?.replace(/^\w+:\/\/.*/s, serverAt)]),
  ),
});

/** Every backend of Terraform and OpenTofu. */
export const backends = new Map(
  Object.entries({
    azurerm,
    cloud,
    consul,
    cos,
    gcs,
    http,
    inmem,
    kubernetes,
    local,
    oci,
    oss,
    pg,
    remote,
    s3,
  }),
);
