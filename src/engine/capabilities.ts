import { compare, validate } from 'compare-versions';
import { invalidInput } from '../base/refusal.js';
import { type Tool, tools } from '../config/values.js';

export interface Release {
  tool: Tool;
  version: string;
}

export const titles = { terraform: 'Terraform', tofu: 'OpenTofu' } satisfies Record<Tool, string>;

/** The earliest versions that tfseal runs. */
export const floor = { terraform: '1.5', tofu: '1.8' } satisfies Record<Tool, string>;

/** The first version of each engine that has a capability. An engine that is not named lacks it. */
const since = {
  /** `init` takes `-var` and `-var-file`, whether or not it has a use for them. */
  initTakesVariables: floor,
  /** Variables count before a plan: OpenTofu's early evaluation, and Terraform's `const`. */
  earlyVariables: { terraform: '1.15', tofu: '1.8' },
  /** Variables reach the backend and the encryption, so `output` and `workspace` take them too. */
  backendVariables: { tofu: '1.8' },
  /** `apply` takes `-var` and `-var-file` beside a saved plan. Earlier versions refuse both. */
  variablesWithSavedPlan: { terraform: '1.10', tofu: '1.11' },
  /** `apply` refuses a var file whose value the plan overrode, unless it is overridden again. */
  comparesVarFilesAtApply: { tofu: '1.11' },
  /** Variables can be ephemeral. */
  ephemeralVariables: { terraform: '1.10', tofu: '1.11' },
  /** `apply` insists on each ephemeral variable that the plan was given, and does not fall back to its default. */
  insistsOnEphemeral: { terraform: '1.10' },
  /** `plan` takes `-exclude`. */
  exclude: { tofu: '1.9' },
  /** `plan` takes `-target-file` and `-exclude-file`. */
  targetFiles: { tofu: '1.10' },
  /** `plan` takes `-invoke`. */
  invoke: { terraform: '1.14' },
  /** Raw state marks what a provider's schema calls sensitive. These are the first versions seen to do so. */
  marksSchemaInState: { terraform: '1.14', tofu: '1.11' },
  /** `apply` stops half-way if `file()` gives other bytes than at plan, except in a provider's block. */
  comparesFilesAtApply: { terraform: '1.13' },
  /** It reads `.tofu` files, in place of `.tf` files of the same name. */
  tofuFiles: { tofu: '1.8' },
} satisfies Record<string, Partial<Record<Tool, string>>>;

export type Capability = keyof typeof since;

export const capabilities: Record<Capability, Partial<Record<Tool, string>>> = since;

/** A pre-release comes before its release, and text that is no version is before all. */
export const isAtLeast = (version: string, least: string) =>
  validate(version) && compare(version, least, '>=');

/** With no version: whether every supported version of the tool has the capability. */
export function can({ tool, version }: { tool: Tool; version?: string }, capability: Capability): boolean {
  const first = capabilities[capability][tool];
  return first !== undefined && (first === floor[tool] || isAtLeast(version ?? '', first));
}

const neededFor = new Map<string, Capability>([
  ['init', 'initTakesVariables'],
  ['show', 'earlyVariables'],
  ['state pull', 'earlyVariables'],
  ['validate', 'earlyVariables'],
  ['output', 'backendVariables'],
  ['workspace list', 'backendVariables'],
  ['workspace new', 'backendVariables'],
]);

/** Whether a command other than `plan` and `apply`, such as `state pull`, takes `-var` and `-var-file`. */
export function takesVariables(release: { tool: Tool; version?: string }, command: string): boolean {
  const capability = neededFor.get(command);
  return capability !== undefined && can(release, capability);
}

const planFlags = new Map<string, Capability>([
  ['-exclude', 'exclude'],
  ['-exclude-file', 'targetFiles'],
  ['-target-file', 'targetFiles'],
  ['-invoke', 'invoke'],
]);

/** The engine would answer a flag that it lacks with its usage text, and only after `init`. */
export function assertTakes(release: Release, planArgs: readonly string[]): void {
  for (const [flag, capability] of planFlags) {
    if (can(release, capability) || !planArgs.some((arg) => arg.startsWith(`${flag}=`))) continue;
    const able = tools.flatMap((tool) => {
      const first = capabilities[capability][tool];
      return first ? `${titles[tool]} ${first} or later` : [];
    });
    throw invalidInput(
      `${titles[release.tool]} ${release.version} has no \`${flag}\`.`,
      `Take that flag out, or use ${able.join(' or ')}.`,
    );
  }
}

/** How a build that is no release is placed: by the option that each release added to a command's help, latest first. */
export const signs: Record<Tool, [version: string, command: string, flag: string][]> = {
  terraform: [
    ['1.15', 'state pull', '-var'],
    ['1.10', 'apply', '-var'],
    ['1.5', 'plan', '-generate-config-out'],
  ],
  tofu: [
    ['1.11', 'apply', '-var'],
    ['1.10', 'plan', '-exclude-file'],
    ['1.9', 'plan', '-exclude'],
    ['1.8', 'show', '-var'],
  ],
};
