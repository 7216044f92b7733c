import { describe, expect, test, vi } from 'vitest';
import { toucher } from '../../src/select/touched.ts';
import { openCheckout } from '../../src/kinds/code/checkout.ts';
import { codeOf } from '../../src/kinds/code/trace.ts';
import { discover } from '../../src/select/discover.ts';
import { selectRequest } from '../../src/config/to-request.ts';
import { loadSettings } from '../../src/config/settings.ts';
import { runtime } from '../support/job.js';
import { backend, call, directory, namesOf, repository, resource } from './monorepo.js';

/** Traces once, and tells which units a change of one path selects, whether or not a file is there. */
async function traced(files) {
  const { root } = directory(files);
  const code = codeOf(await openCheckout(root, runtime()));
  const { found } = discover(code, selectRequest(await loadSettings(root, {})));
  return (path) => {
    const touchOf = toucher([path], code.boundaries, () => false);
    return found.filter((item) => touchOf(item).reasons.length > 0).map(({ unit }) => unit.name);
  };
}

async function expectReads(files, unit, read, unread) {
  const selectedBy = await traced(files);
  const selecting = [...read, ...unread].filter((path) => selectedBy(path).includes(unit));
  expect(selecting).toEqual(read);
}

describe('a path with an unknown part', () => {
  test.each([
    ['file("../conf/${var.x}.tfvars")', ['conf/a.tfvars', 'conf/a/b/.c.tfvars'], ['conf/a.tf', 'a.tfvars']],
    ['file("../conf/app-${var.x}")', ['conf/app-', 'conf/app-1/b'], ['conf/db-1']],
    ['file("../conf/${var.x}/v.json")', ['conf/v.json', 'conf/a/b/v.json'], ['conf/a/w.json']],
    ['file("../c (1)/${var.x}[0].txt")', ['c (1)/a[0].txt'], ['c (1)/a0.txt']],
    ['file("../conf/in/${var.x}/../../b")', ['conf/b', 'conf/in/a/b'], ['b']],
    ['file("${var.x}/policy.json")', ['policy.json', 'far/away/policy.json'], ['far/other.json']],
    ['file(var.x)', [], ['conf/a']],
    ['[for k, v in merge(var.x...) : file("../conf/${k}.json")]', ['conf/b.json'], ['conf/b.md']],
    [
      '[for v in merge({ a = "a" }, var.x) : "../conf/${v}.json"]',
      ['conf/a.json', 'conf/b.json'],
      ['conf/b.md'],
    ],
    [
      'file(merge({ p = "../conf/a" }, var.x ? { p = "../conf/b" } : {}).p)',
      ['conf/a', 'conf/b'],
      ['conf/c'],
    ],
    ['file("../conf/${merge({ p = "a" }, var.x).p}.json")', ['conf/a.json', 'conf/b.json'], ['conf/b.md']],
    ['file("../conf/${merge(var.x, { p = "a" }).p}.json")', ['conf/a.json'], ['conf/b.json']],
    ['file("../conf/${try({ p = "a" }[var.x], "b")}")', ['conf/a', 'conf/b'], ['conf/c']],
    [
      '[for f in fileset("../conf", "*/a.yml") : file("../conf/${dirname(f)}/b.json")]',
      ['conf/x/b.json'],
      ['conf/x/c.json'],
    ],
    ['file("${dirname("../conf/${var.x}.yml")}/b.json")', ['conf/b.json', 'conf/x/b.json'], ['conf/c.json']],
    ['fileset("../conf", "*.{yml,yaml}")', ['conf/a.yml', 'conf/b.yaml'], ['conf/a/b.yml', 'conf/a.md']],
    ['fileset("../conf", "**/*.json")', ['conf/a.json', 'conf/a/b.json'], ['conf/a.md']],
    ['fileset("../conf", "${var.x}/*.json")', ['conf/a/b/c.json'], ['conf/a/c.md']],
    ['[for f in fileset("../conf", "*.md") : file("../conf/${f}")]', ['conf/a.md'], ['conf/a.txt']],
    ['{ for k, v in { a = "b" } : k => file("../conf/${k}-${v}") }', ['conf/a-b'], ['conf/b-a']],
    ['"${path.module}/../fn/${var.x}/src"', ['fn/a/src/main.py'], ['fn/a/README.md']],
    ['"cat ../conf/*.sh ../lib/{a,b}.py"', ['conf/a.sh', 'lib/b.py'], ['conf/a.md']],
  ])('%s', (expression, read, unread) =>
    expectReads({ 'app/main.tf': backend('app') + resource(expression) }, 'app', read, unread),
  );

  test('the modules and templates that fit are followed, and so are links on the way', () =>
    expectReads(
      {
        'app/main.tf':
          backend('app') + call('../m/${var.x}/aws') + resource('templatefile("../t/${var.x}.tpl", {})'),
        'm/a/aws/main.tf': call('../../../shared'),
        'm/a/gcp/main.tf': call('../../../other'),
        't/a.tpl': '${file("../part.txt")}',
        't/linked': { link: '../far' },
        'far/b.tpl': '',
      },
      'app',
      ['m/b/aws/main.tf', 'shared/main.tf', 'part.txt', 'far/b.tpl'],
      ['m/a/gcp/main.tf', 'other/main.tf'],
    ));

  test('a module beside the var files selects only its readers, and evidence covers only those files', async () => {
    const unit = (name) => `include { path = "../../root.hcl" }\nterraform { source = "../../aws//${name}" }`;
    const repo = repository({
      'root.hcl': 'locals { file = "${get_repo_root()}/aws/${get_env("NO_SUCH_ENV")}.tfvars" }',
      'aws/east.tfvars': '',
      'aws/a/main.tf': '',
      'aws/b/main.tf': '',
      'live/a/terragrunt.hcl': unit('a'),
      'live/b/terragrunt.hcl': unit('b'),
    });
    expect(await repo.selectedBy({ 'aws/a/main.tf': '#' })).toEqual(['live/a']);
    expect(await repo.selectedBy({ 'aws/east.tfvars': null })).toEqual(['live/a', 'live/b']);
    const [{ reads, scope }] = (await repo.choose()).all;
    expect(reads).toEqual(['aws/a', 'aws/east.tfvars', 'live/a', 'root.hcl']);
    expect(scope.globs).toContain('aws/*.tfvars');
  });
});

describe('the code of a Terragrunt unit', () => {
  const from = (source) => `terraform { source = "${source}" }\n`;
  const overridden = 'merge({ name = "a" }, yamldecode(file("c.yml")))';
  test.each([
    [
      `locals { base = "\${get_repo_root()}/m" }\n${from('${local.base}//a')}`,
      {},
      ['m/a/main.tf'],
      ['m/b/main.tf'],
    ],
    [
      `locals { c = ${overridden} }\n${from('../m//${local.c.name}')}`,
      {},
      ['m/a/main.tf', 'm/b/main.tf'],
      ['x'],
    ],
    [from('../m//a'), { 'app/more.tf': call('../b') }, ['m/b/main.tf'], ['m/c/main.tf']],
    [
      `${from('../m//a')}generate "g" { contents = ${JSON.stringify(call('../b'))} }`,
      {},
      ['m/b/main.tf'],
      ['m/c/main.tf'],
    ],
    [
      `${from('..//m/a')}inputs = ${overridden}`,
      { 'm/a/main.tf': resource('file("../../conf/${var.name}.json")') },
      ['conf/a.json', 'conf/b.json'],
      ['conf/b.md'],
    ],
  ])('%s', (text, more, read, unread) =>
    expectReads(
      { 'app/terragrunt.hcl': text, 'm/a/main.tf': '', 'm/b/main.tf': '', ...more },
      'app',
      read,
      unread,
    ),
  );
});

describe('an expression of a Terragrunt file', () => {
  const app = 'live/app';
  const source = 'terraform { source = "git::https://example.com/m.git" }\n';
  const local = (expression) => `locals { a = ${expression} }`;
  const inTerraform = (block, ...lines) => `terraform {\n${block} "a" {\n${lines.join('\n')}\n}\n}`;

  test.each([
    ['terraform { source = "git::x?ref=${trimspace(file("release"))}" }', ['env/release'], ['release']],
    [local('sops_decrypt_file("../s.yml")'), ['live/s.yml'], ['s.yml']],
    [local('read_tfvars_file("../a.tfvars")'), ['live/a.tfvars'], ['a.tfvars']],
    [local('mark_as_read("../a")'), ['live/a'], ['a']],
    [
      local('mark_glob_as_read("../c/{*.yml,**/*.yml}")'),
      ['live/c/a.yml', 'live/c/a/b.yml'],
      ['live/c/a.md'],
    ],
    [local('mark_glob_as_read("${get_repo_root()}/c/**.yml")'), ['c/a.yml', 'c/a/b.yml'], ['c/a.md']],
    [local('[for f in ["a", "b"] : file(f)]'), ['env/a', 'env/b'], ['env/c']],
    [
      local('run_cmd("--terragrunt-quiet", "sh", "-c", "cat ../v.txt; git -C ../.. log")'),
      ['live/v.txt'],
      ['a'],
    ],
    [local('file(run_cmd("where"))'), ['anything'], []],
    [local('find_in_parent_folders("x.yml", "none") == "none"'), ['live/x.yml', 'x.yml'], ['env/x.yml']],
    [local('find_in_parent_folders("${run_cmd("a")}.yml")'), ['live/x.yml', 'x.yml'], ['x.md']],
    ['remote_state { config = { key = file("key") } }', ['env/key'], []],
    ['dependency "a" { mock_outputs = jsondecode(file("m.json")) }', ['env/m.json'], []],
    ['feature "f" { default = file("flag") }', ['env/flag'], []],
    [
      `feature "f" { default = "a" }\n${local('file("f/${feature.f.value}.txt")')}`,
      ['env/f/b.txt'],
      ['env/f/a'],
    ],
    [
      inTerraform('extra_arguments', 'optional_var_files = [format("%s/a", dirname(get_terragrunt_dir()))]'),
      ['live/a'],
      ['live/b'],
    ],
    [
      inTerraform('after_hook', 'working_dir = get_repo_root()', 'execute = ["sh", "bin/a.sh"]'),
      ['bin/a.sh'],
      ['bin/b.sh'],
    ],
  ])('in an included file: %s', (text, read, unread) =>
    expectReads(
      {
        'env/root.hcl': text,
        [`${app}/terragrunt.hcl`]: `include { path = "../../env/root.hcl" }\n${source}`,
      },
      app,
      read,
      unread,
    ),
  );

  test('in files that are read, also by a path with an unknown part, in values and in generated code', () =>
    expectReads(
      {
        [`${app}/terragrunt.hcl`]: `${source}locals {
          a = read_terragrunt_config("../../common/a.hcl")
          b = read_terragrunt_config("../../envs/\${run_cmd("env")}.hcl")
          c = values.c
        }
        generate "calls" { contents = "module \\"m\\" { source = \\"\${get_repo_root()}/m\\" }" }`,
        [`${app}/terragrunt.values.hcl`]: 'c = file("../c.txt")',
        'common/a.hcl': local('[sops_decrypt_file("s.yml"), run_cmd("./tag.sh"), file("f")]'),
        'envs/east.hcl': local('file("east.yml")'),
        'm/main.tf': call('../inner'),
      },
      app,
      ['common/s.yml', 'common/tag.sh', 'common/f', 'envs/east.yml', 'live/c.txt', 'inner/main.tf'],
      ['common/other', 'envs/west.yml'],
    ));

  test('a file or a directory that a search now finds first selects the unit', async () => {
    const repo = repository({
      [`${app}/terragrunt.hcl`]: `terraform { source = "\${find_in_parent_folders("modules")}/app" }
        inputs = { name = basename(dirname(find_in_parent_folders("marker"))) }`,
      marker: '',
      'modules/app/main.tf': '',
      'modules/db/main.tf': '',
    });
    expect(await repo.selectedBy({ 'live/marker': '' })).toEqual([app]);
    expect(await repo.selectedBy({ 'live/modules/db/main.tf': '' })).toEqual([app]);
    expect(await repo.selectedBy({ 'modules/db/main.tf': '#' })).toEqual([]);
  });

  test('what `get_env` and feature flags take is given from outside, unless it is a secret', async ({
    onTestFinished,
  }) => {
    onTestFinished(() => vi.unstubAllEnvs());
    const repo = directory({
      'a/terragrunt.hcl': `${source}inputs = { a = get_env("SIDE", "") == "east", b = get_env("A_TOKEN") }`,
      'b/terragrunt.hcl': `${source}feature "f" { default = 1 }\ninputs = { a = feature.f.value > 1 }`,
      'c/terragrunt.hcl': source,
    });
    const digests = async (env) => {
      for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
      return (await repo.choose()).all.map((unit) => ({ name: unit.name, digest: unit.given?.digest }));
    };
    let last = await digests({ SIDE: 'east' });
    for (const [env, moved] of [
      [{ SIDE: 'west' }, ['a']],
      [{ TG_FEATURE: 'f=2' }, ['b']],
      [{ A_TOKEN: 'new', UNUSED: '1' }, []],
    ]) {
      const now = await digests(env);
      expect(namesOf(now.filter(({ digest }, at) => digest !== last[at].digest))).toEqual(moved);
      last = now;
    }
  });
});
