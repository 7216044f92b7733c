import { describePlan } from '../../src/report/fold/plan-file.ts';
import { planOf, resource } from './plan-samples.js';
import { published } from './report-samples.js';

export const range = (length, item) => Array.from({ length }, (_, index) => item(index));
const environments = ['dev', 'staging', 'production'];
export const nameOf = (index) => `envs/${environments[index % 3]}/tenant-${index}`;

export const update = (address, before, after) => resource(address, ['update'], { before, after });

/** A unit as a report gets it from the JSON of a plan with these resources. */
export function unitWith(index, resources, more = {}) {
  const prior_state = { values: { root_module: { resources: [resource('thing.kept', [])] } } };
  return {
    ...describePlan('plan.json', planOf({ resource_changes: resources, prior_state })),
    name: nameOf(index),
    environment: environments[index % 3],
    reasons: [`${nameOf(index)}/main.tf changed`],
    planSha256: 'cd'.repeat(32),
    ...more,
  };
}

export const previewOf = (units, more = {}) =>
  published({
    units,
    commit: 'f'.repeat(40),
    preview: 'It shows what the merge would change.',
    nextSteps: [
      { text: 'After the merge, dev is planned again and applied, with no further review.' },
      { text: 'Once dev is applied, staging is planned again and waits for @acme/platform.' },
      { text: 'Once staging is applied, production is planned again and waits for @acme/platform.' },
    ],
    ...more,
  });

/** One shared change, which the unit at `odd` makes with another value. */
export const resized = (length, odd) =>
  range(length, (index) =>
    unitWith(index, [
      update(
        'module.service.aws_instance.web',
        { instance_type: 't3.small', monitoring: false },
        { instance_type: index === odd ? 'm7i.16xlarge' : 't3.large', monitoring: true },
      ),
    ]),
  );

/** Each unit has half of twenty kinds of change, with a value of its own in every fourth. */
export const twentyKinds = (length) =>
  range(length, (index) =>
    unitWith(
      index,
      range(20, (kind) => kind)
        .filter((kind) => (kind + index) % 20 < 10)
        .map((kind) =>
          update(
            `module.service.aws_ssm_parameter.kind_${kind}`,
            { value: `old-${kind}`, tier: 'Standard' },
            { value: kind % 4 ? `new-${kind}` : `subnet-${index * 7919}`, tier: 'Advanced' },
          ),
        ),
    ),
  );
