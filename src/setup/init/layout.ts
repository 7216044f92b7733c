import { invalidInput } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import { accountsDirectory, depthOf, isModuleCode, refFileName } from '../../kinds/accounts/tree.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import { Module } from '../../kinds/code/module.js';
import type { Unit } from '../../kinds/unit.js';
import { type Draft, stateSettingOf } from './detect/draft.js';
import { environmentsOf } from './detect/stages.js';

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
  const settings = type && !modules.some(backendOf) ? stateSettingOf(type, '${unit}') : undefined;
  return { layout: 'accounts', units: settings ? [{ path: 'accounts/**', 'backend-config': settings }] : [] };
}

/** Every environment's job would take a unit that has none. */
export function assertPlaced(units: Unit[]): void {
  const open = units.filter(({ environment }) => !environment).map(({ name }) => name);
  if (open.length === 0 || environmentsOf(units).length < 2) return;
  throw invalidInput(
    `There are several environments, and none is set for ${few(open)}.`,
    'Give each unit its `environment` under `units` in tfseal.yml.',
  );
}
