/** The conda-forge environments under `.tools/`. `commands` is what must be on PATH when there is no conda. */
export const environments = {
  main: {
    packages: [
      'nodejs=24.16.0',
      'terraform=1.15.5',
      'opentofu=1.11.5',
      'terragrunt=1.0.6',
      'opa=1.17.0',
      'act=0.2.87',
      'actionlint=1.7.12',
      'zizmor=1.23.1',
      'age=1.3.1',
      'jq=1.8.2',
      'terraform-provider-local=2.9.0',
      'terraform-provider-random=3.9.0',
      'terraform-provider-null=3.3.0',
      'terraform-provider-archive=2.8.0',
      'terraform-provider-tls=4.3.0',
    ],
    commands: [
      'node',
      'terraform',
      'tofu',
      'terragrunt',
      'opa',
      'act',
      'actionlint',
      'zizmor',
      'age',
      'age-keygen',
      'jq',
    ],
  },
  checkov: { packages: ['checkov=3.2.489'], commands: ['checkov'] },
  // Never on PATH: a plan job and an apply job whose engines differ only in the patch version.
  older: { packages: ['terraform=1.14.9'], commands: [], variable: 'TFSEAL_OLDER_TERRAFORM' },
  oldest: { packages: ['terraform=1.14.7'], commands: [], variable: 'TFSEAL_OLDEST_TERRAFORM' },
  // Never on PATH: the earliest engines that tfseal supports and conda-forge has.
  'floor-terraform': { packages: ['terraform=1.5.7'], commands: [], variable: 'TFSEAL_FLOOR_TERRAFORM' },
  'floor-tofu': {
    packages: ['opentofu=1.9.1'],
    commands: [],
    variable: 'TFSEAL_FLOOR_TOFU',
    program: 'tofu',
  },
  tflint: { packages: ['tflint=0.62.1'], commands: ['tflint'] },
  postgres: { packages: ['postgresql=18.6'], commands: ['initdb', 'postgres', 'psql'] },
  cloud: { packages: ['moto=5.1.22', 'terraform-provider-aws=6.46.0'], commands: ['moto_server'] },
  azure: { packages: ['terraform-provider-azurerm=4.74.0'], commands: [] },
};

/** The environments that each use needs. */
export const lanes = {
  light: ['main'],
  default: ['main', 'checkov', 'older', 'oldest'],
  long: ['main', 'checkov', 'older', 'oldest', 'floor-terraform', 'floor-tofu', 'postgres', 'tflint'],
  cloud: ['main', 'checkov', 'older', 'oldest', 'cloud', 'azure'],
};

/** The providers among an environment's packages, as `{ name, version }`. */
export function providersOf(environment) {
  return environments[environment].packages.flatMap((spec) => {
    const [, name, version] = /^terraform-provider-(\w+)=(.+)$/.exec(spec) ?? [];
    return name ? [{ name, version }] : [];
  });
}
