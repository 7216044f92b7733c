import { actionModes } from '../../config/approval-modes.js';
import { carriedBy, interpolate, readsOf, type Scope, textOf, type Value } from './expression.js';
import type { Permissions, WorkflowStep } from './workflow.js';

const commands = ['discover', 'plan', 'collect', 'apply', 'drift', 'review'] as const;
export type Command = (typeof commands)[number];

/** Something that a workflow sets. It has no `value` if only a run can tell. */
export interface Setting {
  value?: string;
  /** What it passes on: `secrets.NAME`, `vars.NAME`, `inputs.NAME` of a manual run, `matrix.NAME`. */
  carries: string[];
}

export interface Trigger {
  event: string;
  /** The branch that is pushed, run on, or merged into. */
  branch: string;
  /** Set if `branch` is a pattern, or starts with `refs/tags/`. */
  isPattern?: boolean;
}

export interface PipelineJob {
  /** The file that the event starts, such as `tfseal-deploy.yml`, and its job that is or calls this one. */
  entry: { file: string; job: string };
  file: string;
  id: string;
  /** The GitHub environment that it runs in. */
  environment?: Setting;
  /** The groups that it holds: its own, and those of its workflows and of the jobs that call it. */
  concurrency: Setting[];
  /** Its own, or else those of its workflow or of its caller. Absent: the repository's default. */
  permissions?: Permissions;
  /** In upper case, and by their names in the repository's settings. */
  secrets: string[];
  vars: string[];
  installs: { tool: 'terraform' | 'tofu' | 'terragrunt'; version?: Setting }[];
}

/** A step of tfseal, as it runs for one environment. */
export interface PipelineStep {
  command: Command;
  uses: string;
  job: PipelineJob;
  triggers: Trigger[];
  /** Its input, or else that of the steps before it. Absent: any environment. */
  environment?: Setting;
  /** Of an apply. */
  approval?: (typeof actionModes)[number] | 'unknown';
  /** Its `with`, but for what is known to be empty: `label`, `key`, `max-age-minutes` and so on. */
  inputs: Record<string, Setting>;
}

function settingOf(value: Value): Setting {
  if (value.kind === 'known') return { value: textOf(value), carries: [] };
  return { carries: carriedBy(value) };
}

export function optionalSetting(source: unknown, scope: Scope): Setting | undefined {
  const setting = settingOf(interpolate(source, scope));
  return setting.value === '' ? undefined : setting;
}

export function inputsOf(step: WorkflowStep, scope: Scope): Record<string, Setting> {
  return Object.fromEntries(
    Object.entries(step.with).flatMap(([name, source]) => {
      const setting = optionalSetting(source, scope);
      return setting ? [[name.toLowerCase(), setting]] : [];
    }),
  );
}

export function commandOf({ uses, with: given }: WorkflowStep, scope: Scope): Command | undefined {
  const match = /\/tfseal(?:\/(\w+))?\/?(?:@|$)/i.exec(uses);
  const name = match && (match[1] ?? textOf(interpolate(given.command, scope)));
  return commands.find((command) => command === name);
}

export function approvalOf(given: Setting | undefined): PipelineStep['approval'] {
  return given ? (actionModes.find((mode) => mode === given.value) ?? 'unknown') : 'environment';
}

const installers = [
  { action: 'hashicorp/setup-terraform@', tool: 'terraform', input: 'terraform_version' },
  { action: 'opentofu/setup-opentofu@', tool: 'tofu', input: 'tofu_version' },
  { action: 'gruntwork-io/terragrunt-action@', tool: 'terragrunt', input: 'tg_version' },
] as const;

export function installsOf(step: WorkflowStep, scope: Scope): PipelineJob['installs'] {
  return installers
    .filter(({ action }) => step.uses.toLowerCase().startsWith(action))
    .map(({ tool, input }) => ({ tool, version: optionalSetting(step.with[input], scope) }));
}

/** All that the expressions anywhere in a piece of YAML depend on. */
export function readsIn(source: unknown, scope: Scope): string[] {
  if (typeof source === 'string') return source.includes('${{') ? readsOf(interpolate(source, scope)) : [];
  if (typeof source !== 'object' || source === null) return [];
  return Object.values(source).flatMap((inner) => readsIn(inner, scope));
}

export function namesIn(context: string, paths: string[]): string[] {
  const own = paths.filter((path) => path.startsWith(`${context}.`));
  return [...new Set(own.map((path) => path.slice(context.length + 1)))];
}
