import { z } from 'zod';
import { child, entriesOf, isObject, type Json, stringifyJson } from '../base/json.js';
import { messageOf, Refusal } from '../base/refusal.js';
import { addressIn } from '../changes/addresses.js';
import type { ResourceChange } from '../changes/model.js';
import { hiddenText, markedPaths, type Path } from '../changes/values.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { startOpa } from './opa.js';
import { namespacesOf, packagesOf, type Policy, ruleNamesOf } from './policy.js';
import { denial, emptySubject, type Remark, type Subject } from './subject.js';

export type Rego = (subject: Subject) => Promise<Remark[]>;

const resultsSchema = z.array(z.record(z.string(), z.custom<Json>()));

export async function openRego(job: Job, policy: Policy, config: GateConfig): Promise<Rego> {
  const { problem } = policy;
  if (problem !== undefined) return () => Promise.resolve([denial('rego', 'no-rules', problem)]);
  const opa = await startOpa(job, policy, config);
  const namespaces = namespacesOf(policy, config);
  // Asking for the whole package would also run helper rules that conftest never evaluates.
  const names = JSON.stringify([...ruleNamesOf(policy), 'exception']);
  const query = `[${namespaces.map((name) => `{rule: found | rule := ${names}[_]; found := data.${name}[rule]}`).join(', ')}]`;

  return async (subject) => {
    const results = resultsSchema.parse(await opa(query, inputOf(subject)));
    const addresses = new Set(subject.plan.resources.map(({ address }) => address));
    return namespaces.flatMap((namespace, index) => {
      const { exception, ...rules } = results[index] ?? {};
      if (Object.keys(rules).length === 0) return noRules(namespace, policy);
      const excepted = Array.isArray(exception) ? exception.flat() : [];
      return Object.entries(rules).flatMap(([name, value]) => {
        const isExcepted = excepted.includes(name.replace(/^(deny|violation|warn)_?/, ''));
        const isWarning = name.startsWith('warn');
        if (isExcepted && isWarning) return [];
        return messagesOf(value).map(({ message, address }): Remark => ({
          layer: 'rego',
          rule: namespace === 'main' ? name : `${namespace}.${name}`,
          severity: isWarning || isExcepted ? 'warn' : 'deny',
          address: address ?? addressIn(message, addresses),
          message: isExcepted ? `${message} (Allowed by the policy's own \`exception\` rule.)` : message,
        }));
      });
    });
  };
}

/** Once merged, a policy that does not load would deny every change, its own repair included. */
export async function assertUsable(job: Job, policy: Policy, config: GateConfig): Promise<void> {
  const problem = await openRego(job, policy, config)
    .then((rego) => rego(emptySubject()))
    .then((remarks) => remarks.find(({ rule }) => rule === 'no-rules')?.message, messageOf);
  job.cancellation.assertRunning();
  if (problem === undefined) return;
  throw new Refusal('denied', `The policy that this change proposes does not work: ${problem}`, {
    remedy: 'Correct it before the merge. `tfseal gate plan.json` tries it on your machine.',
  });
}

function noRules(namespace: string, policy: Policy): Remark {
  const others = packagesOf(policy).filter((name) => name !== namespace);
  const hint =
    others.length > 0
      ? `There are rules in ${others.join(', ')}: correct the \`package\` line, or set \`gate.namespace\`.`
      : 'Write one as `deny contains msg if { … }`.';
  return denial(
    'rego',
    'no-rules',
    `No rule was loaded: package ${namespace} has no deny, violation or warn set. ${hint}`,
  );
}

/** Conftest ignores a result that is not a set of messages. Here only numbers are: `deny_ports` is a table, not a rule. */
function messagesOf(value: Json): { message: string; address?: string }[] {
  if (value === false || value === null || typeof value === 'number') return [];
  if (Array.isArray(value)) return value.filter((item) => typeof item !== 'number').map(toMessage);
  if (!isObject(value) || child(value, 'msg') !== undefined) return [toMessage(value)];
  return entriesOf(value).flatMap(([key, item]) => (item === true ? { message: key } : messagesOf(item)));
}

function toMessage(result: Json): { message: string; address?: string } {
  const [text, address] = [child(result, 'msg') ?? result, child(result, 'address')];
  return {
    message: typeof text === 'string' ? text : `The rule gave ${stringifyJson(text)}.`,
    address: typeof address === 'string' ? address : undefined,
  };
}

/** The plan as conftest would get it, and under `tfseal` what its values alone do not tell. */
function inputOf({ unit, plan, mocks }: Subject): Json {
  const byAddress = (pathsOf: (change: ResourceChange) => Path[]) =>
    Object.fromEntries(
      plan.resources
        .map((change) => [change.address, pathsOf(change).map((path) => path.join('.'))] as const)
        .filter(([, paths]) => paths.length > 0),
    );
  const holding = (tokens: string[]) =>
    tokens.length === 0 ? {} : byAddress(({ after }) => pathsHolding(after, tokens, []));
  return {
    ...(isObject(plan.raw) ? plan.raw : {}),
    tfseal: {
      unit,
      provisional: mocks !== undefined,
      unknown: byAddress(({ afterUnknown }) => markedPaths(afterUnknown)),
      mocked: holding(mocks?.filter(Boolean) ?? []),
      redacted: holding([hiddenText]),
    },
  };
}

function pathsHolding(value: Json, tokens: string[], path: Path): Path[] {
  if (typeof value === 'string') return tokens.some((token) => value.includes(token)) ? [path] : [];
  const members = Array.isArray(value) ? [...value.entries()] : entriesOf(value);
  return members.flatMap(([key, item]) => pathsHolding(item, tokens, [...path, key]));
}
