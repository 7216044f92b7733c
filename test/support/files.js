import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes files as a step of a job would, unknown to git. Text that starts with `#!` is executable. */
export function put(directory, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

/** A resource whose provisioner runs a command. */
export const running = (name, command, more = '') => `
resource "terraform_data" "${name}" {
  ${more}
  provisioner "local-exec" {
    command = "${command}"
  }
}`;
