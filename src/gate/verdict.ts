import { addTo } from '../base/memo.js';
import type { Failure } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { Finding } from '../changes/finding.js';
import { movedBlock, splitAtBlocks } from '../changes/renames/move.js';
import { type Exception, exceptionFor, isValid } from './exceptions.js';

/** Only `allowed` lets a change be sealed. */
export type Verdict = { kind: 'not-run' } | Graded;
export type Graded =
  { kind: 'allowed'; findings: Finding[] } | { kind: 'denied'; findings: Finding[]; failure: Failure };

/** One denial denies the whole change, and so does `failure`: a unit that could not be graded. */
export function verdictOf(findings: Finding[], failure = denialOf(findings)): Graded {
  return failure ? { kind: 'denied', findings, failure } : { kind: 'allowed', findings };
}

export const failureIn = (verdict: Graded) => (verdict.kind === 'denied' ? verdict.failure : undefined);

/** A verdict as the manifest and the report hold it. */
export function gateOf(verdict: Verdict): { allowed: boolean; findings: Finding[] } {
  return {
    allowed: verdict.kind === 'allowed',
    findings: verdict.kind === 'not-run' ? [] : verdict.findings,
  };
}

const remedies = new Map([
  ['protect', 'If the data may be destroyed, add an exception to tfseal.exceptions.yml.'],
  ['secrets', 'Keep secrets out of state with ephemeral values and write-only arguments.'],
  ['rego', 'Change the code to meet the policy, or correct the policy.'],
  [
    'service',
    'Change the code to meet the policy of the service. If it gave no decision, check it and run again.',
  ],
  ['model', 'If the model is wrong, add a `model` exception to tfseal.exceptions.yml.'],
]);

const waiver =
  'Or start a manual run with `allow-destroy` and a `reason` (on the command line, `--allow-destroy` and `--reason`).';

const named = 3;

export const deniedChange = 'The gate denied the change.';

const mergeFirst = {
  added:
    'This pull request adds the exception that it needs, but an exception counts only once it is on the base branch. Merge that exception first, in a pull request of its own, and then update this branch.',
  missing: 'Merge the exception first, in a pull request of its own.',
};

function renameAdvice(findings: Finding[]): string {
  const needs = new Map<string, string[]>();
  for (const { severity, moved, unit } of findings)
    if (moved && severity === 'deny') addTo(needs, movedBlock(moved), labelOf(unit));
  if (needs.size === 0) return '';
  const more = needs.size > named ? ` The plan's report has all ${needs.size} blocks.` : '';
  const shown = [...needs].slice(0, named).map(([block, units]) => ({ block, of: few([...new Set(units)]) }));
  const steps = shown.map(({ block, of }, at) =>
    of === shown[at - 1]?.of ? block : `To keep the data, add this to the root module of ${of}:\n\n${block}`,
  );
  return `This looks like a rename.${more} ${steps.join('\n\n')}\n\n`;
}

function remedyFor(layer: string, denials: Finding[], unmerged: Exception[] | undefined): string {
  const usual = remedies.get(layer) ?? 'Correct the cause, and plan again.';
  if (!unmerged || (layer !== 'protect' && layer !== 'model')) return usual;
  const covered = denials.filter(({ unit, address = '' }) => {
    const exception = exceptionFor(unmerged, layer, unit, address);
    return exception !== undefined && isValid(exception);
  });
  if (covered.length === 0) return `${usual} ${mergeFirst.missing}`;
  return covered.length === denials.length ? mergeFirst.added : `${usual} ${mergeFirst.added}`;
}

/** `unmerged` are the exceptions of a pull request, and missing in any other run. */
export function denialOf(findings: Finding[], unmerged?: Exception[]): Failure | undefined {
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
  const advice = layers.map((layer) =>
    remedyFor(
      layer,
      denials.filter((denial) => denial.layer === layer),
      unmerged,
    ),
  );
  // A pull request has no run that takes a waiver.
  const mayWaive = !unmerged && layers.includes('protect');
  return {
    code: 'denied',
    message: [deniedChange, ...first, ...more].join(' '),
    ...adviceOf(advice, mayWaive, renameAdvice(denials)),
  };
}

function adviceOf(sentences: string[], mayWaive: boolean, first = ''): Pick<Failure, 'remedy' | 'way'> {
  const lead = first + [...new Set(sentences)].join(' ');
  return mayWaive
    ? { remedy: `${lead} ${waiver}`, way: { kind: 'allow-destroy', lead } }
    : { remedy: lead, way: undefined };
}

/** The denial of a change that was graded in parts. Only those had the rules, and so know the remedy. */
export function denialOfParts(findings: Finding[], failures: (Failure | undefined)[]): Failure | undefined {
  const denial = denialOf(findings);
  const own = failures.flatMap((failure) => (failure?.code === 'denied' ? failure : []));
  if (!denial || own.length === 0) return denial;
  const mayWaive = own.some(({ way }) => way?.kind === 'allow-destroy');
  return {
    ...denial,
    ...adviceOf(
      // Each part begins with its own `moved` blocks, which are given once for all.
      own.map(
        ({ remedy, way }) =>
          splitAtBlocks(way?.lead ?? remedy)
            .at(-1)
            ?.trimStart() ?? '',
      ),
      mayWaive,
      renameAdvice(findings),
    ),
  };
}
