import { readFile, rm } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { child, itemsOf, type Json, parseJson, stringifyJson } from '../base/json.js';
import { isRefusal } from '../base/refusal.js';
import { keyOf, type Plan } from '../changes/model.js';
import { watchedObjects } from '../changes/reality.js';
import { secretsOfState } from '../secrets/state.js';
import { runArguments } from './arguments.js';
import type { Engine } from './engine.js';
import { makePlan, showPlan } from './plan.js';

/**
 * Plans again, to read afresh the objects that a saved plan relies on. `show -json` would start every provider once
 * more, so it runs only if the states inside the two plan files do not prove those objects to be the same.
 */
export async function probeObjects(
  engine: Engine,
  saved: { file: string; plan: Plan },
  args: string[],
): Promise<Plan | undefined> {
  const file = engine.job.scratch.path('tfplan');
  try {
    const command = ['plan', ...runArguments(engine, 'plan'), `-out=${file}`, ...args];
    const failure = await engine.read(command).then(
      () => undefined,
      (error: unknown) => error,
    );
    // A second try, which also learns the secrets that its errors may hold.
    if (isRefusal(failure, 'apply-failed')) return (await makePlan(engine, file, args)).plan;
    if (failure instanceof Error) throw failure;
    const [then, now] = [await stateIn(saved.file), await stateIn(file)];
    const [before, after] = [objectsOf(then), objectsOf(now)];
    const isSame = (key: string) => before.has(key) && before.get(key) === after.get(key);
    if (now === undefined || !watchedObjects(saved.plan).map(keyOf).every(isSame))
      return (await showPlan(engine, file)).plan;
    engine.job.redactor.add(secretsOfState(now));
    return undefined;
  } finally {
    await rm(file, { force: true });
  }
}

/** The refreshed state that a plan file holds. OpenTofu's own encryption hides it. */
async function stateIn(planFile: string): Promise<string | undefined> {
  const bytes = await readFile(planFile);
  if (bytes.toString('latin1', 0, 2) !== 'PK') return undefined;
  const { tfstate } = unzipSync(bytes, { filter: ({ name }) => name === 'tfstate' });
  return tfstate && new TextDecoder().decode(tfstate);
}

/** The attributes of each object, as text, by its address and deposed key. */
function objectsOf(state = 'null'): Map<string, string> {
  const text = (value: Json | undefined) => (typeof value === 'string' ? value : '');
  const objects = itemsOf(child(parseJson(state), 'resources')).flatMap((resource) => {
    const [module, mode, type, name] = ['module', 'mode', 'type', 'name'].map((key) =>
      text(child(resource, key)),
    );
    const block = [module, mode === 'data' && mode, type, name].filter(Boolean).join('.');
    return itemsOf(child(resource, 'instances')).flatMap((instance): [string, string][] => {
      const [index, attributes] = [child(instance, 'index_key'), child(instance, 'attributes')];
      const address = index === undefined ? block : `${block}[${stringifyJson(index)}]`;
      return attributes
        ? [[`${address} ${text(child(instance, 'deposed'))}`, stringifyJson(attributes)]]
        : [];
    });
  });
  return new Map(objects);
}
