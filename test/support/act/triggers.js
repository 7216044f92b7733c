import { execFileSync } from 'node:child_process';
import { matchesGlob } from 'node:path';
import { parseArgs } from 'node:util';

const eventsOf = ({ on }) =>
  typeof on === 'object' && !Array.isArray(on)
    ? on
    : Object.fromEntries([on].flat().map((name) => [name, {}]));

/** Whether an event starts a workflow. `action` is its type, such as `closed`. */
export function listensTo(workflow, { event, action, branch }) {
  if (!(event in eventsOf(workflow))) return false;
  if (event === 'schedule') return true;
  const { types, branches, ...others } = eventsOf(workflow)[event] ?? {};
  if (Object.keys(others).length > 0) throw new Error(`The rig cannot filter by ${Object.keys(others)}.`);
  const usual = event === 'pull_request' ? ['opened', 'synchronize', 'reopened'] : [action];
  const isOnBranch = !branches || [branches].flat().some((pattern) => matchesGlob(branch, pattern));
  return isOnBranch && [types ?? usual].flat().includes(action);
}

/** The inputs of a manual run as its payload has them. It throws where GitHub answers 422. */
export function dispatchInputs(workflow, given = {}) {
  const refuse = (why) => {
    throw new Error(`GitHub refuses to start ${workflow.name}: ${why}.`);
  };
  if (!('workflow_dispatch' in eventsOf(workflow))) refuse('it has no workflow_dispatch trigger');
  const declared = eventsOf(workflow).workflow_dispatch?.inputs ?? {};
  for (const name of Object.keys(given)) if (!(name in declared)) refuse(`it has no input ${name}`);
  const entries = Object.entries(declared).flatMap(([name, input]) => {
    const value = String(given[name] ?? input.default ?? (input.type === 'boolean' ? false : ''));
    const options = input.type === 'boolean' ? ['true', 'false'] : input.options?.map(String);
    if (!value && input.required) refuse(`it requires the input ${name}`);
    if (value && options && !options.includes(value)) refuse(`${name} cannot be ${value}`);
    return value ? [[name, value]] : [];
  });
  return Object.fromEntries(entries);
}

/** What a `gh workflow run` command asks for. A shell splits it, with a function in the place of `gh`. */
export function readCommand(command) {
  const script = `gh() { printf '%s\\0' "$@"; }\n${command}`;
  const words = execFileSync('/bin/sh', ['-c', script], { env: { PATH: '/nonexistent' }, encoding: 'utf8' });
  const { values, positionals } = parseArgs({
    args: words.split('\0').slice(0, -1),
    allowPositionals: true,
    options: {
      repo: { type: 'string', short: 'R' },
      ref: { type: 'string', short: 'r' },
      'raw-field': { type: 'string', short: 'f', multiple: true, default: [] },
    },
  });
  const [noun, verb, file, ...extra] = positionals;
  if (`${noun} ${verb}` !== 'workflow run' || !file || extra.length > 0) {
    throw new Error(`This does not start a workflow: ${command}`);
  }
  const inputs = Object.fromEntries(values['raw-field'].map((field) => field.split(/=(.*)/s, 2)));
  return { file, inputs, repository: values.repo, branch: values.ref };
}
