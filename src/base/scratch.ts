import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** The 0700 directory that holds everything in clear. It goes on every exit that runs any code. */
export class Scratch {
  #root: string | undefined;
  #count = 0;

  constructor(private readonly parent: string) {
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

  remove(): void {
    if (this.#root) rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}
