import { outsideValues } from './outside.js';
import { checkArguments, planArguments } from './plan-arguments.js';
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

export function selectRequest(settings: Settings): SelectRequest {
  const { root, environment, workspace, since, units = [], variables = [], vars = {} } = settings;
  return {
    ...{ root, environment, workspace, since, units, variables, vars },
    config: settings.file,
    configPath: settings.config,
    directories: settings['working-directory'] ?? [],
    varFiles: settings['var-file'] ?? [],
    backendConfig: settings['backend-config'] ?? [],
    initArgs: settings['init-args'] ?? [],
    planArgs: settings['plan-args'] ?? [],
    outside: outsideValues(settings),
  };
}

const needsLastingState = (settings: Settings, { disposable }: Place) =>
  disposable && !settings['allow-local-state'];

export function waiverOf({ 'allow-destroy': addresses = [], reason = '' }: Settings): PlanRequest['waiver'] {
  return addresses.length > 0 ? { addresses, reason } : undefined;
}

export function planRequest(settings: Settings, place: Place): PlanRequest {
  return {
    args: planArguments(settings, process.env),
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
  };
}

export function driftRequest(settings: Settings, place: Place): DriftRequest {
  return {
    select: selectRequest(settings),
    args: checkArguments(settings, process.env),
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
