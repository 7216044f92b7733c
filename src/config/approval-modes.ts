/** The values of the `approval` input. */
export const actionModes = ['environment', 'dispatch', 'merge', 'issue', 'none'] as const;

/** With those of the CLI, which no input chooses. */
export type ApprovalMode = (typeof actionModes)[number] | 'hash' | 'terminal';

/** The words that end "Approved …" in a report. */
export const approvalWords: Record<ApprovalMode, string> = {
  environment: 'in an environment review',
  dispatch: 'by giving the hash to a manual run',
  merge: 'by merging the pull request',
  issue: 'by closing the issue',
  none: 'without proof',
  hash: 'by giving the hash',
  terminal: 'at the terminal',
};
