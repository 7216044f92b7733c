import { Refusal } from '../base/refusal.js';
import type { SelectRequest } from '../config/requests.js';
import { unitBuilder } from '../kinds/configure.js';
import type { Unit } from '../kinds/unit.js';
import type { Discovery } from './discover.js';

export interface BrokenRef {
  /**
   * The target as far as `tfseal.yml` describes it: enough for `idOf`, and not for an engine. If the ref leaves the
   * modules of an account or environment unknown, this stands for all of them.
   */
  unit: Unit;
  error: Refusal;
}

export function brokenRefs(failures: Discovery['broken'], request: SelectRequest): BrokenRef[] {
  const build = unitBuilder(request);
  return failures.map(({ path, kind, error, name, environment }) => {
    const unit = build({ path, kind, workspace: request.workspace });
    return { unit: name === undefined ? unit : { ...unit, name, environment }, error };
  });
}

const mostShown = 20;

/** One run shows all that is wrong. */
export function withTheOthers({ code, message, remedy }: Refusal, all: BrokenRef[]): Refusal {
  const others = [...new Set(all.map(({ error }) => error.message))].filter((other) => other !== message);
  const more = others.length > mostShown ? [`and ${others.length - mostShown} more`] : [];
  return new Refusal(code, message, {
    remedy,
    detail: [...others.slice(0, mostShown), ...more].join('\n') || undefined,
  });
}
