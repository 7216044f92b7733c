import { realpathSync } from 'node:fs';
import type { Plan } from '../../changes/model.js';
import { wordsOf } from '../../kinds/code/trace.js';
import type { Naming, Unit } from '../../kinds/unit.js';
import { causesIn } from './behind.js';
import { attributesOf } from './code.js';
import type { Found } from './finder.js';
import { namingsIn } from './namings.js';
import type { Places } from './places.js';
import type { TracedPlan } from './trace-plan.js';

export interface Named extends Found {
  how: Naming['how'];
  /** False if only a plan reads it, as the reality check does. Then it need not be there. */
  isForApply: boolean;
}

/** The commands that run around a unit's apply. */
export const applyHooksOf = ({ hooks }: Unit, destroys: boolean) =>
  (destroys ? ['before-destroy', 'after-destroy'] : ['before-apply', 'after-apply']).flatMap(
    (name) => hooks[name] ?? [],
  );

/** Everything on the disk that the code, the plan, the hooks or the unit's kind name. */
export function namedBy(
  unit: Unit,
  plan: Plan,
  traced: TracedPlan,
  places: Places,
  destroys: boolean,
): Named[] {
  const named = new Map<Found, Named>();
  const add = (found: Found[], { how }: Naming, isForApply = true) => {
    for (const one of found) if (!named.has(one)) named.set(one, { ...one, how, isForApply });
  };
  const addAll = (namings: Naming[], from?: string, isForApply = true) => {
    for (const naming of namings) add(places.find(naming, from), naming, isForApply);
  };

  for (const cause of causesIn(traced.unseen.flatMap(({ open, hidden }) => [open, hidden])))
    if (cause.kind === 'files') addAll(cause.namings, cause.from);
  // At apply the engine works out every local, output and changed resource again, also where it knew the value.
  for (const scope of traced.root.tree()) {
    const { blocks, locals, directory } = scope.code;
    for (const value of locals.values()) addAll(traced.tracer.namer.reads(value, { scope }));
    for (const [block, { body }] of blocks)
      for (const { value } of attributesOf(body)) addAll(traced.tracer.namer.reads(value, { scope, block }));
    const code: Naming = { text: '*.{tf,tofu}{,.json}', how: 'read' };
    if (scope.call && directory) add([places.findFrom(realpathSync.native(directory), code)], code);
  }
  for (const naming of unit.wrapping?.namings ?? []) add([places.findFrom(places.root, naming)], naming);
  for (const text of applyHooksOf(unit, destroys).flatMap(wordsOf))
    add([places.findFrom(places.home, { text, how: 'word' })], { text, how: 'word' });
  for (const { mode, type, values } of plan.priorObjects)
    if (mode === 'data' && type !== 'terraform_remote_state') addAll(namingsIn(values), '.', false);
  return [...named.values()];
}
