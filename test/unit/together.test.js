import { expect, test } from 'vitest';
import { together } from '../../src/base/together.ts';

test('work that runs together has all ended when the first failure in the list is thrown', async () => {
  const ended = [];
  const later = (name) => new Promise((resolve) => setImmediate(resolve)).then(() => ended.push(name));
  const failing = later('first').then(() => Promise.reject(new Error('first')));
  const work = [failing, Promise.reject(new Error('second')), later('').then(() => later('third'))];
  await expect(together(work)).rejects.toThrow('first');
  expect(ended).toContain('third');
});
