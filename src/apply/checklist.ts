import type { Cancellation } from '../base/cancellation.js';
import { toFailure } from '../base/refusal.js';
import type { CheckRow } from '../report/outcome.js';

const names = [
  'Seal found',
  'Hash',
  'Approval',
  'Ledger',
  'Age',
  'Decryption',
  'Context',
  'State',
  'Reality',
] as const;

/** What a check that did not refuse has to say. */
export type Verdict = string | { skipped: string };

/** The rows that the report shows for the checks before apply. */
export class Checklist {
  readonly rows: CheckRow[] = names.map((name) => ({ name, result: 'not-reached', detail: '' }));

  constructor(private readonly cancellation: Cancellation) {}

  async run<Value>(
    name: (typeof names)[number],
    check: () => Value | Promise<Value>,
    verdictOf: (value: Value) => Verdict,
  ): Promise<Value> {
    const index = names.indexOf(name);
    this.cancellation.assertRunning();
    try {
      const value = await this.cancellation.whileTimeLasts(Promise.resolve().then(check));
      const verdict = verdictOf(value);
      this.rows[index] =
        typeof verdict === 'string'
          ? { name, result: 'passed', detail: verdict }
          : { name, result: 'skipped', detail: verdict.skipped };
      return value;
    } catch (error) {
      this.cancellation.assertRunning();
      this.rows[index] = { name, result: 'refused', detail: toFailure(error).code };
      throw error;
    }
  }
}
