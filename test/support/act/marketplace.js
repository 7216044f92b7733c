import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { root, tools } from '../../../scripts/setup/layout.js';
import { environments } from '../../../scripts/setup/pins.js';

const product = 'acme/tfseal';

/** The directory of each engine version that the rig has, newest first. */
function versionsOf(name) {
  const bins = {
    main: tools.bin,
    older: tools.olderBin,
    oldest: tools.oldestBin,
    'floor-terraform': tools.floorTerraformBin,
    'floor-tofu': tools.floorTofuBin,
  };
  return Object.entries(bins).flatMap(([environment, bin]) =>
    environments[environment].packages
      .filter((spec) => spec.startsWith(`${name}=`))
      .map((spec) => ({ version: spec.split('=')[1], bin })),
  );
}

/** Whether the version `$1` meets `$WANTED`: `latest`, a version or its start, or npm's comparisons. */
const meets = `number() { IFS=.; set -- $1; echo $(($1 * 1000000 + \${2:-0} * 1000 + \${3:-0})); }
meets() {
  for term in $WANTED; do
    case $term in
      latest) continue ;;
      '>='*) is=-ge ;; '<='*) is=-le ;; '>'*) is=-gt ;; '<'*) is=-lt ;;
      *) case $1. in "$term".*) continue ;; *) return 1 ;; esac ;;
    esac
    [ "$(number "$1")" $is "$(number "\${term##*[<=>]}")" ] || return 1
  done
}`;

/** Puts the newest version that meets `input` on PATH. */
function installer(name, program, input) {
  const choices = versionsOf(name).map(({ version, bin }) => `meets ${version}; then from='${bin}'`);
  const run = `${meets}
if ${choices.join('\nelif ')}
else echo "The rig has no ${program} $WANTED."; exit 1
fi
mkdir -p "$RUNNER_TEMP/bin" && ln -sf "$from/${program}" "$RUNNER_TEMP/bin/"
echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"`;
  return { if: `inputs.${input}`, env: { WANTED: `\${{ inputs.${input} }}` }, run };
}

const standIns = {
  // act makes a new directory for each job, and a runner has the same one every time.
  'actions/checkout': {
    steps: [{ run: 'cd / && rmdir "$GITHUB_WORKSPACE" && ln -s "$RIG_CHECKOUT" "$GITHUB_WORKSPACE"' }],
  },
  'hashicorp/setup-terraform': {
    inputs: { terraform_version: { default: 'latest' } },
    steps: [installer('terraform', 'terraform', 'terraform_version')],
  },
  'opentofu/setup-opentofu': {
    inputs: { tofu_version: { default: 'latest' } },
    steps: [installer('opentofu', 'tofu', 'tofu_version')],
  },
  'gruntwork-io/terragrunt-action': {
    inputs: { tg_version: { default: '' }, tofu_version: { default: '' } },
    steps: [
      installer('terragrunt', 'terragrunt', 'tg_version'),
      installer('opentofu', 'tofu', 'tofu_version'),
    ],
  },
};

function writeStandIn(directory, { inputs = {}, steps = [{ run: 'true' }] } = {}) {
  const described = Object.entries(inputs).map(([name, input]) => [name, { description: name, ...input }]);
  const runs = { using: 'composite', steps: steps.map((step) => ({ ...step, shell: 'sh' })) };
  const action = { name: 'Stand-in', description: 'Stand-in', inputs: Object.fromEntries(described), runs };
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'action.yml'), stringify(action));
}

/** act copies an action for each step, so `dist` is a link. It does not know `$/`, so that is spelt out. */
function linkProduct(directory) {
  const actions = ['.', ...readdirSync(root)].filter((name) => existsSync(join(root, name, 'action.yml')));
  for (const name of actions) {
    const text = readFileSync(join(root, name, 'action.yml'), 'utf8');
    mkdirSync(join(directory, name), { recursive: true });
    writeFileSync(
      join(directory, name, 'action.yml'),
      text.replace(/(uses: *['"]?)\$\/([\w/-]+)/g, `$1${product}/$2@v1`),
    );
  }
  symlinkSync(join(root, 'dist'), join(directory, 'dist'));
}

/** Maps every `uses:` of `steps` to a directory under `home`, since act clones one that is not mapped. */
export function localRepositories(home, steps) {
  const ours = join(home, product);
  if (!existsSync(ours)) linkProduct(ours);
  const used = steps.flatMap(({ uses }) => uses ?? []).filter((uses) => !uses.startsWith('./'));
  const entries = used.map((uses) => {
    const [, name, path, ref] = /^(\w[\w-]*\/[\w.-]+)([^@]*)@(.+)$/.exec(uses) ?? [];
    if (!name) throw new Error(`Only an action of a repository can run here, not ${uses}.`);
    if (name.endsWith('/tfseal')) return [`${name}@${ref}`, ours];
    if (!existsSync(join(home, name, path, 'action.yml')))
      writeStandIn(join(home, name, path), standIns[name]);
    return [`${name}@${ref}`, join(home, name)];
  });
  return { [`${product}@v1`]: ours, ...Object.fromEntries(entries) };
}
