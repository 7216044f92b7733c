import { expect, test } from 'vitest';
import { blames, mockedIn } from '../../src/kinds/terragrunt/missing-outputs.ts';
import { mocksIn } from '../../src/kinds/terragrunt/mock-outputs.ts';
import { hclReader } from '../../src/hcl/parse.ts';

const real = new Map(Object.entries({ id: { value: 'x' }, ids: { value: { a: 'x' } } }));
const file = 'jsondecode(file("mocks.json"))';

test.for([
  [file, '"shallow"', ['other'], ['other']],
  [file, '"shallow"', ['id', 'ids'], []],
  [file, '"shallow"', undefined, ['*']],
  [file, '"no_merge"', undefined, []],
  [file, '"deep_map_only"', ['id', 'ids'], ['ids.*']],
  ['merge({ id = "m" }, local.more)', '"shallow"', ['other'], ['other']],
  ['{ ids = { b = "m" } }', '"deep_map_only"', ['ids'], ['ids.b']],
  ['{ ids = { b = "m" } }', 'local.strategy', undefined, ['ids.b']],
  ['{ ids = { b = "m" } }', '"deep_map_only"', ['id'], []],
  ['{ ids = { b = "m" } }', '"shallow"', ['ids'], []],
  ['{ ids = { a = "m" } }', '"deep_map_only"', ['ids', 'optional'], []],
  ['{ ids = local.ids }', '"deep_map_only"', ['ids'], ['ids.*']],
])('mocks %s under %s, reading %j, may fill %j', async ([written, strategy, outputs, expected]) => {
  const text = `mock_outputs = ${written}\nmock_outputs_merge_strategy_with_state = ${strategy}\n`;
  const mocks = mocksIn([(await hclReader())(text, 'terragrunt.hcl').body]);
  expect(mockedIn({ kind: 'terragrunt', outputs, mocked: [], mocks }, real)).toEqual(expected);
});

test.for([
  ['This object does not have an attribute named\n"id".', true],
  ['Error: Invalid index\n    │ data.terraform_remote_state.up.outputs is object with 2 attributes', true],
  ['Error: Unable to find remote state\n\n  with data.terraform_remote_state.up,', true],
  ['This object does not have an attribute named "typo".', false],
  ['   5:   a = [data.terraform_remote_state.up, file("gone")]\n\nno file exists at "gone"', false],
])('the error %j is about the missing output: %s', ([detail, expected]) => {
  expect(blames(detail, { kind: 'remote-state', label: 'up' }, ['id'], false)).toBe(expected);
});
