import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { birthOf, isRunning } from '../../src/base/abandoned.ts';
import { readApply } from '../../src/engine/apply.ts';
import { readNewState } from '../../src/engine/new-state.ts';
import { runtime } from '../support/job.js';

const made = 'made-by-the-provider-91c4';
const summary = JSON.stringify({ '@message': '', type: 'change_summary', changes: { operation: 'apply' } });

/** Reads the state after an apply that created one object. Raw state has no marks, as on an old engine. */
async function read({ version, attributes, unknown, marks = {}, key, address = 'db_user.a', answers = {} }) {
  const object = { mode: 'managed', type: 'db_user', name: 'a' };
  const state = { serial: 1, resources: [{ ...object, instances: [{ index_key: key, attributes }] }] };
  const shown = { values: { root_module: { resources: [{ values: attributes, sensitive_values: true }] } } };
  const whole = { state: JSON.stringify(state), show: JSON.stringify(shown) };
  const [job, commands] = [runtime(), []];
  async function run([command]) {
    commands.push(command);
    const answer = answers[command]?.shift() ?? ((text) => text);
    return { ok: true, stdout: answer(whole[command]), stderr: '' };
  }
  const changes = [{ address, action: 'create' }];
  const objects = [{ ...object, ...changes[0], afterUnknown: unknown, afterSensitive: marks }];
  const result = await readNewState(
    { binary: { tool: 'terraform' }, job, run },
    { engineVersion: version, changes, objects, outputs: [] },
    readApply(changes, { lines: [summary], stderr: '', exit: 'ok', interrupted: false }),
  );
  return { isLearnt: result.isLearnt, isHidden: job.redactor.scrub(made) !== made, commands };
}

const marked = {
  version: '1.5.7',
  attributes: { word: made },
  unknown: { word: true },
  marks: { word: true },
};
const nested = { version: '1.5.7', attributes: { login: [{ word: made }] }, unknown: { login: true } };
const half = (text) => text.slice(0, text.length / 2);
const thrice = (answer) => [answer, answer, answer];

test.concurrent.each([
  ['no key', undefined, 'db_user.a'],
  ['a number', 0, 'db_user.a[0]'],
  ['a string', 'x.y[0]', 'db_user.a["x.y[0]"]'],
  ['a string that the engine escapes', '${x}\u0007', 'db_user.a["$${x}\\u0007"]'],
])("the plan's marks find a new secret in raw state, under %s", async (_name, key, address) => {
  expect(await read({ ...marked, key, address })).toEqual({
    isLearnt: true,
    isHidden: true,
    commands: ['state'],
  });
});

test.concurrent('an old engine is asked for its schema where the plan could not mark', async () => {
  expect(await read(nested)).toEqual({ isLearnt: true, isHidden: true, commands: ['state', 'show'] });
  expect((await read({ ...nested, version: '1.14.7' })).commands).toEqual(['state']);
});

test.concurrent('a read that fails once is repeated', async () => {
  expect(await read({ ...marked, answers: { state: [half] } })).toMatchObject({
    isLearnt: true,
    isHidden: true,
  });
});

test.concurrent.each([
  ['half a state', marked, { state: thrice(half) }],
  ['no text', marked, { state: thrice(() => '') }],
  ['JSON that is no state', marked, { state: thrice(() => '{}') }],
  ['the state from before the apply', marked, { state: thrice(() => '{"serial":1,"resources":[]}') }],
  ['half of what is shown', nested, { show: thrice(half) }],
])('%s counts as unread', async (_name, sample, answers) => {
  expect((await read({ ...sample, answers })).isLearnt).toBe(false);
});

test('a process is not taken for an earlier one with the same ID', async () => {
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const program = { pid: child.pid, birth: birthOf(child.pid) };
  expect(isRunning(program)).toBe(true);
  expect(isRunning({ ...program, birth: birthOf(1) })).toBe(false);
  child.stdin.end();
  await once(child, 'exit');
  expect(isRunning(program)).toBe(false);
});
