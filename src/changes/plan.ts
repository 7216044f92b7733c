import { ZodError } from 'zod';
import { child, entriesOf, type Json, parseJson } from '../base/json.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { type Action, plainActions, type Plan, type PriorObject, type ResourceChange } from './model.js';
import { planSchema, type RawResourceChange, stateModuleSchema } from './schema.js';
import { hasMark, valueAt } from './values.js';

export function parsePlan(json: string): Plan {
  const raw = parseUnlessBroken(json.replace(/^\uFEFF/, ''));
  if (raw === undefined || !looksLikePlan(raw)) throw notAPlan(whatItIs(json, raw));
  const format = child(raw, 'format_version');
  if (typeof format !== 'string' || !/^[01]\./.test(format)) {
    throw invalidInput(
      'The plan has a format version that tfseal does not know.',
      'Upgrade tfseal: this version reads plan formats 0.x and 1.x.',
    );
  }
  try {
    return toPlan(raw);
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    throw notAPlan(`is malformed at ${error.issues[0]?.path.join('.') ?? 'its top level'}`);
  }
}

/** The objects of all modules in a state as `show -json` prints it. */
function objectsOfState(state: Json): PriorObject[] {
  const objectsOf = (module: Json): PriorObject[] => {
    const { resources, child_modules } = stateModuleSchema.parse(module ?? {});
    const own = resources.map(({ deposed_key, sensitive_values, ...object }) => ({
      ...object,
      deposed: deposed_key,
      sensitiveValues: sensitive_values,
    }));
    return [...own, ...child_modules.flatMap(objectsOf)];
  };
  return objectsOf(valueAt(state, ['values', 'root_module']) ?? null);
}

const isBinaryPlan = (text: string) => text.startsWith('PK\u0003\u0004');

function parseUnlessBroken(text: string): Json | undefined {
  // The bytes of a binary plan could pass for deep nesting.
  if (isBinaryPlan(text)) return undefined;
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function toPlan(raw: Json): Plan {
  const plan = planSchema.parse(raw);
  return {
    engineVersion: plan.terraform_version,
    timestamp: plan.timestamp,
    errored: plan.errored,
    complete: plan.complete,
    resources: plan.resource_changes.map(toResourceChange),
    outputs: Object.entries(plan.output_changes ?? {}).map(([name, change]) => ({
      name,
      action: toAction(change.actions),
      before: change.before,
      after: change.after,
      unknown: change.after_unknown ?? false,
      sensitive: hasMark([change.before_sensitive, change.after_sensitive]),
    })),
    drift: plan.resource_drift.map(toResourceChange),
    invocations: plan.action_invocations.map((invocation) => ({
      address: invocation.address,
      type: invocation.type,
      name: invocation.name,
      triggeredBy: invocation.lifecycle_action_trigger?.triggering_resource_address,
      values: invocation.config_values,
      sensitive: invocation.config_sensitive,
      unknown: invocation.config_unknown,
    })),
    deferred: plan.deferred_changes.map(({ reason, resource_change }) => ({
      ...toResourceChange(resource_change),
      reason,
    })),
    failedChecks: plan.checks
      .flatMap((check) => (check.instances.length > 0 ? check.instances : [check]))
      .filter(({ status }) => status === 'fail' || status === 'error')
      .map(({ address, problems }) => ({
        address: address.to_display,
        problems: problems.map(({ message }) => message),
      })),
    variables: Object.fromEntries(
      entriesOf(plan.variables).map(([name, variable]) => [name, child(variable, 'value') ?? null]),
    ),
    sensitiveVariables: entriesOf(valueAt(plan.configuration, ['root_module', 'variables']))
      .filter(([, variable]) => child(variable, 'sensitive') === true)
      .map(([name]) => name),
    priorObjects: objectsOfState(plan.prior_state),
    configuration: plan.configuration,
    raw,
  };
}

function toResourceChange({ change, ...resource }: RawResourceChange): ResourceChange {
  return {
    address: resource.address,
    previousAddress: resource.previous_address === resource.address ? undefined : resource.previous_address,
    deposed: resource.deposed,
    mode: resource.mode,
    type: resource.type,
    name: resource.name,
    moduleAddress: resource.module_address,
    provider: resource.provider_name,
    action: toAction(change.actions),
    steps: change.actions,
    importing: change.importing !== null,
    importSource: change.importing,
    before: change.before,
    after: change.after,
    afterUnknown: change.after_unknown,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive,
    replacePaths: change.replace_paths,
    reason: resource.action_reason,
  };
}

function toAction(steps: string[]): Action {
  const kind = steps.toSorted().join();
  if (kind === 'create,delete' || kind === 'create,forget') return 'replace';
  return plainActions.find((action) => action === kind) ?? 'unknown';
}

function looksLikePlan(raw: Json): boolean {
  const has = (key: string) => child(raw, key) !== undefined;
  return (
    has('format_version') && ['planned_values', 'resource_changes', 'output_changes', 'errored'].some(has)
  );
}

// The input may hold secrets, so nothing of it is quoted, not even through the parser's message.
function whatItIs(text: string, raw: Json | undefined): string {
  if (text.trim() === '') return 'is empty';
  if (isBinaryPlan(text)) return 'is a binary plan file';
  if (/^\s*\{\s*"@level"/.test(text)) return 'holds the event lines of `plan -json`';
  if (text.startsWith('[command]'))
    return "went through the set-up action's wrapper, which adds lines; turn the wrapper off";
  if (/^\s*(Warning|There are some problems|\u2577)/.test(text))
    return 'starts with a message of the engine; redirect only its standard output';
  if (raw === undefined) return 'is not valid JSON, or is cut short';
  if (child(raw, 'encrypted_data') !== undefined) return 'is an encrypted OpenTofu plan or state file';
  const keys = entriesOf(raw).map(([key]) => key);
  const isState = keys.includes('lineage') || keys.includes('values') || keys.join() === 'format_version';
  return isState ? 'is a state' : 'is some other JSON';
}

function notAPlan(finding: string): Refusal {
  return invalidInput(
    `Expected a plan as \`show -json\` prints it, but the input ${finding}.`,
    'Run `terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json` (or the same with tofu).',
  );
}
