import { hole } from '../../hcl/values.js';
import { connectionOf, databaseHost, serverAt } from './addresses.js';
import { azurerm, cos, gcs, oci, oss, s3 } from './object-stores.js';
import { elsewhere, type Rule, unlessDefault } from './rule.js';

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
