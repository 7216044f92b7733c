import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '../base/process.js';
import { decodeText, isMissing } from '../base/text.js';
import { fileAt } from '../base/walk.js';
import { managersOf, nearestPin, versionFilesOf } from './version-files.js';

const read = (path: string) => (fileAt(path) ? decodeText(readFileSync(path)) : undefined);

/** An absolute path and the directories above it, where a version manager looks for its files. */
export const upFrom = (directory: string): string[] =>
  dirname(directory) === directory ? [directory] : [directory, ...upFrom(dirname(directory))];

/**
 * The variables that make a version manager choose in `dir` what it would choose by `own`, the unit's directories.
 * In a copy of the code it would find other version files, or none.
 */
export function steering(program: string, own: string[], dir: string, env: Environment): Environment {
  if (own[0] === dir) return {};
  return Object.fromEntries(
    managersOf(program).flatMap(([variable, files]) => {
      const wanted = env[variable] ? undefined : nearestPin(read, own, program, files)?.version;
      const isSteered = wanted && wanted !== nearestPin(read, upFrom(dir), program, files)?.version;
      return isSteered ? [[variable, wanted]] : [];
    }),
  );
}

const managerSetting = /^(PATH$|(TFENV|TOFUENV|TGENV|TENV|ASDF|MISE|AQUA)_|TG_(DEFAULT_)?VERSION$)/;

/** All by which a version manager chooses. Two places for which this is the same start the same version. */
export function choiceAt(program: string, dir: string, env: Environment): string {
  const directories = upFrom(dir);
  const pins = versionFilesOf(program).map((file) => nearestPin(read, directories, program, [file])?.version);
  const nearest = nearestPin(read, directories, program)?.version;
  const settings = Object.entries(env).filter(([name, value]) => value && managerSetting.test(name));
  // Short of an exact version, tenv and tfenv go by the constraints in the code.
  const constraints = /^v?\d+\.\d+\.\d/.test(nearest ?? '') ? [] : constraintLinesIn(dir);
  return JSON.stringify([nearest, pins, settings.sort(), constraints]);
}

function constraintLinesIn(dir: string): string[] {
  try {
    const texts = readdirSync(dir)
      .filter((name) => /\.(tf|tofu|hcl)(\.json)?$/.test(name) && !name.startsWith('.'))
      .map((name) => read(join(dir, name)));
    return texts.flatMap((text) => text?.match(/(required_version|_version_constraint)\b.*/g) ?? []);
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}
