import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../changes/json.js';
import { mocksIn } from '../units/code/mock-outputs.js';
import { parseHcl } from '../units/hcl/parse.js';
import { relativeTo } from '../units/paths.js';
import type { Link } from '../units/unit.js';
import type { Engine } from './engine.js';
import { cacheName } from './terragrunt.js';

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

/** The `dependency` blocks that read outputs, as Terragrunt evaluates them. Nothing if it cannot tell. */
export async function renderedDependencies(engine: Engine): Promise<RenderedDependency[] | undefined> {
  const config = rendered.safeParse(tryParseJson((await engine.terragrunt?.render()) ?? ''));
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

function directoryOf({ home, job, terragrunt }: Engine, configPath: string): string {
  const path = resolve(home, configPath);
  const directory = basename(path).includes('.hcl') ? dirname(path) : path;
  const real = existsSync(directory) ? realpathSync(directory) : directory;
  // One outside the checkout is known by where its engine ran.
  const isThere = (cwd: string) => resolve(cwd.split(cacheName)[0] ?? cwd) === real;
  return (
    relativeTo(realpathSync(job.settings.root), real) ??
    [...(terragrunt?.dependencies.keys() ?? [])].find(isThere) ??
    real
  );
}
