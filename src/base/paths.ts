import { isAbsolute, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';

/** The path as the seal and git spell it, or nothing if it lies outside the root. */
export function relativeTo(root: string, path: string): string | undefined {
  const inside = relative(root, resolve(root, path));
  if (inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside)) return undefined;
  return inside === '' ? '.' : inside.split(sep).join('/');
}

export function isUnder(directory: string, path: string): boolean {
  return directory === '.' || path === directory || path.startsWith(`${directory}/`);
}

export const isCodeFile = (name: string) => /\.(tf|tofu)(\.json)?$/.test(name);

/** Whether an engine loads a file among the `names` of a module. OpenTofu takes `a.tofu` in place of `a.tf`. */
export function isLoadedCode(name: string, names: readonly string[], readsTofu: boolean): boolean {
  if (!isCodeFile(name) || name.startsWith('.')) return false;
  if (/\.tofu(\.json)?$/.test(name)) return readsTofu;
  return !(readsTofu && names.includes(name.replace(/\.tf(\.json)?$/, '.tofu$1')));
}

export const childOf = (directory: string, name: string) =>
  directory === '.' ? name : `${directory}/${name}`;
export const parentOf = (path: string) => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.');
export const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** The directories above a path, nearest first, up to and including the root. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let at = path; at !== '.';) ancestors.push((at = parentOf(at)));
  return ancestors;
}

export const isGlob = (text: string) => /^!|[*?[{(\\]/.test(text);

/** A name matches itself, even if it holds characters that a glob would read. */
export function matcherOf(globs: readonly string[]): (name: string) => boolean {
  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const included = globs.filter((glob) => !glob.startsWith('!'));
  if (globs.length === 0) return () => false;
  if (!globs.some(isGlob)) return (name) => globs.includes(name);
  const matches = picomatch(included.length > 0 ? included : '**', { dot: true, ignore: excluded });
  // To a glob, the root unit's `.` is no name at all.
  const coversRoot =
    (included.length === 0 || included.some((glob) => glob === '*' || glob === '**')) &&
    !excluded.includes('.');
  return (name) => included.includes(name) || matches(name) || (name === '.' && coversRoot);
}

export const workDirectoryPrefix = '.tfseal-';

export const isAutoVarFile = (name: string) => /\.auto\.tfvars(\.json)?$/.test(name);

export const isModuleVarFile = (name: string) =>
  /^terraform\.tfvars(\.json)?$/.test(name) || isAutoVarFile(name);

export const lockFileName = '.terraform.lock.hcl';

/** The `units` input, which means the same to a plan and to its apply: globs on a unit's name or its path. */
export function unitFilterOf(globs: readonly string[]): (unit: { name: string; path: string }) => boolean {
  const matches = matcherOf(globs);
  const isLeftOut = matcherOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return ({ name, path }) =>
    globs.length === 0 || ([name, path].some(matches) && ![name, path].some(isLeftOut));
}

export const escapeGlob = (path: string) => path.replace(/[()[\]{}*?!+@|]/g, '\\$&');
