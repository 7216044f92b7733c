import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ancestorsOf } from '../../base/paths.js';
import type { Scratch } from '../../base/scratch.js';
import { cleanPath } from '../../config/values.js';
import type { EngineSetup } from '../../engine/engine.js';
import type { AccountsUnit, Assembly } from '../unit.js';
import { UnitWorkspace } from '../workspace.js';
import { assemble } from './assemble.js';

/** The work directories that each job has built. A second copy would undo what `init` did to the lock file. */
const assembled = new WeakMap<Scratch, Set<string>>();

/** The engine runs in a work directory, into which the module and the shared files are copied. */
export class AccountsWorkspace extends UnitWorkspace<AccountsUnit> {
  constructor(
    setup: EngineSetup<AccountsUnit>,
    private readonly assembly: Assembly,
  ) {
    super({ ...setup, home: assembly.directory });
    const { root, scratch } = this.job;
    const built = assembled.get(scratch) ?? new Set();
    if (!built.has(this.home)) assemble(root, assembly, setup.failureCode);
    assembled.set(scratch, built.add(this.home));
  }

  /** A module that a ref yields has no directory of its own. */
  override get source(): string {
    return this.assembly.source;
  }

  override get codeDirectory(): string {
    return this.source;
  }

  override placeOf(directory: string): string {
    return [this.source, ...ancestorsOf(this.unit.path)].includes(directory)
      ? this.home
      : super.placeOf(directory);
  }

  /** It counts from the unit, as the user knows no work directory. A var file may also be one of the source's. */
  protected override pathOfFlag(path: string): string {
    const own = resolve(this.job.root, this.unit.path, path);
    return /\.tfvars(\.json)?$/.test(path) && !existsSync(own) ? path : own;
  }

  /** The bare name would find the source's file, and with it the source's state. */
  protected override missingFile(name: string): string {
    return resolve(this.job.root, this.unit.path, cleanPath(name));
  }
}
