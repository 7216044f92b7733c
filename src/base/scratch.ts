import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrorCode } from './system-error.js';

/** The 0700 directory that holds everything in clear. It goes on every exit that runs any code, unless it is handed over. */
export class Scratch {
  #root: string | undefined;
  #count = 0;
  #isHandedOver = false;

  constructor(readonly parent: string) {
    process.once('exit', () => this.remove());
  }

  path(name: string): string {
    this.#root ??= mkdtempSync(join(this.parent, 'tfseal-clear-'));
    this.#count += 1;
    return join(this.#root, `${this.#count}-${name}`);
  }

  directory(name: string): string {
    const path = this.path(name);
    mkdirSync(path, { mode: 0o700 });
    return path;
  }

  /** Whether a write fails for want of room. */
  isFull(): boolean {
    let probe: string | undefined;
    try {
      probe = this.path('probe');
      writeFileSync(probe, Buffer.alloc(256 * 1024));
      return false;
    } catch (error) {
      return hasErrorCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG');
    } finally {
      if (probe) rmSync(probe, { force: true });
    }
  }

  /** Leaves the directory to the process that is told the path of this note. That one has to remove it. */
  handOver(note: string): string {
    const path = this.path('hand-over.json');
    writeFileSync(path, note, { mode: 0o600 });
    this.#isHandedOver = true;
    return path;
  }

  remove(): void {
    if (!this.#root || this.#isHandedOver) return;
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
    this.#root = undefined;
  }
}
