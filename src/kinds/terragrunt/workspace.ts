import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { relativeTo } from '../../base/paths.js';
import type { Environment, Finished } from '../../base/process.js';
import { labelOf } from '../../base/wording.js';
import { engineCommands, joinValues, withoutUpgrade, withRole } from '../../config/engine-flags.js';
import { flagsFor, withoutArguments } from '../../config/engine-settings.js';
import { earlyVariables, withFlags } from '../../engine/early-variables.js';
import type { RunOptions } from '../../engine/engine.js';
import { notRereadable } from '../../engine/failure.js';
import { type InitOptions, reconfiguring } from '../../engine/init.js';
import type { Modules } from '../../engine/modules.js';
import type { Outputs } from '../../engine/outputs.js';
import type { Workspace } from '../../engine/workspace.js';
import { hclReader } from '../../hcl/parse.js';
import { settingsOf } from '../inherited.js';
import type { Link, TerragruntUnit } from '../unit.js';
import { type Revealed, UnitWorkspace } from '../workspace.js';
import { copyAround, hashOf, isDownloaded, isTerragruntsOwn } from './cache.js';
import { type Started, withConfigFlags } from './call-flags.js';
import { configPathsIn } from './config-paths.js';
import { filesOf } from './config-texts.js';
import { dependencyHashes, hasReadAll, movedOutputs } from './dependency-outputs.js';
import { fetchedBlocks } from './fetched-blocks.js';
import { isConfigName, terragruntFiles } from './files.js';
import { hiddenDependencies } from './hidden-dependencies.js';
import type { Call } from './relay.js';
import { Terragrunt } from './runner.js';

/** Terragrunt copies the code, generates files and gives inputs. The engine then runs in that copy. */
export class TerragruntWorkspace extends UnitWorkspace<TerragruntUnit> {
  override readonly isFed = true;
  readonly terragrunt: Terragrunt = new Terragrunt(this.binary, this.job, this.unit, (call) =>
    this.#argumentsOf(call),
  );

  override get dir(): string {
    const { root } = this.job;
    const cwd = this.terragrunt.own?.cwd;
    return cwd ? resolve(root, relativeTo(realpathSync(root), cwd) ?? cwd) : this.home;
  }

  /** After `init`, this includes Terragrunt's inputs, and the role that it assumed. */
  override get env(): Environment {
    return this.terragrunt.own?.env ?? this.unitEnv;
  }

  override get copy() {
    const around = copyAround(this.dir);
    if (!around) return undefined;
    const path = relativeTo(this.job.root, around.directory) ?? around.directory;
    return { path, isOwn: isTerragruntsOwn };
  }

  override run(args: string[], options: RunOptions = {}): Promise<Finished> {
    const verb = engineCommands.find((name) => name === args[0]);
    if (!verb) return super.run(args, options);
    const complete = async (call: Started) => {
      const all = withConfigFlags(verb, call, this.unitEnv);
      if (verb === 'plan')
        this.addedMode = withRole(joinValues(all), 'apply', 'decided').filter((flag) => !args.includes(flag));
      return { args: await this.completed(all), env: withoutArguments(call.env) };
    };
    const command = { ...options, args, cwd: this.home, env: this.unitEnv };
    return this.terragrunt.run(command, options.env ?? {}, complete);
  }

  /**
   * An `init` that Terragrunt adds for the unit must set up the same backend and modules as tfseal's. A dependency
   * gets only the variables that the environment would give it, as the unit's own may choose another state there.
   */
  async #argumentsOf({ args, cwd }: Call): Promise<string[]> {
    const [verb] = args;
    if (verb === 'init' && cwd === this.terragrunt.own?.cwd) {
      const all = [...args, ...withoutUpgrade(reconfiguring(this.initFlags))];
      return withFlags(all, await this.earlyVariables(all));
    }
    if (verb !== 'init' && verb !== 'output') return args;
    const settings = settingsOf(this.unit);
    const given = verb === 'init' ? flagsFor(settings, verb) : (settings.all?.flags ?? []);
    const flags = withRole(given, 'init', 'variable');
    if (flags.length === 0) return args;
    const reader = { dir: cwd, release: await this.release(), flags };
    return withFlags(args, await earlyVariables(args, reader));
  }

  override init(options: InitOptions): Promise<void> {
    this.terragrunt.keepsProviders = options.lockfile === 'readonly';
    return super.init(options);
  }

  /** Asking runs the hooks before a plan once more, so only a config that adds arguments is asked. */
  override async addedToPlan(): Promise<{ env: Environment; args: string[] }> {
    const { log, texts } = this.terragrunt.observation ?? {};
    const own = terragruntFiles.map((name) => join(realpathSync(this.home), name));
    const files = [...own, ...(log?.includes ?? []), ...(log?.readers.flatMap(filesOf) ?? [])];
    const adds = files.some((file) => texts?.of(file).some((text) => text.includes('extra_arguments')));
    return (adds ? await this.terragrunt.callFor('plan') : undefined) ?? super.addedToPlan();
  }

  /** The modules inside the copy are no inputs. Their originals are among the unit's `reads`. */
  override async modules(): Promise<Modules> {
    const { downloaded } = await super.modules();
    const directory = this.copy && resolve(this.job.root, this.copy.path);
    // Terragrunt also copies in the unit's own directory.
    const isAdded = (name: string, file: string) =>
      isTerragruntsOwn(name) ||
      (dirname(file) === this.dir &&
        lstatSync(join(this.home, name), { throwIfNoEntry: false })?.isFile() === true);
    if (directory && isDownloaded(directory)) downloaded.set('the Terragrunt source', { directory, isAdded });
    return { local: [], downloaded };
  }

  /** Its directory and all that it rewrites are taken in one step, so the commands need not take them again. */
  override outputsForReader(): Promise<Outputs> {
    const { unit, job } = this;
    const holder = new TerragruntWorkspace({ ...this.setup, unit: { ...unit, rewrites: [] } });
    const uses = [unit.path, ...(unit.rewrites ?? [])].map((path) => resolve(job.root, path));
    return job.locks.hold({ uses }, async () => {
      await holder.init({});
      return holder.outputs();
    });
  }

  override fedOutputs(): Map<string, Outputs[]> {
    const readings = [...this.terragrunt.readings.dependencies];
    return new Map(readings.map(([directory, all]) => [directory, all.map(({ outputs }) => outputs)]));
  }

  override feedFrom(answer: (directory: string, real: Outputs) => string): void {
    this.terragrunt.readings.substitute = answer;
  }

  override hashFedOutputs(links: readonly Link[], pathOf?: (name: string) => string) {
    return dependencyHashes(this.terragrunt.readings.dependencies, links, pathOf);
  }

  override readonly movedOutputs: Workspace['movedOutputs'] = async (planned, reread) => {
    const { dependencies } = this.terragrunt.readings;
    const moved = movedOutputs(dependencies, planned);
    if (reread === 'never' || (reread === 'if-moved' && moved.length === 0)) return moved;
    dependencies.clear();
    let detail: string | undefined;
    for (const verb of ['plan', 'init'] as const) {
      const result = await this.terragrunt.readDependencies(verb);
      this.job.cancellation.assertRunning();
      // Its exit says little, as a hook may fail for want of a plan file.
      if (hasReadAll(dependencies, planned)) return movedOutputs(dependencies, planned);
      detail ||= result?.stderr;
    }
    throw notRereadable(`The dependencies of ${labelOf(this.unit.name)}`, detail);
  };

  /** Links the unit to every dependency that Terragrunt asked for. */
  override async revealedLinks(namesAt: (directory: string) => string[], failed: boolean): Promise<Revealed> {
    const { unit, terragrunt } = this;
    const fed = this.fedOutputs();
    fed.delete(unit.path);
    const strayed = [...fed.keys()].some((directory) => !unit.visits?.includes(directory));
    if (!terragrunt.observation) return { links: [], strayed };

    const { log, texts, read } = terragrunt.observation;
    const [root, home] = [realpathSync(this.job.root), realpathSync(this.home)];
    const directoryOf = (path: string) => this.#upstreamAt(path, root);
    const logged = [unit.path, ...log.targets.map(directoryOf)];
    const own = terragruntFiles.map((name) => join(home, name));
    const isGivenWhole = Object.values(this.env).some((value) => value?.includes('"mock_outputs"'));
    const links = await hiddenDependencies({
      fetched: fetchedBlocks({ log, texts, own, isGivenWhole }, await hclReader()),
      fed,
      isUnlogged: read.some((directory) => !logged.includes(directory)),
      failed,
      links: unit.links,
      namesAt,
      directoryOf,
      nameOf: (file) => relativeTo(root, file) ?? file,
      configPaths: (files) => configPathsIn(files, home, terragrunt),
    });
    return { links, strayed };
  }

  /** The key in `Readings.dependencies` for a `config_path`. */
  #upstreamAt(path: string, root: string): string {
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? isConfigName(basename(path));
    const directory = isFile ? dirname(path) : path;
    const real = existsSync(directory) ? realpathSync(directory) : directory;
    // Outside the checkout, one whose cache is elsewhere is known only by its hash.
    const hash = [directory, real]
      .map(hashOf)
      .find((name) => this.terragrunt.readings.dependencies.has(name));
    return hash ?? relativeTo(root, real) ?? real;
  }
}
