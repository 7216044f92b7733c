import type { Note } from '../base/events.js';
import type { Failure } from '../base/refusal.js';
import type { Finding } from '../changes/finding.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import type { Unit } from '../kinds/unit.js';
import { cleanerOf } from '../secrets/clean.js';
import { exceptionsOfWaiver, type Waiver } from './exceptions.js';
import { IdleEntries } from './idle-entries.js';
import { openLayers } from './layers.js';
import { unusedPackageNotes } from './policy.js';
import { assertUsable } from './rego.js';
import { loadRules } from './rules.js';
import type { Subject } from './subject.js';
import { denialOf } from './verdict.js';

export interface GateSource {
  /** On a pull request or in a merge queue: the commit that policy, exceptions and settings are read from. */
  base?: string;
  /** On a push: the commit that a unit's change is counted from, if the ledger has no base for it. */
  previous?: string;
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
  /** The failure that these findings make, with a remedy that works in this run. */
  denialOf(findings: Finding[]): Failure | undefined;
  /** What there is to say about the rules once every plan is graded. `all` are the units that are known. */
  closingNotes(all: readonly Unit[]): Promise<Note[]>;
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
  const [idle, graded] = [new IdleEntries(job.config.gate.protect ?? []), new Set<string>()];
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
    grade: (subject) => {
      idle.see(subject.plan);
      graded.add(subject.unit);
      return grade(job, subject);
    },
    denialOf: (findings) =>
      denialOf(
        findings.map((one) => ({ ...one, moved: cleanerOf(job.redactor).move(one.moved) })),
        rules.unmerged,
      ),
    closingNotes: (all) => idle.notes(job, { all, graded }),
  };
}
