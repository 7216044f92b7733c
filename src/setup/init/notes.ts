import { reviewersOf } from './commands.js';
import { ownerPlaceholder } from './options.js';
import type { Project } from './project.js';

/** What the user has to confirm or finish. */
export function notesOf(project: Project, isRepeat: boolean): string[] {
  const { approval, draft, clouds } = project;
  const notes = [
    project.owner === ownerPlaceholder &&
      `${ownerPlaceholder} in the workflows is a placeholder. Before you push, replace it with the account that hosts tfseal; --owner sets it.`,
    ...project.backends.flatMap((finding) =>
      finding.level === 'error' || finding.level === 'warning' ? `${finding.message} ${finding.fix}` : [],
    ),
    draft.units.some((entry) => entry['backend-config']) &&
      'The `backend-config` in tfseal.yml is a guess. Make it name the states that you have, or each plan will create everything anew.',
    draft.units.some(({ environment }) => environment) &&
      'The environments in tfseal.yml were taken from the names of directories. Check them.',
    clouds.length === 0 &&
      'No cloud login was added. If your providers or backend need credentials, add them to each job.',
    approval === 'environment' &&
      'On a private repository, required reviewers need GitHub Enterprise. Without it, delete the workflows that init wrote, and run it again with --approval dispatch or merge.',
    approval === 'environment' &&
      isRepeat &&
      `The command that protects an environment replaces its existing reviewers with ${reviewersOf(project)}${project.reviewer.length > 0 ? '' : ', and allows self-review'}. Skip it if the environment is set up, or give every --reviewer again.`,
    approval === 'environment' &&
      project.reviewer.length === 0 &&
      'The commands make you the reviewer. With --reviewer, someone else has to approve each run.',
    approval === 'environment' &&
      project.environments.some((name) => name.includes('/')) &&
      'Use a recent `gh`. An older one, such as 2.45, answers 404 for an environment with a / in its name.',
    approval === 'merge' &&
      'Make the Preview workflow a required check: a plan that is posted after the merge approves nothing.',
    ...project.notes,
  ];
  return notes.filter((note) => note !== false);
}
