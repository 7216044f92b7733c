import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import fc from 'fast-check';
import { put, running } from '../support/files.js';
import { expect, test } from '../support/fixture.js';

const later = '${terraform_data.later.id == "" ? "" : ""}';
const writes = (out, name, attribute, more = '') => `resource "local_file" "${name}" {
  filename = "${out}"
  ${attribute}
  ${more}
}`;

/** The ways in which a unit gets the bytes of a file, at `path` from its directory, into the world at `out`. */
const ways = {
  'file() beside an unknown value': (name, path, out) =>
    writes(out, name, `content = "${later}\${file("${path}")}"`),
  'file() through a variable and a local': (name, path, out) => `
    variable "${name}" { default = { files = ["${path}"] } }
    locals { ${name} = "\${path.module}/\${var.${name}.files[0]}" }
    ${writes(out, name, `content = file(local.${name})`)}`,
  templatefile: (name, path, out) => writes(out, name, `content = "${later}\${templatefile("${path}", {})}"`),
  fileset: (name, path, out) =>
    writes(
      `${out}\${each.key}`,
      name,
      `content = "${later}\${file("${posix.dirname(path)}/\${each.value}")}"`,
      `for_each = fileset("${posix.dirname(path)}", "*")`,
    ),
  'a path that is computed': (name, path, out) =>
    writes(out, name, `content = "${later}\${file(join("", [for part in ["${path}"] : part]))}"`),
  'a source': (name, path, out) => writes(out, name, `source = "${path}"`),
  'an argument of a module': (name, path, out) => `module "${name}" {
    source = "../modules/copy"
    from   = "${path}"
    to     = "${out}${later}"
  }`,
  'a command': (name, path, out) => running(name, `cat ${path} > ${out}`),
  'a command that changes its directory': (name, path, out) =>
    running(name, `cd .. && cat $(echo fileb://${posix.join('app', path)} | cut -c9-) > ${out}`),
  'a directory in a command': (name, path, out) =>
    running(name, `cd ${posix.dirname(path)} && cat * > ${out}`),
};

const reads = fc.tuple(
  ...Object.keys(ways).map((way) =>
    fc.record({
      way: fc.constant(way),
      directory: fc.constantFrom('app', 'build', 'deep/er'),
      text: fc.stringMatching(/^[a-z]{8,40}$/),
      at: fc.nat(),
    }),
  ),
);

test.for([
  ['terraform', 1],
  ['tofu', 2],
])(
  '%s applies the planned bytes or nothing, whichever byte changes (seed %i)',
  { timeout: 600_000 },
  async ([tool, seed], { repo }) => {
    const files = fc
      .sample(reads, { seed: Number(process.env.SEED ?? 0) * 2 + seed, numRuns: 1 })[0]
      .map((read, index) => {
        const [name, path] = [`r${index}`, `${read.directory}/d${index}/file`];
        // Between them, the two engines have each way with a tracked file and with an untracked one.
        const isTracked = index % 2 === seed % 2;
        return {
          ...read,
          name,
          isTracked,
          path,
          code: ways[read.way](name, posix.relative('app', path), `${repo.world}/${name}`),
        };
      });
    const texts = (isTracked) =>
      Object.fromEntries(
        files.filter((file) => file.isTracked === isTracked).map(({ path, text }) => [path, text]),
      );
    repo.write({
      ...texts(true),
      'app/main.tf': [
        repo.backend('app'),
        'resource "terraform_data" "later" {}',
        ...files.map(({ code }) => code),
      ].join('\n'),
      'modules/copy/main.tf': `variable "from" {}\nvariable "to" {}\n${writes('${var.to}', 'this', 'content = file(var.from)')}`,
    });
    const build = (dir) => put(dir, texts(false));
    expect(await repo.plan({ tool, 'working-directory': 'app' }, { prepare: build })).toSucceed();

    const deployed = () => readdirSync(repo.world).map((name) => repo.read(name));
    for (const { way, path, at, isTracked } of files) {
      const prepare = (dir) => {
        build(dir);
        const bytes = readFileSync(join(dir, path));
        bytes[at % bytes.length] ^= 0x20;
        writeFileSync(join(dir, path), bytes);
        if (!isTracked) put(dir, { [`${path}-of-the-apply-job`]: 'unplanned' });
      };
      const apply = await repo.apply({ record: false }, { prepare });
      if (isTracked) expect.soft(apply, way).toRefuse('wrong-context');
      else expect.soft(apply, way).toSucceed();
      expect
        .soft(deployed(), way)
        .toEqual(
          isTracked ? [] : files.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ text }) => text),
        );
      repo.states.clear();
      for (const name of readdirSync(repo.world)) rmSync(join(repo.world, name));
    }
  },
);
