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

const lookOf = (info?: fs.Stats) => (info ? `${info.ino} ${info.ctimeMs}` : 'nothing');

/** Puts the files of a plan into the checkout, and afterwards puts back the ones that were there. */
export class Restorer {
  /** What was last put at each path, and how it looked then. A file that was set aside left nothing. */
  readonly #placed = new Map<string, { content?: string; look: string }>();
  /** The place on the shelf of what was at a path. */
  readonly #shelved = new Map<string, string>();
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
    // A command may be meant to read what an earlier unit or a hook has written there.
    const mayBeRewritten = new Set(record.evidence?.ofCommands);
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
      const [present, last] = [lookAt(target), this.#placed.get(target)];
      if (last?.content === content && (last.look === lookOf(present) || mayBeRewritten.has(sealed))) return;
      if (basename(target).toLowerCase() === '.git') throw outside(path);
      prepare(dirname(target));
      await put(target, present);
      this.#placed.set(target, { content, look: lookOf(lookAt(target)) });
      count += 1;
    };
    for (const [sealed, { sha256, mode }] of Object.entries(record.files)) {
      await place(sealed, `${sha256} ${mode}`, async (target, present) => {
        if (present?.isFile() && (present.mode & 0o777) === mode && (await sha256OfFile(target)) === sha256)
          return;
        if (present) this.#clear(target);
        writer()(sealed, target);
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
      this.#placed.set(target, { look: lookOf() });
    }
  }

  /** What the apply itself has written at a path stays, as it would have replaced the original too. */
  putBack(): void {
    for (const [target, aside] of this.#shelved)
      if (lookAt(target)?.isFile() && !this.#isAsPlaced(target)) fs.rmSync(aside, { recursive: true });
    this.#shelved.clear();
    if (this.#shelf !== undefined) putBack(this.#shelf, this.root);
    this.#shelf = undefined;
  }

  #clear(target: string): void {
    const path = relativeTo(
      fs.realpathSync(this.root),
      join(fs.realpathSync(dirname(target)), basename(target)),
    );
    // The planned lock file stays afterwards, to match `.terraform`.
    if (path && !this.#isAsPlaced(target) && basename(target) !== lockFileName) {
      const aside = join((this.#shelf ??= newShelf(this.root)), path);
      fs.rmSync(aside, { recursive: true, force: true });
      move(target, aside);
      this.#shelved.set(target, aside);
    } else {
      fs.rmSync(target, { recursive: true });
    }
  }

  #isAsPlaced(target: string): boolean {
    return this.#placed.get(target)?.look === lookOf(lookAt(target));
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
