import {
  combinations,
  hole,
  isKnown,
  memberOf,
  resolveIn,
  textsOf,
  type Structure,
} from '../../hcl/values.js';

/** Where a state is kept, in a form that a backend and a `terraform_remote_state` have in common. */
export interface StateAddress {
  /** The backend's type and the state's own name in it. */
  name: string;
  /** What holds it, such as a bucket. A part that is left to the environment is unknown. */
  within: string[];
}

interface Kind {
  /** The settings that make the name, each with its default. */
  named: Record<string, string>;
  name: (settings: string[], workspace: string, directory: string) => string;
  within: string[];
}

const unlessDefault = (workspace: string, text: string) => (workspace === 'default' ? '' : text);

const byPrefixAndKey: Kind = {
  named: { prefix: '', key: '', path: '' },
  name: (settings, workspace) => [...settings, workspace].join('/'),
  within: ['bucket', 'namespace'],
};

const kinds = new Map<string, Kind>(
  Object.entries<Kind>({
    local: {
      named: { path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' },
      name: ([path = '', workspaces = ''], workspace, directory) =>
        resolveIn(directory, workspace === 'default' ? path : `${workspaces}/${workspace}/terraform.tfstate`),
      within: [],
    },
    s3: {
      named: { key: hole, workspace_key_prefix: 'env:' },
      name: ([key = '', prefix = ''], workspace) => unlessDefault(workspace, `${prefix}/${workspace}/`) + key,
      within: ['bucket'],
    },
    gcs: {
      named: { prefix: '' },
      name: ([prefix = ''], workspace) => `${prefix.replace(/^\/|\/$/g, '')}/${workspace}`,
      within: ['bucket'],
    },
    azurerm: {
      named: { key: hole },
      name: ([key = ''], workspace) => key + unlessDefault(workspace, `env:${workspace}`),
      within: ['storage_account_name', 'container_name'],
    },
    http: {
      named: { address: hole },
      name: ([address = '']) => address.replace(/\/\/[^/@]*@/, '//'),
      within: [],
    },
    consul: {
      named: { path: hole },
      name: ([path = ''], workspace) => path + unlessDefault(workspace, `-env:${workspace}`),
      within: ['address', 'datacenter'],
    },
    remote: {
      named: { 'workspaces.name': '', 'workspaces.prefix': '' },
      name: ([name = '', prefix = ''], workspace) => name || prefix + workspace,
      within: ['organization', 'hostname'],
    },
    pg: {
      named: { schema_name: 'terraform_remote_state' },
      name: ([schema = ''], workspace) => `${schema}/${workspace}`,
      within: ['conn_str'],
    },
    kubernetes: {
      named: { secret_suffix: hole },
      name: ([suffix = ''], workspace) => `${workspace}-${suffix}`,
      within: ['namespace'],
    },
  }),
);

export function addressesOf(
  type: string,
  config: Structure,
  workspaces: string[],
  directory: string,
): StateAddress[] {
  const family = type === 'cloud' ? 'remote' : type;
  const kind = kinds.get(family) ?? byPrefixAndKey;
  const setting = (key: string, fallback: string): string[] => {
    const [name = '', inner] = key.split('.');
    const values = config.get(name)?.() ?? [];
    const found = inner
      ? values.flatMap((value) =>
          typeof value === 'string' || value.has(inner) ? memberOf([value], [inner]) : [],
        )
      : values;
    return found.length > 0 ? textsOf(found).map((text) => text || fallback) : [fallback];
  };
  const named = Object.entries(kind.named).map(([key, fallback]) => setting(key, fallback));
  const within = kind.within.map((key) => setting(key, hole));
  return combinations([workspaces, ...named, ...within]).map(([workspace = '', ...settings]) => ({
    name: `${family}:${kind.name(settings.slice(0, named.length), workspace || 'default', directory)}`,
    within: settings.slice(named.length),
  }));
}

/** Whether two texts can be the same, whatever their unknown parts turn out to be. */
export function mayEqual(a: string, b: string): boolean {
  if (isKnown(a) && isKnown(b)) return a === b;
  const [partsA, partsB] = [a.split(hole), b.split(hole)];
  const [startA = '', startB = '', endA = '', endB = ''] = [
    partsA[0],
    partsB[0],
    partsA.at(-1),
    partsB.at(-1),
  ];
  return (
    (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA))
  );
}
