import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tools } from '../../scripts/setup/layout.js';

/** A directory for `path`, whose `terraform` runs `script` and then the real one. That is `$real` in the script. */
export function wrappedEngine(repo, script) {
  const directory = repo.newDirectory('bin');
  const text = `#!/bin/sh\nreal=${tools.bin}/terraform\n${script}\nexec $real "$@"\n`;
  writeFileSync(join(directory, 'terraform'), text, { mode: 0o755 });
  return directory;
}

export const password = 'resource "random_password" "db" {\n  length = 24\n  special = false\n}\n';

export const passwordIn = (state) =>
  state.resources.find(({ type }) => type === 'random_password').instances[0].attributes.result;

// The engine withholds the output of a provisioner that it knows to be given a secret.
export const printPassword = 'echo generated ${nonsensitive(random_password.db.result)}';

/** The withheld text of the jobs so far, opened as their reports say. */
export async function withheldText(repo, key = repo.key) {
  const { github } = repo;
  const texts = [];
  for (const artifact of github.artifacts.filter(({ name }) => name.startsWith('tfseal-withheld-'))) {
    for (const [name, bytes] of Object.entries(github.filesOf(artifact))) {
      const path = join(repo.newDirectory('download'), name);
      writeFileSync(path, bytes);
      await repo.cli(['decrypt', path], { env: { TFSEAL_KEY: key } });
      texts.push(readFileSync(path.replace(/\.age$/, ''), 'utf8'));
    }
  }
  return texts.join('\n');
}
