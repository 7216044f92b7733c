import { invalidInput } from '../base/refusal.js';
import { modeOf } from './arguments.js';
import { joinValues, withRole } from './engine-flags.js';
import { assertHonoured, type EngineSettings, namedIn } from './engine-settings.js';
import { outsideValues } from './outside.js';
import { assertFitForDrift, assertOneKind, planArguments, withMode } from './plan-arguments.js';
import type {
  ApplyRequest,
  DoctorRequest,
  DriftRequest,
  PlanRequest,
  SelectRequest,
  SyncRequest,
} from './requests.js';
import type { Settings } from './settings.js';
import { defaultMaxAgeMinutes } from './values.js';

/** Whether the checkout is thrown away when the job ends, as a runner's is. */
interface Place {
  disposable: boolean;
}

function inheritedBy({ engine, workspace }: Settings): EngineSettings {
  const named = namedIn(assertHonoured(engine));
  if (workspace === undefined || named === undefined || named === workspace) return engine;
  throw invalidInput(
    `\`workspace\` is ${workspace}, and TF_WORKSPACE is ${named}.`,
    'Name the workspace in one of them only.',
  );
}

export function selectRequest(settings: Settings): SelectRequest {
  const { root, environment, workspace, since, units = [], variables = [], vars = {} } = settings;
  return {
    ...{ root, environment, workspace, since, units, variables, vars },
    config: settings.file,
    configPath: settings.config,
    destroys: modeOf(withMode(settings.engine, planArguments(settings))).destroy,
    directories: settings['working-directory'] ?? [],
    varFiles: settings['var-file'] ?? [],
    backendConfig: settings['backend-config'] ?? [],
    initArgs: settings['init-args'] ?? [],
    overrides: withRole(joinValues(settings['plan-args'] ?? []), 'plan', 'variable'),
    inherited: inheritedBy(settings),
    outside: outsideValues(settings),
  };
}

const needsLastingState = (settings: Settings, { disposable }: Place) =>
  disposable && !settings['allow-local-state'];

export function waiverOf({ 'allow-destroy': addresses = [], reason = '' }: Settings): PlanRequest['waiver'] {
  return addresses.length > 0 ? { addresses, reason } : undefined;
}

export function planRequest(settings: Settings, place: Place): PlanRequest {
  const args = planArguments(settings);
  assertOneKind(withMode(inheritedBy(settings), args));
  return {
    args,
    checks: settings.checks,
    needsLastingState: needsLastingState(settings, place),
    environment: settings.environment,
    seals: settings.seal !== false,
    recipients: settings.recipients,
    maxAgeMinutes: settings['max-age-minutes'] ?? defaultMaxAgeMinutes,
    waiver: waiverOf(settings),
    reason: settings.reason,
    outside: outsideValues(settings),
  };
}

/** The front adds the hash. */
export function applyRequest(settings: Settings): Omit<ApplyRequest, 'sha256'> {
  const { root, tool, environment, concurrency, units = [], verify = false } = settings;
  return {
    ...{ root, tool, environment, concurrency, units, verify },
    maxAgeMinutes: settings.applyWithinMinutes,
    reality: { check: settings['reality-check'] !== false, ignore: settings.file['reality-ignore'] },
    backendConfig: settings['backend-config'] ?? [],
    initArgs: settings['init-args'],
    inherited: inheritedBy(settings),
  };
}

export function driftRequest(settings: Settings, place: Place): DriftRequest {
  const args = planArguments(settings);
  assertFitForDrift(withMode(inheritedBy(settings), args));
  return {
    select: selectRequest(settings),
    args: [...args, '-lock=false'],
    // The checks of the code say nothing about the world.
    checks: [],
    needsLastingState: needsLastingState(settings, place),
  };
}

export function syncRequest(settings: Settings, place: Place): SyncRequest {
  return {
    check: driftRequest(settings, place),
    plan: planRequest(settings, place),
    apply: applyRequest(settings),
  };
}

export function doctorRequest(settings: Settings): DoctorRequest {
  return { select: selectRequest(settings), checks: settings.checks, recipients: settings.recipients };
}
