/** The shared module. Its one object holds the module's `release` and the unit's `setting`. */
export const appModule = (release) => ({
  'modules/app/main.tf': `variable "setting" {}

resource "terraform_data" "app" {
  input = { release = "${release}", setting = var.setting }
}
`,
});

/** A unit that uses the module. Its state is named after its directory under `envs/`. */
export const app = (repo, name, setting, more = '') => ({
  [`envs/${name}/main.tf`]: `${repo.backend(name)}
module "app" {
  source  = "../../../modules/app"
  setting = "${setting}"
}
${more}`,
});

export const object = (name) => `resource "terraform_data" "${name}" {}\n`;

const appIn = (state) => state?.resources.find(({ name }) => name === 'app')?.instances[0].attributes;

/** What is deployed in a unit: `{ release, setting }`. */
export const deployed = (repo, name) => appIn(repo.states.state(name))?.input.value;

/** Writes a state as someone does who goes round the pipeline. */
export function editState(repo, name, edit) {
  const state = repo.states.state(name);
  edit(state);
  repo.states.setState(name, { ...state, serial: state.serial + 1 });
}

export function setByHand(repo, name, setting) {
  editState(repo, name, (state) => {
    for (const { value } of [appIn(state).input, appIn(state).output]) value.setting = setting;
  });
}

export function stateRm(repo, name, resource) {
  editState(repo, name, (state) => {
    state.resources = state.resources.filter((each) => each.name !== resource);
  });
}
