import type { Plan } from '../../changes/model.js';
import { readsState } from '../../changes/state-reads.js';
import { expressionsIn } from '../../hcl/query.js';
import { wordsOf } from '../../kinds/code/commands.js';
import type { Naming, Unit } from '../../kinds/unit.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { leavesOf } from '../../secrets/leaves.js';
import { causesIn } from './behind.js';
import { attributesOf } from './code.js';
import type { Found } from './finder.js';
import type { Places } from './places.js';
import { namingsIn } from './planned-values.js';
import type { TracedPlan } from './trace-plan.js';

export interface Named extends Found {
  how: Naming['how'];
  /** False if only a plan reads it, as the reality check does. Then it need not be there. */
  isForApply: boolean;
}

export interface PlanKind {
  destroy: boolean;
  /** Such a unit is planned again from the apply job's disk, so its own code has to travel too. */
  isProvisional?: boolean;
}

export const codeFiles = '*.{tf,tofu}{,.json}';

export const applyHookNames = (destroys: boolean) =>
  destroys ? ['before-destroy', 'after-destroy'] : ['before-apply', 'after-apply'];

/** The commands that run around a unit's apply. */
export const applyHooksOf = ({ hooks }: Unit, destroys: boolean) =>
  applyHookNames(destroys).flatMap((name) => hooks[name] ?? []);

/** Everything on the disk that the code, the plan, the hooks or the unit's kind name. */
export function namedBy(
  { unit, env }: UnitWorkspace,
  plan: Plan,
  traced: TracedPlan,
  places: Places,
  { destroy, isProvisional }: PlanKind,
): Named[] {
  const { namer } = traced.tracer;
  const named = new Map<Found, Named>();
  const add = (found: Found[], { how }: Naming, isForApply = true) => {
    for (const one of found) if (!named.has(one)) named.set(one, { ...one, how, isForApply });
  };
  const addAll = (namings: Naming[], from?: string, isForApply = true) => {
    for (const naming of namings) add(places.find(naming, from), naming, isForApply);
  };
  const asWord = (text: string): Naming => ({ text, how: 'word' });

  for (const cause of causesIn(
    traced.unseen.flatMap(({ open, hidden, settings }) => [open, hidden, settings]),
  ))
    if (cause.kind === 'files') addAll(cause.namings, cause.from);
  const scopes = traced.root.tree();
  const expressions = scopes.flatMap((scope) => [
    ...[...scope.code.locals.values()].map((value) => ({ value, place: { scope } })),
    ...[...scope.code.blocks].flatMap(([block, { body }]) =>
      [...attributesOf(body)].map(({ value }) => ({ value, place: { scope, block } })),
    ),
  ]);
  // At apply the engine works out every local, output and changed resource again, also where it knew the value.
  for (const { value, place } of expressions) addAll(namer.reads(value, place));
  const code: Naming = { text: codeFiles, how: 'read' };
  for (const directory of new Set(scopes.flatMap(({ call, code }) => (call && code.directory) || [])))
    add([places.findFrom(directory, code)], code);
  if (isProvisional) add([places.findFrom(places.home, code)], code);
  for (const naming of unit.wrapping?.namings ?? []) add([places.findFrom(places.root, naming)], naming);
  for (const word of applyHooksOf(unit, destroy)
    .flatMap((line) => wordsOf(line, env))
    .map(asWord))
    add([places.findFrom(places.home, word)], word);
  for (const { mode, type, values } of plan.priorObjects)
    if (mode === 'data' && !readsState(type)) addAll(namingsIn(values), '.', false);

  // A path that cannot be worked out is still made from some text of the code, or from a variable.
  if ([...named.values()].some(({ isGuess, how }) => isGuess && how === 'read')) {
    const texts = expressions.flatMap(({ value, place }) =>
      [...expressionsIn(value)].flatMap((part) =>
        part.kind === 'literal' || part.kind === 'template' ? namer.words(part, place) : [],
      ),
    );
    for (const word of [...new Set([...texts, ...leavesOf(plan.variables)])]
      .filter((text) => /\.\.\//.test(text))
      .map(asWord))
      add(
        places.find(word).map(({ paths }) => ({ paths, isGuess: true })),
        word,
        false,
      );
  }
  return [...named.values()];
}
