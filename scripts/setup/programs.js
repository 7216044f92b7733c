import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, install, SetupError } from './commands.js';
import { home, tools } from './layout.js';
import { link } from './link.js';
import { environments } from './pins.js';

const stampOf = (name) => join(home, name, '.pins');
const pinsOf = (name) => environments[name].packages.join(' ');
const isInstalled = (name) =>
  existsSync(stampOf(name)) && readFileSync(stampOf(name), 'utf8') === pinsOf(name);

/** Fills `.tools/bin` with links to the programs of these environments. */
export function installPrograms(names) {
  mkdirSync(tools.bin, { recursive: true });
  const manager = ['micromamba', 'mamba', 'conda'].map(findOnPath).find(Boolean);
  const absent = names.filter((name) => !isInstalled(name));
  if (manager) absent.forEach((name) => createEnvironment(manager, name));
  else takeFromPath(absent);

  for (const name of names.filter(isInstalled)) {
    for (const command of environments[name].commands) {
      link(join(home, name, 'bin', command), join(tools.bin, command));
    }
  }
}

function createEnvironment(manager, name) {
  const prefix = join(home, name);
  console.error(`Installing ${pinsOf(name)}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  install(manager, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    ...channel,
    ...environments[name].packages,
  ]);
  writeFileSync(stampOf(name), pinsOf(name));
}

function takeFromPath(names) {
  const commands = names.flatMap((name) => environments[name].commands);
  const missing = commands.filter((command) => !findOnPath(command));
  const node = commands.includes('node') && findOnPath('node');
  if (node) {
    const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();
    if (parseInt(version.slice(1)) < 24) missing.push(`node 24 or later (PATH has ${version})`);
  }
  const offPath = names.filter((name) => environments[name].variable);
  const binaryOf = (name) => process.env[environments[name].variable] ?? '';
  for (const name of offPath.filter((name) => !existsSync(binaryOf(name)))) {
    missing.push(`${environments[name].variable}, set to the absolute path of ${pinsOf(name)}`);
  }
  if (missing.length > 0) {
    throw new SetupError(
      `These are missing:\n${missing.map((item) => `  - ${item}\n`).join('')}` +
        'Provide them, or install micromamba, mamba or conda and the pinned versions are fetched for you.',
    );
  }
  for (const command of commands) link(findOnPath(command), join(tools.bin, command));
  for (const name of offPath) {
    link(binaryOf(name), join(home, name, 'bin', environments[name].program ?? 'terraform'));
  }
}
