import { isOutside } from '../../changes/drift.js';
import type { UnitOutcome } from '../outcome.js';
import type { IssueText } from './issue.js';

export const syncText = (howToApply: string): IssueText => ({
  lead: (name) => `${name} is not in step with the source that its \`.tf-ref\` names.`,
  advice: (unit) =>
    [
      '### What to do',
      ...warnings(unit),
      howToApply,
      'The target stays pending until it is applied or needs no change.',
    ].join('\n\n'),
});

function warnings({ drift }: UnitOutcome): string[] {
  const undoes = drift?.objects.some(isOutside);
  return [
    ...(drift?.atRisk.length
      ? ['**Stop. This plan destroys data.** Ask its owners first. The gate denies it without an exception.']
      : []),
    ...(undoes
      ? [
          '**This plan would undo a change made by hand.** If that change is right, put it into the code first.',
        ]
      : []),
  ];
}

export const automaticText: IssueText = {
  lead: (name) => `${name} follows its source with \`mode: sync\`, so nobody reviewed this plan.`,
  advice: ({ status }: UnitOutcome) =>
    status === 'applied'
      ? 'This issue is a record. There is nothing to do.'
      : 'The plan was not applied in full, and the next sync tries again. Closing this issue applies nothing.',
};

export const syncErrorText: IssueText = {
  lead: (name) => `${name} could not be synced with its source.`,
  advice: () => 'Each sync tries again, and the first that succeeds closes this issue.',
};
