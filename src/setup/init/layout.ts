import { invalidInput } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import { environmentsIn } from '../../config/values.js';
import { accountsDirectory, depthOf, isModuleCode, refFileName } from '../../kinds/accounts/tree.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import { Module } from '../../kinds/code/module.js';
import type { Unit } from '../../kinds/unit.js';

/** What `init` writes to `tfseal.yml`. */
export interface Draft {
  layout?: 'accounts';
  units: { path: string; environment?: string; 'backend-config'?: Record<string, string> }[];
}

const stateSettings = new Map<string, Record<string, string>>([
  ['s3', { key: '${unit}/terraform.tfstate' }],
  ['azurerm', { key: '${unit}/terraform.tfstate' }],
  ['gcs', { prefix: '${unit}' }],
  ['consul', { path: '${unit}' }],
]);

/** Modules under accounts/ are laid out only if they share something. Otherwise they are plain root modules. */
export function layoutOf(checkout: Checkout): Draft {
  const directories = checkout.tree(accountsDirectory);
  const holds = (test: (name: string) => boolean) => (path: string) => checkout.fileNames(path).some(test);
  const modules = directories.filter((path) => depthOf(path) === 4).filter(holds(isModuleCode));
  const levels = ['.', ...directories.filter((path) => depthOf(path) < 4)];
  const isShared = (name: string) =>
    /^((backend|providers|variables)\.tf|(globals|account|environment)\.tfvars)$/.test(name);
  const shares = levels.some(holds(isShared)) || directories.some(holds((name) => name === refFileName));
  if (modules.length === 0 || !shares) return { units: [] };

  const backendOf = (path: string) => new Module(checkout, path).backend();
  const type = levels.map(backendOf).find(Boolean)?.type;
  const settings = type && !modules.some(backendOf) ? stateSettings.get(type) : undefined;
  return { layout: 'accounts', units: settings ? [{ path: 'accounts/**', 'backend-config': settings }] : [] };
}

const stage = /^(dev|development|test|qa|uat|stage|staging|stg|preprod|prod|production|prd|sandbox)$/;

/** Gives each unit that has no environment the one that its path suggests, if the paths suggest any. */
export function suggestEnvironments(units: Unit[]): Draft['units'] {
  const open = units.filter(({ environment }) => !environment);
  const guesses = open.map(({ path }) => {
    const segments = path.split('/');
    const at = segments.findIndex((segment) => stage.test(segment));
    return { path, environment: segments[at], top: segments.slice(0, at + 1).join('/') };
  });
  if (open.length === units.length && guesses.every(({ environment }) => !environment)) return [];
  // A unit that belongs to no stage, such as DNS, gets the strictest review.
  const strictest = guesses.find(({ environment }) => /^(prod|prd)/.test(environment ?? ''))?.environment;
  const entries = guesses.map(({ path, environment, top }) => ({
    path: environment && top !== path ? `${top}/**` : path,
    environment: environment ?? strictest ?? 'production',
  }));
  return [...new Map(entries.map((entry) => [entry.path, entry])).values()];
}

export const environmentsOf = (units: Unit[]) => environmentsIn(units).sort();

/** Every environment's job would take a unit that has none. */
export function assertPlaced(units: Unit[]): void {
  const open = units.filter(({ environment }) => !environment).map(({ name }) => name);
  if (open.length === 0 || environmentsOf(units).length < 2) return;
  throw invalidInput(
    `There are several environments, and none is set for ${few(open)}.`,
    'Give each unit its `environment` under `units` in tfseal.yml.',
  );
}
