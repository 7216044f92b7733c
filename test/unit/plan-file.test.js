import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test as base } from 'vitest';
import { stampOf, watchPlanFile } from '../../src/engine/plan-file.ts';
import { together } from '../../src/base/together.ts';

const zipOf = (text) => Buffer.from(zipSync({ tfplan: strToU8(text) }));

// eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from the pattern
const test = base.extend('file', ({}, { onCleanup }) => {
  const directory = mkdtempSync(join(tmpdir(), 'tfseal-plan-file-'));
  onCleanup(() => rmSync(directory, { recursive: true }));
  return join(directory, 'tfplan');
});

function watching(file, read = () => readFileSync(file)) {
  const readings = [];
  const watcher = watchPlanFile(file, async () => {
    readings.push(readFileSync(file));
    return read(readings.length);
  });
  const end = () => (watcher.stop(), watcher.read());
  return { readings, end, started: () => expect.poll(() => readings.length, { timeout: 20_000 }).toBe(1) };
}

test('no part of a plan file counts as complete', ({ file }) => {
  for (const byte of zipOf('plan')) {
    expect(stampOf(file)).toBeUndefined();
    appendFileSync(file, Buffer.of(byte));
  }
  expect(stampOf(file)).toBeDefined();
});

test('a complete plan is read once, before the engine has ended', async ({ file }) => {
  const { readings, started, end } = watching(file);
  writeFileSync(file, zipOf('plan'));
  await started();
  expect(await end()).toEqual(readFileSync(file));
  expect(readings).toHaveLength(1);
});

test('a plan that was written again is read again', async ({ file }) => {
  const { started, end } = watching(file);
  writeFileSync(file, zipOf('first try'));
  await started();
  writeFileSync(file, zipOf('the second try'));
  expect(await end()).toEqual(readFileSync(file));
});

test('an early reading that fails is repeated', async ({ file }) => {
  const { started, end } = watching(file, (count) => (count === 1 ? Promise.reject(new Error()) : 'read'));
  writeFileSync(file, zipOf('plan'));
  await started();
  expect(await end()).toBe('read');
});

test('work that runs together has all ended when the first failure in the list is thrown', async () => {
  const ended = [];
  const later = (name) => new Promise((resolve) => setImmediate(resolve)).then(() => ended.push(name));
  const failing = later('first').then(() => Promise.reject(new Error('first')));
  const work = [failing, Promise.reject(new Error('second')), later('').then(() => later('third'))];
  await expect(together(work)).rejects.toThrow('first');
  expect(ended).toContain('third');
});
