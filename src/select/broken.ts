import type { Settings } from '../config/settings.js';
import { Refusal } from '../base/refusal.js';
import { unitBuilder } from '../kinds/configure.js';
import type { Unit } from '../kinds/unit.js';
import type { Modules } from '../kinds/accounts/discover.js';
import { accountsDirectory, depthOf, moduleAt } from '../kinds/accounts/tree.js';

export interface BrokenRef {
  /**
   * The target as far as `tfseal.yml` describes it: enough for `idOf`, and not for an engine. If the ref leaves the
   * modules of an account or environment unknown, this stands for all of them.
   */
  unit: Unit;
  error: Refusal;
}

export function brokenRefs(failures: Modules['broken'], settings: Settings): BrokenRef[] {
  const build = unitBuilder(settings);
  return failures.map(({ path, error }) => {
    const unit = build({ path, kind: 'accounts', workspace: settings.workspace });
    if (moduleAt(settings.file, path)) return { unit, error };
    const name = path.slice(accountsDirectory.length + 1);
    return { unit: { ...unit, name, environment: depthOf(name) === 2 ? name : undefined }, error };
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
