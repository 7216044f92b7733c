import { succeeded } from '../demo/narration.js';

const regions = ['ap', 'eu', 'us'];
const units = ['staging', 'production'].flatMap((stage) => regions.map((region) => `${stage}/${region}`));

const service = (size) => `variable "size" {
  default = "${size}"
}

resource "terraform_data" "web" {
  input = var.size
}
`;

/** Six units share a module whose default size a pull request raises, and one gets a size of its own. */
export async function commentOfScene(repo) {
  const root = (name, setting = '') =>
    `${repo.backend(name.replace('/', '-'))}module "service" {\n  source = "../../modules/service"\n${setting}}\n`;
  repo.write({ 'modules/service/main.tf': service('small') });
  for (const name of units) repo.write({ [`${name}/main.tf`]: root(name) });
  repo.commit();
  await succeeded(repo.cli(['init', '--owner', 'acme']));
  repo.git('add', '.');
  repo.commit();
  for (const cwd of units) {
    await repo.engine(['init'], { cwd });
    await repo.engine(['apply', '-auto-approve'], { cwd });
  }
  for (const stage of ['staging', 'production']) repo.github.setEnvironment(stage, { reviewers: ['bob'] });

  repo.switchTo('resize');
  repo.write({
    'modules/service/main.tf': service('medium'),
    'production/us/main.tf': root('production/us', '  size = "16xlarge"\n'),
  });
  const pr = repo.openPull({ title: 'Resize the service' });
  const inputs = { 'working-directory': undefined, environment: undefined, recipients: undefined };
  await succeeded(repo.plan(inputs, { pr }));
  return repo.github.commentsOn(pr.number)[0].body;
}
