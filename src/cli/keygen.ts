import { generateKeyPair } from '../seal/keys.js';
import { keyFileOf } from '../setup/key-file.js';
import { Subcommand } from './command.js';
import { writeNew } from './keys.js';
import { print } from './terminal.js';

export function keygenCommand(): Subcommand {
  const command = new Subcommand('keygen', 'Make an age key pair.', [
    'tfseal keygen --out ~/tfseal-production.key',
    'tfseal keygen | gh secret set TFSEAL_KEY --env production',
  ]).option('--out <file>', 'Write the private key to a new file that only you can read. Default: stdout.');

  return command.action(async () => {
    const pair = await generateKeyPair();
    const path = command.text('out');
    if (path) await writeNew(path, keyFileOf(pair));
    if (command.isSet('json'))
      print(JSON.stringify({ ok: true, recipient: pair.recipient, ...(path ? { path } : pair) }));
    else if (path) print(pair.recipient);
    else print(keyFileOf(pair));
    if (!path && !command.isSet('json') && !process.stdout.isTTY)
      print(`Public key: ${pair.recipient}`, process.stderr);
  });
}
