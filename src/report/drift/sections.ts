import { labelOf } from '../../base/wording.js';
import { icons } from '../headline.js';
import { code, prose, row, tableHead } from '../markdown/escape.js';
import { fixed, list, paragraphs, type Section } from '../markdown/section.js';
import type { Outcome } from '../outcome.js';
import { causeWords, driftHeadlineOf, driftStatusOf, driftTallyOf, findingOf, unitsWith } from './wording.js';

const statuses = { error: '❌ **error**', drift: '⚠️ **drift**', skipped: '➖ skipped', clean: '✅ clean' };

export function driftHeadline(outcome: Outcome): Section {
  const { tone, text } = driftHeadlineOf(outcome);
  return fixed(paragraphs(`## ${icons[tone]} ${text}`, driftTallyOf(outcome)));
}

export function driftTable(outcome: Outcome): Section {
  const units = (['error', 'drift', 'skipped', 'clean'] as const).flatMap((status) =>
    unitsWith(outcome, status),
  );
  const linked = units.some(({ issue }) => issue);
  const rows = units.map((unit) =>
    row([
      code(labelOf(unit.name)),
      statuses[driftStatusOf(unit)],
      prose(findingOf(unit)),
      ...(linked ? [unit.issue ? `[#${unit.issue.number}](${unit.issue.url})` : ''] : []),
    ]),
  );
  const top = tableHead(['Unit', 'Status', 'Finding', ...(linked ? ['Issue'] : [])]);
  return list(rows, (shown) => `### Units\n\n${top}\n${shown.join('\n')}`);
}

export function driftedObjects({ units }: Outcome): Section {
  const several = units.length > 1;
  const rows = units.flatMap(({ name, drift }) =>
    (drift?.objects ?? []).map((object) =>
      row([
        ...(several ? [code(labelOf(name))] : []),
        code(object.address),
        prose(causeWords(object)),
        prose(object.action),
      ]),
    ),
  );
  const top = tableHead([...(several ? ['Unit'] : []), 'Object', 'Cause', 'An apply would']);
  return list(rows, (shown) => `### What differs\n\n${top}\n${shown.join('\n')}`);
}
