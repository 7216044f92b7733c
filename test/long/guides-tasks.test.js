import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { dispatchInputs, readCommand } from '../support/act/triggers.js';
import { password, passwordIn, printPassword } from '../support/engines.js';
import { expect, test } from '../support/fixture.js';
import { describeGuide } from '../support/guide.js';

const [dev, production] = ['envs/dev/app', 'envs/production/app'];
const inProduction = { 'working-directory': production };

/** A unit with one object, which holds `value`. Its state has the name of its directory. */
const unit = (repo, path, value, more = '') => ({
  [`${path}/main.tf`]: `${repo.backend(path)}
resource "terraform_data" "app" {
  input = "${value}"
}
${more}`,
});
/** Its apply prints a new password, and then leaves the file `printed`. */
const generating = (repo) =>
  unit(
    repo,
    production,
    'one',
    `${password}resource "terraform_data" "print" {
  provisioner "local-exec" {
    command = "${printPassword}; touch ${repo.world}/printed"
  }
}
`,
  );
const deployed = (repo, path) =>
  repo.states.state(path)?.resources.find(({ name }) => name === 'app').instances[0].attributes.input.value;
const textOf = (repo, file) => readFileSync(join(repo.dir, file), 'utf8');
const hashIn = ({ output }) => /\b[\da-f]{64}\b/.exec(output)[0];

async function succeeds(running) {
  const result = await running;
  expect(result).toSucceed();
  return result;
}

function startBranch(repo, files) {
  repo.commitPending();
  repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  repo.switchTo('change');
  repo.write(files);
}

async function adopt(repo) {
  repo.write({ ...unit(repo, dev, 'one'), ...unit(repo, production, 'one') });
  await succeeds(repo.cli(['init', '--owner', 'acme']));
  repo.git('add', '.');
}

/** The inputs that the workflow from `init` gets from a `gh workflow run` command. */
function inputsOf(repo, command) {
  const { file, inputs } = readCommand(command);
  return dispatchInputs(parse(textOf(repo, `.github/workflows/${file}`)), inputs);
}

function download({ github, dir }, prefix) {
  const artifact = github.artifacts.find(({ name }) => name.startsWith(prefix));
  for (const [file, bytes] of Object.entries(github.filesOf(artifact))) writeFileSync(join(dir, file), bytes);
}

describeGuide('docs/guides/incident.md', (page) => {
  test('the workflow from init takes the command for a hotfix', async ({ repo }) => {
    await adopt(repo);
    expect(inputsOf(repo, page.command('gh workflow run'))).toMatchObject({
      environment: 'production',
      units: production,
      reason: 'Checkout is down',
    });
  });

  test('a backend that breaks in an apply: the lock, the state and the log are recovered', async ({
    repo,
  }) => {
    repo.write(generating(repo));
    await repo.plan(inProduction);
    const route = () => repo.read('printed') !== undefined;
    const outage = repo.states.inject({ route, status: 403, times: Infinity });
    expect(await repo.apply()).toRefuse('apply-failed');
    outage.remove();
    const env = { TFSEAL_KEY: repo.key };

    const fill = { LOCK_ID: repo.states.locks.get(production).ID };
    await succeeds(page.run(repo, 'force-unlock', { fill, input: 'yes\n' }));
    expect(repo.states.locks.size).toBe(0);

    download(repo, 'tfseal-errored-');
    await succeeds(page.run(repo, ['decrypt errored', 'state push', 'rm errored'], { env }));
    expect(repo.git('status', '--short')).not.toContain('errored');
    expect((await page.run(repo, 'state list')).stdout).toContain('random_password.db\n');
    expect(passwordIn(repo.states.state(production))).toHaveLength(24);
  });

  test('withheld output is opened', async ({ repo }) => {
    repo.write(generating(repo));
    await repo.plan(inProduction);
    const route = ({ method }) =>
      method === 'GET' && repo.states.locks.size === 0 && deployed(repo, production);
    repo.states.inject({ route, status: 403, times: Infinity });
    expect((await succeeds(repo.apply())).summary).toContain('is withheld');

    download(repo, 'tfseal-withheld-');
    await succeeds(page.run(repo, 'decrypt withheld', { env: { TFSEAL_KEY: repo.key } }));
    expect(textOf(repo, 'withheld.log')).toContain(`generated ${passwordIn(repo.states.state(production))}`);
  });

  test('break-glass is applied, and stops the plan that was waiting', async ({ repo, github }) => {
    repo.write(unit(repo, production, 'waiting'));
    await repo.plan(inProduction);
    startBranch(repo, unit(repo, production, 'hotfix'));
    repo.commit();

    const fill = { SHA256: hashIn(await succeeds(page.run(repo, ['export', 'tfseal plan']))) };
    await succeeds(page.run(repo, ['export', 'tfseal apply'], { fill }));
    expect(deployed(repo, production)).toBe('hotfix');
    expect(JSON.stringify(github.deployments)).toContain('Actions is down');
    expect(await repo.apply()).toRefuse('superseded');
  });
});

describeGuide('docs/guides/import-rename-delete.md', (page) => {
  test('an object is imported, and the workflow from init takes the command to destroy', async ({ repo }) => {
    await adopt(repo);
    await succeeds(page.run(repo, '-- import', { fill: { ADDRESS: 'terraform_data.app', ID: 'existing' } }));
    expect(repo.states.state(production).resources[0].instances[0].attributes.id).toBe('existing');
    expect(inputsOf(repo, page.command('gh workflow run'))).toMatchObject({
      units: production,
      destroy: 'true',
    });
  });
});

describeGuide('docs/guides/new-stack.md', (page) => {
  test('a new unit is found, and a new environment gets a stage and the same key', async ({
    repo,
    github,
  }) => {
    await adopt(repo);
    startBranch(repo, unit(repo, 'envs/dev/queue', 'one'));
    const { stdout } = await succeeds(page.run(repo, 'tfseal units'));
    expect(stdout).toMatch(/envs\/dev\/queue +dev/);
    expect(stdout).not.toContain(production);
    await succeeds(page.run(repo, 'tfseal check'));
    expect(inputsOf(repo, page.command('gh workflow run'))).toMatchObject({ environment: 'dev' });

    const setUp = () => succeeds(page.run(repo, 'tfseal setup', { fill: { REVIEWER: 'alice' } }));
    await setUp();
    const stages = textOf(repo, 'tfseal.yml').replace('[dev, ', '[dev, staging, ');
    const config = `${stages}  - { path: envs/staging/**, environment: staging }\n`;
    repo.write({ ...unit(repo, 'envs/staging/app', 'one'), 'tfseal.yml': config });
    await succeeds(page.run(repo, ['rm .github', 'tfseal init']));
    await setUp();
    expect(textOf(repo, 'tfseal.yml')).toBe(config);
    const { jobs } = parse(textOf(repo, '.github/workflows/tfseal-deploy.yml'));
    expect(Object.keys(jobs)).toEqual(['dev', 'staging', 'production']);
    expect(github.environments.get('staging').reviewers).toEqual(['alice']);
    expect(github.secretsFor('staging').TFSEAL_KEY).toContain('AGE-SECRET-KEY-');
    expect(github.secretsFor('staging')).toEqual(github.secretsFor('dev'));
  });
});

describeGuide('docs/guides/audit.md', (page) => {
  test('status and history show an apply and its approver', async ({ repo }) => {
    repo.write({
      ...unit(repo, production, 'one'),
      'tfseal.yml': `units: [{ path: ${production}, environment: production }]\n`,
    });
    const { sha256 } = await repo.plan(inProduction);
    await succeeds(repo.apply());
    const shown = async (command) => (await succeeds(page.run(repo, ['export', command]))).stdout;
    expect(await shown('tfseal status')).toMatch(/envs\/production\/app .* applied/);
    expect(await shown('history envs')).toMatch(/applied .*bob/);
    await shown('applies.json');
    expect(JSON.parse(textOf(repo, 'applies.json'))).toMatchObject({
      entries: [{ unit: production, status: 'applied', approvers: ['bob'], sha256 }],
      older: null,
    });
  });
});

describeGuide('docs/guides/drift.md', (page) => {
  test('a unit that differs exits 2, unless it is not checked', async ({ repo }) => {
    repo.write(unit(repo, 'sandbox/app', 'one'));
    expect(await page.run(repo, 'tfseal drift')).toMatchObject({ exitCode: 2 });
    repo.write({ 'tfseal.yml': page.block('yaml') });
    await succeeds(page.run(repo, 'tfseal drift'));
  });
});

describeGuide('docs/guides/keys.md', (page) => {
  test('a new key and a recovery key both open what is sealed during a rotation', async ({ repo }) => {
    const files = ['recovery.key', 'new.key'];
    const { output } = await succeeds(
      page.run(
        repo,
        files.map((file) => `--out ${file}`),
      ),
    );
    const keys = files.map((file) => textOf(repo, file));
    expect((await page.run(repo, 'gh secret set')).stdout).toContain(keys[1]);

    repo.write(unit(repo, production, 'one'));
    const recipients = [repo.recipient, ...output.match(/age1\w+/g)];
    const { outputs } = await repo.plan({ ...inProduction, recipients });
    await succeeds(repo.apply({ key: keys[1] }));
    const [archive] = globSync(join(outputs['seal-path'], '*', '*.tar.age'));
    await succeeds(repo.cli(['decrypt', archive, '--key-file', files[0]]));
  });
});

describeGuide('docs/guides/workstation.md', (page) => {
  test('a change is checked, previewed and applied, here and from a seal that is handed on', async ({
    repo,
  }) => {
    repo.write({ ...unit(repo, dev, 'one'), ...unit(repo, production, 'one') });
    startBranch(repo, unit(repo, dev, 'two'));
    const { stdout } = await succeeds(page.run(repo, ['tfseal check', '--no-seal']));
    expect(stdout).toContain('"two"');
    expect(stdout).not.toContain('"one"');

    const SHA256 = hashIn(await succeeds(page.run(repo, `tfseal plan ${dev}`)));
    await succeeds(page.run(repo, 'apply --sha256', { fill: { SHA256 } }));
    expect(deployed(repo, dev)).toBe('two');
    expect((await page.run(repo, 'state list')).stdout).toContain('terraform_data.app\n');

    repo.write(unit(repo, dev, 'three'));
    const cwd = dev;
    await repo.engine(['plan', '-out=tfplan'], { cwd });
    const shown = await succeeds(page.run(repo, ['terraform show', 'tfseal show'], { cwd }));
    expect(shown.stdout).toContain('"two" -> "three"');
    repo.git('clean', '--force', `${dev}/tfplan`, `${dev}/plan.json`);

    writeFileSync(join(repo.dir, 'production.key'), repo.key);
    const sealed = await succeeds(page.run(repo, '--recipient', { fill: { PUBLIC_KEY: repo.recipient } }));
    await succeeds(page.run(repo, 'apply --from', { fill: { SHA256: hashIn(sealed) } }));
    expect(deployed(repo, dev)).toBe('three');
  });
});
