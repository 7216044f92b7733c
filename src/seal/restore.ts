import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { breathe } from '../base/chunks.js';
import { sha256OfFile } from '../base/digest.js';
import { linkLike } from '../base/link.js';
import { memo, once } from '../base/memo.js';
import { lockFileName, relativeTo } from '../base/paths.js';
import { wrongContext } from '../base/refusal.js';
import type { Unpacked } from './pack.js';
import { move, newShelf, putBack } from './shelf.js';
import { sealedFilesIn } from './unpack.js';

/** Longer than a tick of the clock that dates a file, so that any later write gives it another date. */
const tickMs = 20;

const lookAt = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false });

/** Puts the files of a plan into the checkout, and afterwards puts back the ones that were there. */
export class Restorer {
  /** What was last put at each path, and how it looked then. It is empty for a file that was set aside. */
  readonly #placed = new Map<string, string>();
  #shelf?: string;

  constructor(private readonly root: string) {}

  /**
   * `placeOf` gives the path here of each file, or nothing for one that has to wait. Only the kind's own `copy` of
   * the code may lie outside the checkout. A file that has not been touched since the last call is not read again.
   */
  async restore(
    { directory, record }: Unpacked,
    placeOf: (sealed: string) => string | undefined,
    copy?: string,
  ) {
    const prepare = memo((parent: string) => {
      this.#assertInside(parent, copy);
      fs.mkdirSync(parent, { recursive: true });
    });
    const writer = once(() => sealedFilesIn(directory));
    let count = 0;
    const place = async (
      sealed: string,
      content: string,
      put: (target: string, present?: fs.Stats) => unknown,
    ) => {
      const path = placeOf(sealed);
      if (path === undefined) return;
      await breathe();
      const target = resolve(this.root, path);
      const stamp = (info?: fs.Stats) => `${content} ${info?.ino ?? ''} ${info?.ctimeMs ?? ''}`;
      const present = lookAt(target);
      if (this.#placed.get(target) === stamp(present)) return;
      if (basename(target).toLowerCase() === '.git') throw outside(path);
      prepare(dirname(target));
      await put(target, present);
      this.#placed.set(target, stamp(lookAt(target)));
      count += 1;
    };
    for (const [sealed, { sha256, mode }] of Object.entries(record.files)) {
      await place(sealed, `${sha256} ${mode}`, async (target, present) => {
        if (!present?.isFile() || (await sha256OfFile(target)) !== sha256) {
          if (present) this.#clear(target);
          writer()(sealed, target);
        }
        fs.chmodSync(target, mode & 0o777);
      });
    }
    for (const [sealed, leadsTo] of Object.entries(record.evidence?.links ?? {})) {
      await place(sealed, leadsTo, (target, present) => {
        if (present?.isSymbolicLink() && fs.readlinkSync(target) === leadsTo) return;
        if (present) this.#clear(target);
        linkLike(resolve(dirname(target), leadsTo), leadsTo, target);
      });
    }
    if (count > 0) await sleep(tickMs);
  }

  /** Takes files that the plan did not have out of its way. Their paths are absolute. */
  setAside(paths: string[], copy?: string): void {
    for (const target of paths) {
      if (this.#placed.has(target)) continue;
      this.#assertInside(dirname(target), copy);
      this.#clear(target);
      this.#placed.set(target, '');
    }
  }

  putBack(): void {
    if (this.#shelf !== undefined) putBack(this.#shelf, this.root);
    this.#shelf = undefined;
  }

  #clear(target: string): void {
    const path = relativeTo(
      fs.realpathSync(this.root),
      join(fs.realpathSync(dirname(target)), basename(target)),
    );
    // The planned lock file stays afterwards, to match `.terraform`.
    if (!path || this.#placed.has(target) || basename(target) === lockFileName)
      fs.rmSync(target, { recursive: true });
    else move(target, join((this.#shelf ??= newShelf(this.root)), path));
  }

  #assertInside(directory: string, copy = '.'): void {
    let present = directory;
    while (!fs.existsSync(present)) present = dirname(present);
    const real = join(fs.realpathSync(present), directory.slice(present.length));
    const paths = [this.root, resolve(this.root, copy)].map((top) => relativeTo(fs.realpathSync(top), real));
    if (!paths.some((path) => path && !path.toLowerCase().split('/').includes('.git')))
      throw outside(`in ${relativeTo(this.root, directory) ?? directory}`);
  }
}

const outside = (file: string) =>
  wrongContext(
    `The sealed file ${file} would be restored outside the checkout's own files.`,
    'Remove the link that leads out of the checkout, then plan again.',
  );
