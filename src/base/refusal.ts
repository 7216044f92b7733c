import type { WayOut } from './way-out.js';

/** Codes with which tfseal declines to go on although nothing is broken: the gate, or a check before apply. */
const declined = [
  'plan-missing',
  'hash-mismatch',
  'not-approved',
  'already-applied',
  'superseded',
  'expired',
  'decrypt-failed',
  'wrong-context',
  'stale',
  'reality-moved',
  'denied',
  'needs-review',
] as const;

export const failureCodes = [
  ...declined,
  'invalid-input',
  'tool-missing',
  'check-failed',
  'backend-unsafe',
  'plan-failed',
  'state-locked',
  'apply-failed',
  'not-converged',
  'cancelled',
  'github-failed',
  'too-large',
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
