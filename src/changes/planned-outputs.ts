import { child, itemsOf, type Json } from '../base/json.js';
import type { Plan } from './model.js';
import { valueAt } from './values.js';

/** What a plan says about one output. */
export interface PlannedOutput {
  name: string;
  action: string;
  before: Json;
  after: Json;
  unknown: Json;
  sensitive: boolean;
  type?: Json;
  /** The attribute that it is taken from, such as `aws_vpc.id`. */
  origin?: string;
}

export function plannedOutputsOf(plan: Plan): PlannedOutput[] {
  return plan.outputs.map((output) => {
    const expression = valueAt(plan.configuration, ['root_module', 'outputs', output.name, 'expression']);
    const [reference] = itemsOf(child(expression, 'references'));
    const steps = typeof reference === 'string' ? reference.split('.') : [];
    return {
      ...output,
      type: valueAt(plan.raw, ['planned_values', 'outputs', output.name, 'type']),
      origin: steps.length === 3 && steps[0]?.includes('_') ? `${steps[0]}.${steps[2] ?? ''}` : undefined,
    };
  });
}
