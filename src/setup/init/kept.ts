import { approvalOf, isApply, readWorkflow } from '../workflow.js';
import { environmentsOf } from './layout.js';
import { approvals } from './options.js';
import type { Project } from './project.js';

type Choices = Pick<Project, 'approval' | 'branch' | 'environments' | 'owner'>;

/**
 * What a deploy workflow that is there already was set up with. Nothing if it does not tell, as a guess could
 * store the key where more jobs can read it.
 */
export function choicesIn(text: string, project: Project): Choices | undefined {
  const { steps = [], branches = [] } = readWorkflow(text) ?? {};
  const applies = steps.filter(isApply);
  const approval = approvals.find((mode) => applies.every((step) => approvalOf(step) === mode));
  const [first] = applies;
  if (!first || !approval) return undefined;
  // `init` puts the apply job in an environment for this mode, and for no other.
  if (applies.some(({ job }) => Boolean(job.environment) !== (approval === 'environment'))) return undefined;

  const named = applies.flatMap(({ job, with: inputs }) => {
    const name = job.environment ?? inputs?.environment;
    return typeof name === 'string' ? name : [];
  });
  const environments = named.flatMap((name) => (name.includes('${{') ? environmentsOf(project.units) : name));
  if (environments.length === 0 && approval === 'environment') return undefined;

  const literal = branches.filter((name) => !/^!|[*?[]/.test(name)).map((name) => name.replaceAll('\\', ''));
  return {
    approval,
    branch: literal.includes(project.branch) ? project.branch : (literal[0] ?? project.branch),
    environments: environments.length > 0 ? [...new Set(environments)] : project.environments,
    owner: first.uses.slice(0, first.uses.indexOf('/')),
  };
}

/** Without its workflows a repository looks new, and storing a new key would lock it out of its plans. */
const keepKey =
  'If TFSEAL_KEY is stored already, give its file as --key-out, or skip the commands that store a key.';

/** `kept` are the workflows that differ from what this run would write. */
export function keptNote(deployFile: string, kept: string[], choices: Choices | undefined): string {
  return [
    `${deployFile} was kept, so the flags of this run were not applied to it.`,
    choices
      ? `It still has the approval \`${choices.approval}\`, and any commands below are for that.`
      : 'It does not tell which one set-up it needs, so no commands are printed.',
    `To change that, delete ${kept.join(' and ')}, and run \`tfseal init\` again with every flag that you want. ${keepKey}`,
  ].join(' ');
}
