import { withoutKeys } from '../../changes/addresses.js';
import type { Plan } from '../../changes/model.js';
import type { UnseenCode } from '../../changes/unseen.js';
import { type Body, sourceTextOf } from '../../hcl/tree.js';
import type { Unit } from '../../kinds/unit.js';
import { applyHookNames } from './named.js';
import { programTypes, type TracedPlan, whenOf } from './trace-plan.js';

/** The programs that a plan has run or will run, each once for all instances. */
export function programsOf(unit: Unit, plan: Plan, { root, unseen }: TracedPlan, destroys: boolean) {
  const provisioners = unseen.flatMap(({ address, provisioners: due = [] }) =>
    due.map((provisioner): UnseenCode => {
      const {
        labels: [type = ''],
        body,
      } = provisioner;
      return {
        kind: 'provisioner',
        name: withoutKeys(address),
        detail: `runs ${type} when it is ${whenOf(provisioner) === 'destroy' ? 'destroyed' : 'created'}`,
        command: writtenIn(body, ['command', 'inline', 'script', 'scripts', 'destination']),
      };
    }),
  );
  const hooks = applyHookNames(destroys).flatMap((name) =>
    (unit.hooks[name] ?? []).map((command): UnseenCode => ({
      kind: 'hook',
      name,
      detail: 'runs in the apply job',
      command,
    })),
  );
  const wrapped = (unit.wrapping?.hooks ?? []).map((hook): UnseenCode => ({
    kind: 'hook',
    detail: 'is run by Terragrunt in the apply job',
    ...hook,
  }));
  const reads = [
    ...plan.priorObjects.map((object) => ({ ...object, detail: 'ran a program during the plan' })),
    ...plan.resources.flatMap((change) =>
      change.action === 'read' ? { ...change, detail: 'runs a program during the apply' } : [],
    ),
  ].flatMap(({ mode, type, address, detail }): UnseenCode[] => {
    if (mode !== 'data' || !programTypes.includes(type)) return [];
    const { scope, block } = root.locate(address);
    const body = scope.code.blocks.get(block)?.body;
    const command = body && writtenIn(body, ['program', 'command']);
    return [{ kind: 'program', name: withoutKeys(address), detail, command }];
  });
  const all = [...provisioners, ...hooks, ...wrapped, ...reads];
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

function writtenIn({ attributes }: Body, names: string[]): string | undefined {
  const [value] = names.flatMap((name) => attributes.get(name) ?? []);
  return value && sourceTextOf(value);
}
