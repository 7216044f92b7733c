import type { Note } from '../base/events.js';
import type { Finding } from '../changes/finding.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { exceptionsOfWaiver, type Waiver } from './exceptions.js';
import { openLayers } from './layers.js';
import { unusedPackageNotes } from './policy.js';
import { assertUsable } from './rego.js';
import { loadRules } from './rules.js';
import type { Subject } from './subject.js';

export interface GateSource {
  /** On a pull request or in a merge queue: the commit that policy, exceptions and settings are read from. */
  base?: string;
  /** `allow-destroy` and `reason` of a manual run, and who gave them. */
  waiver?: Waiver;
  /** An OIDC token for the service, if the job can get one. */
  idToken?: (audience: string) => Promise<string>;
  /** Settings from the command line, which beat the config file. */
  flags?: Partial<GateConfig>;
}

export interface Gate {
  policySha256: string;
  /** The layers that are switched on. */
  layers: string[];
  /** Whether grading sends a plan to a service or a model. */
  sendsPlans: boolean;
  notes: Note[];
  /** Throws only on a cancel: doubt is a denial. */
  grade(subject: Subject): Promise<Finding[]>;
}

export async function openGate(job: Job, source: GateSource): Promise<Gate> {
  const waived = exceptionsOfWaiver(source.waiver);
  const rules = await loadRules(job, source.base, source.flags);
  if (rules.proposed) await assertUsable(job, rules.proposed.policy, rules.proposed.config);
  const grade = await openLayers(
    job,
    { ...rules, exceptions: [...rules.exceptions, ...waived] },
    source.idToken,
  );
  const { secrets, service, model } = rules.config;
  return {
    policySha256: rules.sha256,
    layers: Object.entries({
      protect: true,
      secrets: secrets === 'refuse',
      rego: rules.policy,
      service,
      model,
    }).flatMap(([name, on]) => (on ? name : [])),
    sendsPlans: Boolean(service ?? model),
    notes: [...rules.notes, ...(rules.policy ? unusedPackageNotes(rules.policy, rules.config) : [])],
    grade: (subject) => grade(job, subject),
  };
}
