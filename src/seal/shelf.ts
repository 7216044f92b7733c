import { mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../base/text.js';

/** Puts back the files of a checkout that the `Restorer` of another process displaced, and had to leave so. */
export async function putBackShelved(root: string): Promise<void> {
  const home = join(root, '.tfseal');
  const names = (await readdir(home).catch(unlessMissing)) ?? [];
  for (const shelf of names.filter((name) => name.startsWith('displaced-')).map((name) => join(home, name))) {
    await moveAll(shelf, root);
    await rm(shelf, { recursive: true });
    if (names.length === 1) await rmdir(home);
  }
}

async function moveAll(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [aside, target] = [join(from, entry.name), join(to, entry.name)];
    await (entry.isDirectory() ? moveAll(aside, target) : rename(aside, target));
  }
}
