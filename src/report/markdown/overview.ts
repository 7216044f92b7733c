import { head } from '../../base/printable.js';
import type { Failure } from '../../base/refusal.js';
import { labelOf, plural, short } from '../../base/wording.js';
import { deniedChange } from '../../gate/verdict.js';
import { headlineOf, icons } from '../headline.js';
import type { CheckRow, Outcome } from '../outcome.js';
import { approvalOf, expiryOf, ownFailure, provisionalOf, tallyOf, timeOf, totalsOf } from '../wording.js';
import { code, fence, prose, row, tableHead } from './escape.js';
import { proseWithBlocks } from './renames.js';
import { excerpt, fixed, lines, list, longest, paragraphs, type Section } from './section.js';

export function headline(outcome: Outcome): Section {
  const { tone, text } = headlineOf(outcome);
  const totals = totalsOf(outcome);
  const counts = [totals && `**${totals}**`, tallyOf(outcome)].filter(Boolean).join(' ');
  const whole = paragraphs(`## ${icons[tone]} ${text}`, counts);
  return { whole, cut: (fits) => longest(whole.length, (length) => head(whole, length), fits) };
}

export function facts(outcome: Outcome): Section {
  const { seal, commit, environment, preview } = outcome;
  const expiry = expiryOf(outcome);
  if (preview) {
    const subject = [
      commit && `Commit ${code(short(commit))}.`,
      environment && `Environment ${code(environment)}.`,
    ];
    const sentences = ['This is a preview, which cannot be applied.', prose(preview), ...subject];
    return fixed(paragraphs(sentences.filter(Boolean).join(' '), provisionalOf(outcome)));
  }
  const items = [
    approvalOf(outcome, code),
    seal && `SHA-256 ${code(seal.sha256)}`,
    seal && `Planned ${code(timeOf(seal.createdAt))}${expiry ? `, expires ${code(expiry)}` : ''}`,
    [commit && `Commit ${code(commit)}`, environment && `Environment ${code(environment)}`]
      .filter(Boolean)
      .join(' · '),
    provisionalOf(outcome),
  ];
  return lines(
    undefined,
    items.flatMap((item) => (item ? [`- ${item}`] : [])),
  );
}

export interface FailureSections {
  cause: Section;
  detail: Section;
}

export function failure(error: Failure | undefined, unit?: string): FailureSections {
  if (!error) return { cause: fixed(undefined), detail: fixed(undefined) };
  const title = `### Error ${code(error.code)}${unit === undefined ? '' : ` in ${code(labelOf(unit))}`}`;
  const remedy = error.remedy && `**What to do:** ${proseWithBlocks(error.remedy)}`;
  return {
    cause: {
      whole: paragraphs(title, prose(error.message), remedy),
      cut: (fits) => (fits(title) ? title : ''),
    },
    detail: excerpt(error.detail?.trimEnd() ?? ''),
  };
}

/** A denial's message repeats the first findings, for a reader who sees nothing else. Here they have a list. */
export function withoutListedDenials({ error, gate }: Outcome): Failure | undefined {
  const isListed = error?.code === 'denied' && gate.findings.some(({ severity }) => severity === 'deny');
  return isListed ? { ...error, message: deniedChange } : error;
}

/** Units that failed in the same way, as all do when a credential is missing, share one entry. */
export function unitFailures(outcome: Outcome): Section {
  const groups = new Map<string, { error: Failure; names: string[] }>();
  for (const unit of outcome.units) {
    const error = ownFailure(unit, outcome);
    if (!error) continue;
    const key = JSON.stringify(error);
    const group = groups.get(key) ?? { error, names: [] };
    group.names.push(unit.name);
    groups.set(key, group);
  }
  const entries = (detailLength: number) =>
    [...groups.values()].map(({ error, names: [name, ...others] }) => {
      const { cause, detail } = failure(error, name);
      const fits = (text: string) => text.length <= detailLength;
      const also = others.length > 0 ? `The same in ${plural(others.length, 'other unit')}.` : undefined;
      return paragraphs(cause.whole, fits(detail.whole) ? detail.whole : detail.cut(fits), also);
    });
  const brief = list(entries(2000), (shown) => shown.join('\n\n'));
  return { whole: entries(Infinity).join('\n\n'), compact: brief.whole, cut: brief.cut };
}

export function nextSteps({ nextSteps: steps }: Outcome): Section {
  if (steps.length > 1 && steps.every(({ command }) => !command))
    return lines(
      '### Next',
      steps.map(({ text }) => `- ${prose(text)}`),
    );
  const items = steps.map(({ text, command }) => paragraphs(prose(text), command && fence(command, 'sh')));
  return list(items, (shown) => paragraphs('### Next', ...shown));
}

const results: Record<CheckRow['result'], string> = {
  passed: '✅ passed',
  refused: '❌ **refused**',
  skipped: '➖ skipped',
  'not-reached': 'not reached',
};

export function checks(outcome: Outcome): Section {
  const rows = outcome.checks.map(({ name, result, detail }) =>
    row([prose(name), results[result], prose(detail)]),
  );
  return list(
    rows,
    (shown) => `### Checks\n\n${tableHead(['Check', 'Result', 'Detail'])}\n${shown.join('\n')}`,
  );
}
