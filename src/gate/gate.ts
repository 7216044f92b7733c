import type { Note } from '../base/note.js';
import type { Failure } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import type { Finding } from '../report/outcome.js';
import { exceptionsOfWaiver, type Waiver } from './exceptions.js';
import { openLayers } from './layers.js';
import { unusedPackageNotes } from './policy.js';
import { assertUsable } from './rego.js';
import { loadRules } from './rules.js';
import type { Subject } from './subject.js';

export type { Subject } from './subject.js';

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
  notes: Note[];
  /** Throws only on a cancel: doubt is a denial. */
  grade(subject: Subject): Promise<Finding[]>;
}

export async function openGate(job: Job, source: GateSource): Promise<Gate> {
  const waived = exceptionsOfWaiver(source.waiver);
  const rules = await loadRules(job.settings, source.base, source.flags);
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
    notes: [...rules.notes, ...(rules.policy ? unusedPackageNotes(rules.policy, rules.config) : [])],
    grade: (subject) => grade(job, subject),
  };
}

const remedies = new Map([
  [
    'protect',
    'If the data may go, add an exception to tfseal.exceptions.yml, or start a manual run with `allow-destroy` and a `reason` (on the command line, `--allow-destroy` and `--reason`).',
  ],
  ['secrets', 'Keep secrets out of state with ephemeral values and write-only arguments.'],
  ['rego', 'Change the code to meet the policy, or correct the policy.'],
  [
    'service',
    'Change the code to meet the policy of the service. If it gave no decision, check it and run again.',
  ],
  ['model', 'If the model is wrong, add a `model` exception to tfseal.exceptions.yml.'],
]);
const named = 3;

export function verdictOf(findings: Finding[]): Failure | undefined {
  const denials = findings.filter(({ severity }) => severity === 'deny');
  if (denials.length === 0) return undefined;
  const first = denials
    .slice(0, named)
    .map(
      ({ unit, address, layer, message }) =>
        `${[labelOf(unit), address].filter(Boolean).join(', ')} (${layer}): ${message.replace(/\.?\s*$/, '.')}`,
    );
  const more = denials.length > named ? [`And ${denials.length - named} more.`] : [];
  const layers = [...new Set(denials.map(({ layer }) => layer))];
  return {
    code: 'denied',
    message: ['The gate denied the change.', ...first, ...more].join(' '),
    remedy: layers.map((layer) => remedies.get(layer) ?? 'Correct the cause, and plan again.').join(' '),
  };
}
