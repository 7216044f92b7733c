import { Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import type { Concern } from '../../changes/concerns.js';
import type { Need } from '../../kinds/needs.js';
import type { Unit } from '../../kinds/unit.js';
import type { Mock } from './outputs.js';

const named = (mocks: Mock[]) =>
  mocks.map(({ upstream, output }) => `${output} of ${labelOf(upstream)}`).join(', ');

export function mockConcerns(mocks: Mock[]): Concern[] {
  const guessed = mocks.filter(({ source }) => source !== 'planned');
  return guessed.length > 0
    ? [{ kind: 'warning', message: `Planned with mocks for ${named(guessed)}.` }]
    : [];
}

export function unplannable({ name, path }: Unit, mocks: Mock[], error: Refusal): Refusal {
  const guessed = mocks.filter(({ source }) => source !== 'planned');
  const blamed = guessed.filter(({ output }) => error.detail?.includes(output));
  const suspects = blamed.length > 0 ? blamed : guessed;
  const [first] = suspects;
  if (!first) return error;
  return new Refusal(
    'denied',
    `${labelOf(name)} cannot be planned with mocks for ${named(suspects)}, so the change cannot be checked against the policy. ${error.message}`,
    {
      remedy: `If a mock is the cause, give a value that fits in tfseal.yml: \`units: [{ path: ${path}, mocks: { ${first.upstream}: { ${first.output}: VALUE } } }]\`. Or plan and apply the unit that it depends on first, with \`units\`.`,
      detail: error.detail,
    },
  );
}

export const suspicion = ({ link }: Need): Concern => ({
  kind: 'warning',
  message: link.reader
    ? `It reads ${labelOf(link.upstream)} through ${link.reader}, which cannot be mocked, and was planned with today's outputs.`
    : `It may read ${labelOf(link.upstream)} through a remote state that the code does not name, and was planned with today's outputs.`,
});
