import type { WayOut } from './way-out.js';

/** Codes with which tfseal declines to go on although nothing is broken: the gate, or a check before apply. */
const declined = [
  /** No seal has this hash. It has expired, was deleted, belongs to another run, or was never uploaded. */
  'plan-missing',
  /** The manifest or another file of the seal is not the one that was reviewed. */
  'hash-mismatch',
  /** The proof that the `approval` mode needs is missing, or a review rule is not met. */
  'not-approved',
  /** An apply of this plan was started before, even if it failed, or its approval has been used. */
  'already-applied',
  /** The unit was applied or found up to date at a later commit, or another job started it first. */
  'superseded',
  /** The plan is older than `max-age-minutes`, or is dated more than a minute in the future. */
  'expired',
  /** The key does not open the seal or the file. */
  'decrypt-failed',
  /**
   * The job differs from the one that planned: in its environment, repository, commit, engine version, platform,
   * workspace, backend, modules or files. Or it lacks an ephemeral variable or a credential file.
   */
  'wrong-context',
  /** The state was written after the plan was made. */
  'stale',
  /** An object that the plan changes, or a remote state that it read, has changed since or cannot be read. */
  'reality-moved',
  /**
   * The gate denies the change or cannot evaluate its rules, a unit cannot be planned with mocks, or the plans of a
   * matrix are incomplete.
   */
  'denied',
  /** The fresh plan is not equivalent to the reviewed one, or there is drift and `fail-on-drift` is set. */
  'needs-review',
] as const;

export const failureCodes = [
  ...declined,
  /** An input, a flag, a config file or the checkout is wrong in the way that the message says. */
  'invalid-input',
  /** The engine or another program that the run needs is not on PATH, does not work, or is too old. */
  'tool-missing',
  /**
   * One of `checks` or an `after-plan` hook failed, a state or plan file is committed, or `tfseal check` or `tfseal
   * doctor` found an error.
   */
  'check-failed',
  /** The state is inside a checkout that will be thrown away, or the backend runs plans remotely. */
  'backend-unsafe',
  /** `init`, `plan` or a `before-plan` hook failed, or the secrets of the plan could not be read. */
  'plan-failed',
  /** Another run held the state lock for longer than `lock-timeout`, or is applying the unit now. */
  'state-locked',
  /** `init`, the apply or a hook failed in the apply job, or the new state could not be stored. */
  'apply-failed',
  /** The apply took place, but the plan that `verify` made afterwards has changes or failed. */
  'not-converged',
  /** The run was cancelled. */
  'cancelled',
  /** GitHub refused a request or kept failing, or did not show a ledger entry that was just written. */
  'github-failed',
  /** A file, a plan, or the number of units or matrix jobs is over its limit. */
  'too-large',
  /** The system refused something, such as a write to a full disk, or tfseal has a fault. */
  'internal-error',
] as const;

export type FailureCode = (typeof failureCodes)[number];

export interface Failure {
  code: FailureCode;
  /** The cause, in a sentence or two. */
  message: string;
  remedy: string;
  /** Preformatted evidence, such as the engine's own error. */
  detail?: string;
  way?: WayOut;
}

type Advice = Pick<Failure, 'remedy' | 'detail' | 'way'>;

export class Refusal extends Error {
  readonly remedy: string;
  readonly detail: string | undefined;
  readonly way: WayOut | undefined;

  constructor(
    readonly code: FailureCode,
    message: string,
    advice: Advice,
  ) {
    super(message);
    this.remedy = advice.remedy;
    this.detail = advice.detail;
    this.way = advice.way;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Refusal) {
    const { code, message, remedy, detail, way } = error;
    return { code, message, remedy, detail, way };
  }
  const fromSystem = error instanceof Error && 'syscall' in error;
  return {
    code: 'internal-error',
    message: messageOf(error),
    remedy: fromSystem
      ? 'Check that the path exists, that this user may use it and that the disk has room.'
      : 'Run it again. If it fails the same way, report this message to the tfseal project.',
  };
}

export function exitCodeOf(code: FailureCode): 1 | 3 {
  return declined.some((candidate) => candidate === code) ? 3 : 1;
}

export const isRefusal = (error: unknown, code: FailureCode): error is Refusal =>
  error instanceof Refusal && error.code === code;

/** The failure of a whole change, from those of its units. Each unit keeps its own detail. */
export function firstFailure(units: readonly { error?: Failure }[]): Failure | undefined {
  const failures = units.flatMap(({ error }) => error ?? []);
  const [first] = failures;
  if (!first || failures.length === 1) return first;
  return {
    ...first,
    message: `${failures.length} units failed. The first: ${first.message}`,
    detail: undefined,
  };
}

export const wrongContext = (cause: string, remedy: string) =>
  new Refusal('wrong-context', cause, { remedy });
export const notApproved = (cause: string, advice: string | Advice) =>
  new Refusal('not-approved', cause, typeof advice === 'string' ? { remedy: advice } : advice);

export const invalidInput = (cause: string, remedy: string) =>
  new Refusal('invalid-input', cause, { remedy });

/** The result, or the refusal in its place. */
export function attempt<Result>(compute: () => Result): Result | Refusal {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function unlessRefused<Result>(compute: () => Result): Result | undefined {
  const result = attempt(compute);
  return result instanceof Refusal ? undefined : result;
}
