import { nameOf } from '../base/paths.js';

/** What a version file says, as it is written: `1.9.1`, `1.9`, `latest-allowed`, or a constraint. */
export interface Pin {
  version: string;
  /** The file that says so. */
  source: string;
}

/** The text of a file by its path with forward slashes, or nothing if it is not there. */
export type ReadFile = (path: string) => string | undefined;

const toolVersions = '.tool-versions';

/** In the order in which mise prefers them. */
export const miseFiles = [
  ...['mise.local.toml', '.mise.local.toml', 'mise.toml', '.mise.toml'],
  ...['mise/config.toml', '.mise/config.toml', '.config/mise.toml', '.config/mise/config.toml'],
];

const managersName = (program: string) => (program === 'tofu' ? 'opentofu' : program);

const ownFilesOf = (program: string) => [
  `.${managersName(program)}-version`,
  ...(program === 'terraform' ? ['.tfswitchrc'] : []),
];

/** The files of tfenv, tofuenv, tenv, mise and asdf, as one directory's are preferred. */
export const versionFilesOf = (program: string) => [...ownFilesOf(program), ...miseFiles, toolVersions];

/** For each version manager, the variable that outranks its files, and those files. */
export function managersOf(program: string): [variable: string, files: string[]][] {
  const name = managersName(program).toUpperCase();
  const own = program === 'tofu' ? 'TOFUENV_TOFU_VERSION' : `TFENV_${name}_VERSION`;
  return [
    [own, [...ownFilesOf(program), toolVersions]],
    [`ASDF_${name}_VERSION`, [toolVersions]],
    [`MISE_${name}_VERSION`, [...miseFiles, toolVersions]],
  ];
}

/** The first file that names the program. `directories` are given nearest first. */
export function nearestPin(
  read: ReadFile,
  directories: readonly string[],
  program: string,
  files = versionFilesOf(program),
): Pin | undefined {
  for (const directory of directories) {
    for (const file of files) {
      const source = directory === '.' ? file : `${directory}/${file}`;
      const text = read(source);
      const version = text && versionIn(source, text, program);
      if (version) return { version, source };
    }
  }
  return undefined;
}

function versionIn(path: string, text: string, program: string): string | undefined {
  const lines = text.split('\n').map((line) => line.replace(/#.*/, '').trim());
  const names = [program, managersName(program)];
  if (path.endsWith('.toml')) return versionInMise(lines, names);
  if (nameOf(path) !== toolVersions) return lines.find(Boolean);
  return lines.map((line) => line.split(/\s+/)).find(([name = '']) => names.includes(name))?.[1];
}

/** A tool may be named with its backend, as `aqua:hashicorp/terraform`, and its version may be a list or a table. */
function versionInMise(lines: string[], names: string[]): string | undefined {
  const key = new RegExp(`^tools\\.([\\w-]+:([\\w-]+/)?)?(${names.join('|')})(\\.version)?$`);
  const bare = (text: string) => text.replace(/["'\s]/g, '');
  let table = '';
  for (const [index, line] of lines.entries()) {
    const header = /^\[+([^\]]+)\]+$/.exec(line)?.[1];
    if (header) table = `${bare(header)}.`;
    const [name = '', ...rest] = line.split('=');
    if (rest.length === 0 || !key.test(table + bare(name))) continue;
    const value = [rest.join('='), ...lines.slice(index + 1)].join(' ');
    const found = /^[\s[]*(?:\{[^}]*?\bversion\s*=\s*)?["'](?:prefix:)?([^"']+)["']/.exec(value)?.[1];
    if (found) return found;
  }
  return undefined;
}
