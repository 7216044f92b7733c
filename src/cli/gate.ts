import { invalidInput } from '../base/refusal.js';
import { type GateConfig, namespace } from '../config/gate.js';
import type { Job, Runtime } from '../config/job.js';
import { cleanPath } from '../config/values.js';
import { gatePlanFiles } from '../plan/grade-files.js';
import { namedFiles } from '../plan/show-several.js';
import { conclude } from '../report/fold/fold.js';
import { fromRoot, repeated, Subcommand } from './command.js';
import { formatFlag } from './show.js';
import { present } from './terminal.js';

export function withPolicyFlags(command: Subcommand): Subcommand {
  return command
    .option('--policy <path>', 'Rego policies, in place of gate.policy. Can be repeated.', repeated)
    .option('--namespace <package>', 'In place of gate.namespace. Can be repeated.', repeated)
    .inputs(['config']);
}

export function policyFlagsOf(command: Subcommand, { root }: Job): Partial<GateConfig> {
  const given = command.opts<{ policy?: string[]; namespace?: string[] }>();
  if (given.namespace?.some((name) => !namespace.safeParse(name).success)) {
    throw invalidInput(
      '--namespace must be the name of a Rego package, or *.',
      'Give it as in the `package` line, such as terraform.aws.',
    );
  }
  return {
    ...(given.policy && { policy: given.policy.map((path) => fromRoot(root, path)) }),
    ...(given.namespace && { namespace: given.namespace }),
  };
}

export function gateCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('gate', 'Check plan files against the policy, as one change.', [
    'terraform show -json tfplan > plan.json && tfseal gate plan.json',
    'tfseal gate envs/*/plan.json --policy policy --base origin/main',
  ])
    .argument('<plan.json...>', 'Plans as `show -json` prints them.')
    .option('--unit <name>', 'The unit of a single plan, for exceptions. Default: the directory of the file.')
    .option('--base <ref>', 'Read policy, exceptions and settings from this commit.')
    .option(
      '--allow-destroy <address>',
      'An address that may be destroyed although it holds data. Needs --reason. Can be repeated.',
      repeated,
    )
    .option('--reason <text>', 'Why the data may be destroyed.')
    .addOption(formatFlag());

  return withPolicyFlags(command).action(async (given: string[]) => {
    const { job } = await command.start(runtime);
    const { root } = job;
    const paths = [...new Set(given)];
    const unit = command.text('unit');
    if (unit !== undefined && paths.length > 1) {
      throw invalidInput(
        `--unit names one plan, and ${paths.length} were given.`,
        'Keep each plan in the directory of its unit, or check them one at a time.',
      );
    }
    const files = namedFiles(root, paths).map(({ path, dir, name: own }) => {
      const name = unit ? cleanPath(unit) : own;
      return { path, unit: name, locate: { root, dir: unit ? name : (dir ?? '.') } };
    });
    const addresses = command.opts<{ allowDestroy?: string[] }>().allowDestroy ?? [];
    const source = {
      base: command.text('base'),
      waiver: { addresses, reason: command.text('reason') ?? '' },
      flags: policyFlagsOf(command, job),
    };
    const { outcome } = await conclude('gate', job, (emit) => gatePlanFiles(job, files, source, emit));
    present(outcome, runtime, command.format);
  });
}
