import { Cancellation } from '../base/cancellation.js';
import { stringifyJson, tryParseJson } from '../base/json.js';
import { invalidInput, Refusal } from '../base/refusal.js';
import type { Finding } from '../changes/finding.js';
import { parsePlan } from '../changes/plan.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { openLayers } from '../gate/layers.js';
import { questionSchema } from '../gate/protocol.js';
import { loadRules } from '../gate/rules.js';
import { emptySubject, type Subject } from '../gate/subject.js';
import { cleanerOf } from '../secrets/clean.js';
import { secretsOfPlan } from '../secrets/collect.js';
import { secretsOfEnvironment } from '../secrets/environment.js';
import { Redactor } from '../secrets/redactor.js';
import { Rejection } from './http.js';

export interface Decider {
  policySha256: string;
  decide(subject: Subject): Promise<{ allow: boolean; findings: Finding[] }>;
}

export async function openDecider(starter: Job, flags: Partial<GateConfig>): Promise<Decider> {
  // A signal stops the listening, but not the decisions under way.
  const job = { ...starter, cancellation: new Cancellation() };
  const rules = await loadRules(job, undefined, { ...flags, service: undefined });
  const { protect, secrets, model } = rules.config;
  if (!rules.policy && !model && !protect && secrets !== 'refuse') {
    throw invalidInput(
      'The service has no rules, so it would allow everything.',
      'Give --policy, or set `gate.policy` or `gate.model` in its tfseal.yml.',
    );
  }
  // Callers protect data themselves. Doing it again unasked would void their exceptions.
  const grade = await openLayers(job, { ...rules, config: { ...rules.config, protect: protect ?? ['!*'] } });

  const trial = await grade(job, emptySubject());
  const fault = trial.find(({ rule }) => rule === 'error' || rule === 'no-rules');
  if (fault) throw invalidInput(fault.message, 'Correct the policy, and start again.');

  const patterns = job.config.redact.map((source) => new RegExp(source));
  return {
    policySha256: rules.sha256,
    async decide(subject) {
      // A shared redactor would keep every caller's secrets, and let one caller blank out another's values.
      const redactor = new Redactor({ patterns });
      redactor.add([...secretsOfEnvironment(process.env), ...secretsOfPlan(subject.plan)]);
      const findings = (await grade({ ...job, redactor }, subject)).map((finding) => ({
        ...finding,
        address: finding.address && redactor.scrub(finding.address),
        message: redactor.scrub(finding.message),
        moved: cleanerOf(redactor).move(finding.moved),
      }));
      return { allow: findings.every(({ severity }) => severity !== 'deny'), findings };
    },
  };
}

export function subjectOf(body: string): Subject {
  const question = questionSchema.safeParse(tryParseJson(body)).data;
  if (!question) {
    throw new Rejection(
      400,
      'The body is not JSON with `unit` and `plan`.',
      'Send {"unit": "…", "plan": {…}}.',
    );
  }
  try {
    return { ...question, plan: parsePlan(stringifyJson(question.plan)) };
  } catch (error) {
    throw error instanceof Refusal ? new Rejection(400, error.message, error.remedy) : error;
  }
}
