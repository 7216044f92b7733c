import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../../base/json.js';
import { relativeTo } from '../../base/paths.js';
import type { Engine } from '../../engine/engine.js';
import { parseHcl } from '../../hcl/parse.js';
import type { Link } from '../unit.js';
import { hashOf } from './cache.js';
import { isConfigName } from './files.js';
import { type Fetch, fetchesIn } from './log.js';
import { mocksIn } from './mock-outputs.js';
import type { Terragrunt } from './runner.js';

const block = z.looseObject({
  config_path: z.string().nullish(),
  enabled: z.boolean().nullish(),
  skip: z.boolean().nullish(),
});
const rendered = z.object({ dependency: z.record(z.string(), block).nullish() });

export interface RenderedDependency extends Pick<Link, 'label' | 'mocks'> {
  /** As in `Terragrunt.dependencies`. */
  directory: string;
}

/** A config file for which Terragrunt fetched outputs. Its path is absolute. */
export type Reader = Omit<Fetch, 'target'> & Pick<RenderedDependency, 'directory'>;

export interface Rendered {
  /** The unit's own `dependency` blocks that read outputs. */
  blocks: RenderedDependency[];
  /** These also cover the files that `read_terragrunt_config` loads. */
  readers: Reader[];
}

type Renderer = Pick<Engine, 'home' | 'job'> & { terragrunt: Terragrunt };

/** A unit's dependencies, as Terragrunt evaluates them. Nothing if it cannot tell. */
export async function renderDependencies(engine: Renderer): Promise<Rendered | undefined> {
  const result = await engine.terragrunt.render();
  const blocks = result && (await blocksIn(result.config, engine));
  return blocks && { blocks, readers: readersIn(result.log, engine) };
}

function readersIn(log: string, engine: Renderer): Reader[] {
  return fetchesIn(log).map(({ target, file, isNested }) => ({
    directory: directoryOf(engine, target),
    file: resolve(engine.home, file),
    isNested,
  }));
}

async function blocksIn(json: string, engine: Renderer): Promise<RenderedDependency[] | undefined> {
  const config = rendered.safeParse(tryParseJson(json));
  if (!config.success) return undefined;
  const found: RenderedDependency[] = [];
  for (const [label, settings] of Object.entries(config.data.dependency ?? {})) {
    if (settings.enabled === false || settings.skip) continue;
    if (!settings.config_path) return undefined;
    const set = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null));
    const { body, errorLine } = await parseHcl(JSON.stringify(set), 'dependency.json');
    if (errorLine !== undefined) return undefined;
    found.push({ label, directory: directoryOf(engine, settings.config_path), mocks: mocksIn([body]) });
  }
  return found;
}

function directoryOf({ home, job, terragrunt }: Renderer, configPath: string): string {
  const path = resolve(home, configPath);
  const directory = isConfigName(basename(path)) ? dirname(path) : path;
  const real = existsSync(directory) ? realpathSync(directory) : directory;
  // Outside the checkout, one whose cache is elsewhere is known only by its hash.
  const hash = [directory, real].map(hashOf).find((name) => terragrunt.dependencies.has(name));
  return hash ?? relativeTo(realpathSync(job.root), real) ?? real;
}
