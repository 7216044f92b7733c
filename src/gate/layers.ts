import { messageOf } from '../base/refusal.js';
import type { Finding } from '../changes/finding.js';
import type { Job } from '../config/job.js';
import { secretsOfPlan } from '../secrets/collect.js';
import { exceptionFor, lift } from './exceptions.js';
import { locator } from './locate.js';
import { openModel } from './model.js';
import { protectRemarks } from './protect.js';
import { openRego } from './rego.js';
import type { Rules } from './rules.js';
import { secretsRemarks } from './secrets.js';
import { askService, type Service } from './service.js';
import { denial, type Remark, type Subject } from './subject.js';

/** Takes the job again, because a service gives each request a redactor of its own. */
export type Grader = (job: Job, subject: Subject) => Promise<Finding[]>;

export async function openLayers(
  opener: Job,
  { config, policy, exceptions }: Rules,
  idToken?: Service['idToken'],
): Promise<Grader> {
  const rego = policy && (await openRego(opener, policy, config));
  const model = config.model && openModel(config.model, exceptions);
  const service = config.service && { url: config.service, seconds: config['timeout-seconds'], idToken };

  return async (job, subject) => {
    const { unit, plan } = subject;
    if (plan.errored)
      return [{ ...denial('plan', 'errored', 'Planning failed, so the plan is incomplete.'), unit }];
    if (service || model) job.redactor.add(secretsOfPlan(plan));
    const layers: Record<string, () => Remark[] | Promise<Remark[]>> = {
      protect: () =>
        protectRemarks(plan, config.protect ?? [], subject.renames).map((remark) =>
          lift(remark, exceptionFor(exceptions, 'protect', unit, remark.address ?? '')),
        ),
      secrets: () => (config.secrets === 'refuse' ? secretsRemarks(plan) : []),
      rego: () => rego?.(subject) ?? [],
      service: () => (service && !subject.staysHere ? askService(job, service, subject) : []),
      model: () => (model && !subject.staysHere ? model(job, subject) : []),
    };
    const remarks = await Promise.all(
      Object.entries(layers).map(async ([layer, run]) => {
        try {
          return await run();
        } catch (error) {
          return [denial(layer, 'error', `Could not be evaluated: ${messageOf(error)}`)];
        }
      }),
    );
    job.cancellation.assertRunning();
    return place(remarks.flat(), subject);
  };
}

function place(remarks: Remark[], { unit, locate }: Subject): Promise<Finding[]> {
  const find = locate && locator(locate.root, locate.dir);
  return Promise.all(
    remarks.map(async (remark) => ({
      ...remark,
      unit,
      ...(remark.address ? await find?.(remark.address) : {}),
    })),
  );
}
