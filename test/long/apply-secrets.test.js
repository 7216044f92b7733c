import { password, passwordIn, printPassword, withheldText, wrappedEngine } from '../support/engines.js';
import { expect, test } from '../support/fixture.js';
import { clearFilesOf, journalled, ledgerOf } from '../support/traces.js';

const given = {
  variable: 'from-a-variable-3f9a1c',
  state: 'from-the-old-state-77b2e0',
  upstream: 'from-an-upstream-c41d58',
};

const stateWith = (outputs) => ({ version: 4, serial: 1, lineage: 'one', outputs, resources: [] });
const secretOutput = (value) => ({ kept: { value, type: 'string', sensitive: true } });

test(
  'no failed command or state read of an apply publishes a secret',
  { timeout: 900_000 },
  async ({ repo, github }) => {
    const { states, world } = repo;
    const reset = () => {
      states.clear();
      states.setState('up', stateWith(secretOutput(given.upstream)));
      states.setState('app', stateWith(secretOutput(given.state)));
      github.deployments.length = 0;
      for (const name of ['calls', 'made', 'journal']) repo.editByHand(name, '');
    };
    reset();
    const all = `echo ${Object.values(given).join(' ')} $(cat ${world}/made)`;
    repo.editByHand('spill', all);
    repo.write({
      'up/main.tf': repo.backend('up'),
      'app/main.tf': `${repo.backend('app')}${password}
      variable "word" { sensitive = true }
      data "terraform_remote_state" "up" {
        backend = "http"
        config  = { address = "${states.address('up')}" }
      }
      output "kept" {
        value     = "\${var.word} \${data.terraform_remote_state.up.outputs.kept}"
        sensitive = true
      }
      ${journalled(repo, 'app', { command: `echo \${nonsensitive(random_password.db.result)} > ${world}/made; sh ${world}/spill` })}`,
      'tfseal.yml': `units: [{ path: app, hooks: { before-apply: sh ${world}/spill, after-apply: sh ${world}/spill } }]`,
    });
    expect(
      await repo.plan({ 'working-directory': 'app' }, { env: { TF_VAR_word: given.variable } }),
    ).toSucceed();

    /** From its `nth` call on, the engine prints what it would and then fails. An apply quotes every secret too. */
    const failing = (nth) =>
      wrappedEngine(
        repo,
        `echo "$1" >> ${world}/calls
      [ $(wc -l < ${world}/calls) -lt ${nth} ] || { $real "$@"; [ $1 != apply ] || sh ${world}/spill >&2; exit 1; }`,
      );
    async function applyWith(name, job) {
      const result = await repo.apply({}, job);
      const made = repo.read('made').trim();
      for (const secret of [...Object.values(given), ...(made ? [made] : [])])
        expect(repo.leaks(secret), `${name}: ${secret}`).toEqual([]);
      expect(clearFilesOf(result), name).toEqual([]);
      if (result.exitCode === 0) expect(ledgerOf(github), name).toContain('outcome: applied');
      else expect(result.outputs['failure-reason'], name).toMatch(/^(?!internal-error|wrong-context)./);
      return result;
    }

    const from = states.requests.length;
    const whole = await applyWith('undisturbed', { path: failing(1000) });
    expect(whole).toSucceed();
    expect(whole.log).toMatch(/after-apply hook\n(\(sensitive value\) ?){4}/);
    const calls = repo.read('calls').trim().split('\n');
    const reads = states.requests.slice(from).filter(({ method }) => method === 'GET');
    expect(calls).toEqual(expect.arrayContaining(['init', 'state', 'apply']));

    for (const [index, name] of calls.entries()) {
      reset();
      await applyWith(`${name} (${index + 1})`, { path: failing(index + 1) });
    }
    let last;
    for (const index of reads.keys()) {
      reset();
      const fault = states.inject({ route: 'GET', nth: index + 1, times: Infinity, status: 403 });
      last = await applyWith(`read ${index + 1}`);
      fault.remove();
      expect(fault.hits).toBeGreaterThan(0);
    }

    // Only the new state could not be read.
    expect(last).toSucceed();
    expect(last.summary).toContain('is withheld');
    const kept = (await withheldText(repo)).split('#####').at(-1);
    for (const title of ['before-apply hook', 'apply', 'after-apply hook'])
      expect(kept).toContain(`=== ${title} ===`);
    expect(kept).toContain(repo.read('made').trim());
  },
);

test('an apply whose output does not fit on the disk is withheld, and counts as applied', async ({
  repo,
  github,
}) => {
  const talks = `${printPassword}; seq 2000`;
  repo.write({ 'main.tf': repo.backend('app') + password + journalled(repo, 'app', { command: talks }) });
  await repo.plan();
  // Past a limit on its files, the engine's writes fail as on a full disk.
  const path = wrappedEngine(
    repo,
    `case $1 in apply) ulimit -f 64;; state) [ ! -e ${repo.world}/journal ] || ulimit -f 1;; esac`,
  );
  const apply = await repo.apply({}, { path });

  expect(apply).toSucceed();
  expect(ledgerOf(github)).toEqual(['start: started', 'outcome: applied']);
  expect(apply.summary).toMatch(/the disk that holds \S+runner-temp/);
  const made = passwordIn(repo.states.state('app'));
  expect(repo.leaks(made)).toEqual([]);
  expect(await withheldText(repo)).toContain(`generated ${made}`);
});

test("a unit's log comes when it ends, but not before a secret that another is making is known", async ({
  repo,
}) => {
  const { world } = repo;
  const once = (name) => `until [ -s ${world}/${name} ]; do sleep 0.1; done`;
  const shares = `echo \${nonsensitive(random_password.db.result)} > ${world}/made; ${once('go')}`;
  repo.write({
    'first/main.tf': repo.backend('first') + journalled(repo, 'first', { command: 'echo first speaks' }),
    'maker/main.tf': repo.backend('maker') + password + journalled(repo, 'maker', { command: shares }),
    'spy/main.tf':
      repo.backend('spy') +
      journalled(repo, 'spy', { command: `${once('made')}; echo saw $(cat ${world}/made)` }),
    'tfseal.yml': 'units: [{ path: maker, depends-on: [first] }]',
  });
  await repo.plan({ 'working-directory': undefined });
  const job = repo.apply({ concurrency: 3 });
  await job.waitFor('(local-exec): first speaks');
  await job.waitFor('spy: applied');
  repo.editByHand('go', 'now');
  const apply = await job;

  expect(apply).toSucceed();
  expect(apply.log).toContain('(local-exec): saw (sensitive value)');
  expect(repo.leaks(passwordIn(repo.states.state('maker')))).toEqual([]);
});

test('a secret that could not be learnt withholds the units that come after it', async ({ repo, github }) => {
  const { world, states } = repo;
  const shares = `echo \${nonsensitive(random_password.db.result)} > ${world}/made`;
  repo.write({
    'maker/main.tf': repo.backend('maker') + password + journalled(repo, 'maker', { command: shares }),
    'user/main.tf': repo.backend('user') + journalled(repo, 'user'),
    'tfseal.yml': `units: [{ path: user, depends-on: [maker], hooks: { before-apply: 'cat ${world}/made; false' } }]`,
  });
  await repo.plan({ 'working-directory': undefined });
  const isNewState = ({ method, path }) =>
    method === 'GET' && path.endsWith('/maker') && states.state('maker');
  states.inject({ route: isNewState, status: 403, times: Infinity });
  const apply = await repo.apply();

  expect(apply).toRefuse('apply-failed');
  expect(apply.summary).toContain('The before-apply hook of user exited with 1.');
  expect(ledgerOf(github)).toContain('outcome: applied failed');
  const made = passwordIn(states.state('maker'));
  expect(repo.leaks(made)).toEqual([]);
  expect(await withheldText(repo)).toContain(`=== before-apply hook ===\n${made}`);
});

test('a remote state that is first read at apply has its marks learnt before the log is shown', async ({
  repo,
}) => {
  const output = (value, sensitive) => ({ value, type: 'string', sensitive });
  const outputs = { login: output('read-only-at-apply', true), vpc: output('vpc-0a1b2c3d', false) };
  repo.states.setState('elsewhere', { version: 4, serial: 1, lineage: 'one', resources: [], outputs });
  repo.write({
    'main.tf': `${repo.backend('app')}resource "terraform_data" "first" {}
      data "terraform_remote_state" "late" {
        backend    = "http"
        config     = { address = "${repo.states.address('elsewhere')}" }
        depends_on = [terraform_data.first]
      }
      resource "terraform_data" "use" {
        provisioner "local-exec" { command = "echo \${join(" ", values(data.terraform_remote_state.late.outputs))}" }
      }`,
  });
  await repo.plan();
  const apply = await repo.apply();
  expect(apply).toSucceed();
  expect(apply.log).toContain('(sensitive value) vpc-0a1b2c3d');
  expect(repo.leaks('read-only-at-apply')).toEqual([]);
});
