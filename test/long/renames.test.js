import { expect, test } from '../support/fixture.js';

const data = (name, body) => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const call = (name, source, more = '') => `module "${name}" {\nsource = "./${source}"\n${more}\n}\n`;
const odd = '"a \\"b\\" $${c} <!-- é"';

const modules = {
  'inner/main.tf': data('cache', 'input = "cache"'),
  'pair/main.tf': `${data('named', 'input = "pair"')}${data('one', '')}${data('two', '')}
    moved {
      from = terraform_data.former
      to   = terraform_data.named
    }`,
  'outer/main.tf': 'module "core" {\nsource = "../keyed"\nname = "core"\n}',
  'switch/main.tf': `variable "on" {}\n${data('this', 'count = var.on\ninput = "switch"')}`,
  'keyed/main.tf': `variable "name" {}\n${data('this', 'input = var.name')}`,
};

const aliased = (name, alias, id) =>
  `resource "null_resource" "${name}" {\nprovider = null.${alias}\ntriggers = { id = "${id}" }\n}\n`;
const accounts = ['east', 'west'].map((alias) => `provider "null" {\nalias = "${alias}"\n}\n`).join('');

const before = [
  accounts,
  aliased('kept', 'east', 'kept'),
  aliased('here', 'east', 'copied'),
  data('db', 'input = "db"'),
  data('cache', 'input = "cache"'),
  data('user', `count = 2\ninput = ["ann", ${odd}][count.index]`),
  data('queue', 'for_each = toset(["in", "out"])\ninput = each.key'),
  data('single', 'input = "single"'),
  call('old', 'pair'),
  call('site', 'keyed', 'count = 1\nname = "eu"'),
  call('counted', 'keyed', 'name = "counted"'),
  call('my_module', 'keyed', 'name = "core"'),
  call('off', 'switch', 'on = 1'),
  data('extra', 'input = "extra"'),
  // The engine would refuse a block for each of these, or nothing tells which is meant.
  data('twin', 'input = "twin"'),
  data('stays', 'input = "stays"'),
  data('typo', 'input = "typo"'),
  data('grows', 'input = "first"'),
  data('joins', 'input = "second"'),
].join('');

const after = [
  'terraform {\nrequired_providers {\nrandom = { source = "hashicorp/random", version = ">= 3.0" }\n}\n}\n',
  accounts,
  aliased('renamed', 'east', 'kept'),
  aliased('there', 'west', 'copied'),
  data('database', 'input = "db"\nprovisioner "local-exec" { command = "./migrate.sh ${self.id}" }'),
  call('inner', 'inner'),
  data('user', `for_each = toset(["ann", ${odd}])\ninput = each.key`),
  data('topic', 'for_each = toset(["in", "out", "extra"])\ninput = each.key'),
  data('single', 'for_each = toset(["single"])\ninput = each.key'),
  call('new', 'pair'),
  call('site', 'keyed', 'for_each = toset(["eu"])\nname = each.key'),
  call('counted', 'keyed', 'for_each = toset(["counted"])\nname = each.key'),
  call('my_module', 'outer'),
  call('off', 'switch', 'on = 0'),
  call('on', 'switch', 'count = 1\non = 1'),
  data('left', 'input = "twin"'),
  data('right', 'input = "twin"'),
  data('stays', 'for_each = {}'),
  data('goes', 'input = "stays"'),
  data('fixed', 'input = "typo"'),
  'moved {\nfrom = terraform_data.tpyo\nto = terraform_data.fixed\n}\n',
  data('grows', 'count = 2\ninput = ["first", "second"][count.index]'),
].join('');

const blocksIn = (text) => [...new Set(text.match(/^moved \{\n.*\n.*\n\}$/gm))];

test.for(['terraform', 'tofu'])(
  '%s moves each object whose block is pasted',
  async (tool, { repo, github }) => {
    const engine = (...args) => repo.engine(args, { tool });
    repo.write({
      ...modules,
      '.gitignore': '.terraform*\ntfplan\n',
      'tfseal.yml': 'gate:\n  protect: [terraform_data.db]\n',
      'main.tf': repo.backend('app') + before,
    });
    repo.commit();
    await engine('init');
    await engine('apply', '-auto-approve');
    repo.switchTo('rename');
    repo.write({ 'main.tf': repo.backend('app') + after });
    repo.commit();
    const pr = repo.openPull();
    const plan = await repo.plan({ tool }, { pr });

    expect(plan).toRefuse('denied');
    expect(blocksIn(plan.report.error.remedy)).toEqual([
      'moved {\n  from = terraform_data.db\n  to   = terraform_data.database\n}',
    ]);
    const [{ body }] = github.commentsOn(pr.number);
    expect(body).toContain('runs local-exec when it is created: `"./migrate.sh ${self.id}"`');
    expect(body).toContain('**Provider** `hashicorp/random` is new, at `>= 3.0`.');
    const blocks = blocksIn(body);
    expect(blocks).toHaveLength(13);

    repo.write({ 'moved.tf': blocks.join('\n') });
    await engine('init');
    await engine('plan', '-out=tfplan');
    const changes = JSON.parse((await engine('show', '-json', 'tfplan')).stdout).resource_changes;
    const addresses = (action) =>
      changes.filter(({ change }) => change.actions.includes(action)).map(({ address }) => address);
    const moved = changes.filter((one) => one.previous_address && one.change.actions[0] === 'no-op');
    const offered = plan.report.units[0].concerns.filter((one) => one.moved).map(({ address }) => address);
    expect(offered).toHaveLength(16);
    expect(moved.map((one) => one.previous_address).sort()).toEqual(
      [...offered, 'terraform_data.grows'].sort(),
    );
    expect(addresses('delete')).toEqual([
      'null_resource.here',
      ...['joins', 'stays', 'twin', 'typo'].map((name) => `terraform_data.${name}`),
    ]);
  },
);
