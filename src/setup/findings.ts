import { toFailure, type Failure } from '../base/refusal.js';

/** One line of `doctor` or `check`. Whatever is not in order says how to mend it. */
export type Finding = { area: string; message: string } & (
  | { level: 'ok' }
  | { level: 'notice' | 'warning' | 'error'; fix: string; code?: Failure['code']; detail?: string }
);

export const ok = (area: string, message: string): Finding => ({ area, level: 'ok', message });

const problem =
  (level: 'notice' | 'warning' | 'error') =>
  (area: string, message: string, fix: string): Finding => ({ area, level, message, fix });

export const [notice, warning, error] = [problem('notice'), problem('warning'), problem('error')];

export function findingOf(area: string, thrown: unknown): Finding {
  const { code, message, remedy, detail } = toFailure(thrown);
  return { area, level: 'error', message, fix: remedy, code, detail };
}

/** A step that fails is a finding, so that the later ones still run. */
export function examine(area: string, step: () => Promise<Finding[]>): Promise<Finding[]> {
  return step().catch((thrown: unknown) => [findingOf(area, thrown)]);
}
