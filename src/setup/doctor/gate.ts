import { messageOf, Refusal } from '../../base/refusal.js';
import { plural } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import { isValid } from '../../gate/exceptions.js';
import { unusedPackageNotes } from '../../gate/policy.js';
import { openRego } from '../../gate/rego.js';
import { loadRules } from '../../gate/rules.js';
import { emptySubject } from '../../gate/subject.js';
import { error, type Finding, ok, warning } from '../findings.js';

const area = 'gate';

/** Loads the exceptions and runs the policy on an empty plan. A service or a model is not called. */
export async function examineGate(job: Job): Promise<Finding[]> {
  const { config, policy, exceptions } = await loadRules(job, undefined);
  const findings = exceptions
    .filter((exception) => !isValid(exception))
    .map(({ grounds }) =>
      warning(area, `This has expired: ${grounds}`, 'Remove it from tfseal.exceptions.yml, or renew it.'),
    );
  const valid = exceptions.length - findings.length;
  if (valid > 0) findings.push(ok(area, `${plural(valid, 'exception')} in force.`));
  if (!policy) return findings;

  const fix = 'Correct the policy or `gate.policy`. Until then every change is denied.';
  try {
    const rego = await openRego(job, policy, config);
    const remarks = await rego(emptySubject());
    const broken = remarks
      .filter(({ rule }) => rule === 'no-rules')
      .map(({ message }) => error(area, message, fix));
    findings.push(...(broken.length > 0 ? broken : [ok(area, 'The policy loads.')]));
  } catch (thrown) {
    // The tools have reported a missing opa.
    if (!(thrown instanceof Refusal && thrown.code === 'tool-missing'))
      findings.push(error(area, `The policy cannot be evaluated: ${messageOf(thrown)}`, fix));
  }
  const unused = unusedPackageNotes(policy, config);
  return [
    ...findings,
    ...unused.map(({ message }) => warning(area, message, 'Add them to `gate.namespace`.')),
  ];
}
