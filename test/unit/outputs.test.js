import { expect, test } from 'vitest';
import { parseOutputs } from '../../src/engine/outputs.ts';
import { Redactor } from '../../src/secrets/redactor.ts';

test.each(['\n', '\r\n'])('outputs are read among log lines and warnings that end in %j', (end) => {
  const json = JSON.stringify({ key: { sensitive: true, value: { a: 'open-sesame' } } }, null, 2);
  const text = `Enabling CSM\n${json}\n\nWarning: Deprecated {parameter}\n`.replaceAll('\n', end);
  const redactor = new Redactor();
  expect(parseOutputs(text, redactor).get('key').value).toEqual({ a: 'open-sesame' });
  expect(redactor.holdsSecret('open-sesame')).toBe(true);
});

test('outputs that are cut short are refused, and not quoted', () => {
  const read = () => parseOutputs('{\n  "key": { "sensitive": true, "value": "open-sesame', new Redactor());
  expect(read).toThrow(/^`output -json` did not print whole JSON\.$/);
  expect(parseOutputs('Warning: Deprecated\n{}\n', new Redactor()).size).toBe(0);
});
