import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { memo, once } from '../../base/memo.js';
import { childOf, lockFileName, nameOf } from '../../base/paths.js';
import { decodeText, readTextIfPresent, unlessMissing } from '../../base/text.js';
import { fileAt } from '../../base/walk.js';
import { short } from '../../base/wording.js';
import type { UnseenCode } from '../../changes/unseen.js';
import type { Job } from '../../config/job.js';
import { largestEngineFile } from '../../engine/encoding.js';
import { findGit, type Git } from '../../git/git.js';
import { unlessGitFailed } from '../../git/run.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { type Folder, isWanted, lockedIn, requiredIn, type Versions } from './versions.js';

export type Upgrades = (workspace: Pick<UnitWorkspace, 'unit' | 'source' | 'dir'>) => Promise<UnseenCode[]>;

/** Finds the providers and downloaded modules that a unit did not have at its base, or not in this version. */
export function upgradesSince(baseOf: (name: string) => string | undefined, job: Job): Upgrades {
  const repository = once(() => findGit(job.root, job));
  const folderAt = memo(async (base: string) => {
    const git = await repository();
    const commit = await git?.obtain(base);
    return git && commit ? committed(git, commit) : undefined;
  });
  const tracked = once(async () => (await repository())?.tracked());
  // What is generated, or lies in a submodule, is in no commit and would seem new in every plan.
  const onDisk = memo(async (directory: string) => {
    const [files, known] = [await filesIn(join(job.root, directory)), await tracked()];
    return new Map([...files].filter(([name]) => known?.has(childOf(directory, name))));
  });

  return async ({ unit, source, dir }) => {
    const base = baseOf(unit.name);
    if (base === undefined) return [];
    const parts = unit.wrapping ? [childOf(unit.path, 'terragrunt.hcl'), ...(unit.parts ?? [])] : [];
    const configs = parts.filter((path) => path.endsWith('.hcl'));
    const roots = [source, ...parts.filter((path) => !fileAt(join(job.root, path)))];
    const now = await requiredIn(onDisk, roots, configs);
    // A unit with mocks is initialised in a copy, so its own directory has only what is committed.
    const lock =
      (await readTextIfPresent(join(dir, lockFileName))) ?? (await onDisk(unit.path)).get(lockFileName);
    if (lock === undefined && now.modules.size + now.providers.size === 0) return [];

    const compare = async (folder: Folder) => {
      const before = await requiredIn(folder, roots, configs);
      const home = await folder(unit.path);
      const oldLock = home.get(lockFileName) ?? (await folder(source)).get(lockFileName);
      // `init` writes a lock file where none is committed. All in it would then seem new in every plan.
      const isNew = !before.hasCode && home.size === 0 && (await onDisk(unit.path)).size > 0;
      const isLocked = lock !== undefined && (oldLock !== undefined || isNew);
      const providers = isLocked
        ? changed('provider', await lockedIn(oldLock ?? '', lockFileName), await lockedIn(lock, lockFileName))
        : changed('provider', before.providers, now.providers);
      return [...providers, ...changed('module', before.modules, now.modules)];
    };
    const found = await folderAt(base)
      .then((folder) => folder && compare(folder))
      .catch(unlessGitFailed);
    const detail = 'could not be read, so new and upgraded providers and modules are not listed';
    return found ?? [{ kind: 'uncompared', name: short(base), detail }];
  };
}

function changed(kind: 'provider' | 'module', before: Versions, now: Versions): UnseenCode[] {
  const words = (versions: Set<string>) =>
    [...versions]
      .sort()
      .map((version) => (version ? `\`${version}\`` : 'any version'))
      .join(' and ');
  return [...now].flatMap(([name, versions]) => {
    const old = before.get(name);
    if (!old) return { kind, name, detail: `is new, at ${words(versions)}` };
    if (words(old) === words(versions)) return [];
    return { kind, name, detail: `changes from ${words(old)} to ${words(versions)}` };
  });
}

const committed = (git: Git, commit: string): Folder =>
  memo(async (directory: string) => {
    // No commit has what lies outside the repository.
    const entries = directory.startsWith('..') ? [] : await git.entriesAt(commit, `${directory}/`);
    const wanted = entries.filter(({ mode, file }) => mode !== '040000' && isWanted(nameOf(file)));
    const contents = await git.filesAt(
      commit,
      wanted.map(({ file }) => file),
    );
    const files = new Map<string, string>();
    for (const { mode, file } of wanted) {
      const text = decodeText(contents.get(file) ?? Buffer.alloc(0));
      const target = mode === '120000' && posix.join(directory, text);
      const linked = target && (await git.filesAt(commit, [target])).get(target);
      files.set(nameOf(file), linked ? decodeText(linked) : text);
    }
    return files;
  });

async function filesIn(directory: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const names = await readdir(directory).catch(unlessMissing);
  for (const name of names?.filter((one) => isWanted(one) && fileAt(join(directory, one))) ?? [])
    files.set(name, (await readTextIfPresent(join(directory, name), { limit: largestEngineFile })) ?? '');
  return files;
}
