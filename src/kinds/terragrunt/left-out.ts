import { realpathSync } from 'node:fs';
import { z } from 'zod';
import { tryParseJson } from '../../base/json.js';
import { addTo } from '../../base/memo.js';
import { findProgram, inheritedEnvironment, type ProcessHost, runProcess } from '../../base/process.js';
import { Refusal, unlessRefused } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import type { LeftOut, Omission } from '../kind.js';
import { expand } from '../placeholders.js';
import type { Exclusion, TerragruntUnit, Unit } from '../unit.js';
import { excludable, isListed } from './exclusion.js';
import { terragruntAt } from './program.js';

const foundSchema = z.array(
  z.object({
    path: z.string(),
    exclude: z
      .object({
        if: z.boolean(),
        actions: z.array(z.string()).nullable(),
        exclude_dependencies: z.boolean().nullable(),
      })
      .optional(),
  }),
);

/** These would make `find` look elsewhere, or list less. */
const narrowing = /^(TG|TERRAGRUNT)_(WORKING_DIR|FILTERS?(_\w+)?|QUEUE_\w+|NO_HIDDEN|FORMAT|CONFIG)$/;

/** The units that `terragrunt run --all` would leave out of any of the commands. */
export async function leftOutAmong({ root, units, isWanted, commands, host }: Omission): Promise<LeftOut> {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const reachedBy = (unit: TerragruntUnit, { withDependencies }: Exclusion): Unit[] => [
    unit,
    ...(withDependencies ? unit.dependsOn : [])
      .flatMap((name) => byName.get(name) ?? [])
      .filter(({ path }) => unit.exclusion?.dependencies?.includes(path)),
  ];
  const excluding = units
    .filter((unit) => unit.kind === 'terragrunt')
    .filter((unit) => unit.exclusion && reachedBy(unit, unit.exclusion).some(isWanted));
  const open = excluding.filter(({ exclusion }) => !exclusion?.commands);
  const program = open.length > 0 ? await findProgram('terragrunt') : undefined;
  const askable = open.filter(({ exclusion }) => !exclusion?.turnsOnCommand);
  const answers = program ? await ask(program, root, askable, host) : new Map<Unit, Exclusion>();

  const reasons = new Map<string, string>();
  for (const unit of excluding) {
    const exclusion = { ...unit.exclusion, ...answers.get(unit) };
    const listed = commands.filter((command) => exclusion.commands?.includes(command));
    if (listed.length === 0) continue;
    const block = `\`exclude\` block${exclusion.file ? ` in ${exclusion.file}` : ''}`;
    reasons.set(unit.name, `the ${block} covers ${listed.join(' and ')}`);
    for (const { name } of reachedBy(unit, exclusion))
      if (!reasons.has(name)) reasons.set(name, `${unit.name} depends on it, and excludes its dependencies`);
  }
  // Where an include is not known and Terragrunt shows no block, there is none.
  const undecided = open.filter(
    (unit) => unit.exclusion?.file && !answers.has(unit) && !reasons.has(unit.name),
  );
  return { reasons, doubt: undecided.length > 0 ? doubtOf(undecided, program !== undefined) : undefined };
}

/** One process answers for all units that have the same `env`. */
async function ask(
  program: string,
  root: string,
  units: Unit[],
  host: ProcessHost,
): Promise<Map<Unit, Exclusion>> {
  const inherited = Object.entries(inheritedEnvironment()).filter(([name]) => !narrowing.test(name));
  const envOf = (unit: Unit) =>
    Object.entries(unit.env).map(
      ([name, text]) => [name, unlessRefused(() => expand(text, unit, process.env))] as const,
    );
  const groups = new Map<string, Unit[]>();
  for (const unit of units) addTo(groups, JSON.stringify(envOf(unit)), unit);

  const answers = new Map<Unit, Exclusion>();
  for (const group of groups.values()) {
    const cwd = realpathSync(root);
    const env = { ...Object.fromEntries([...inherited, ...group.slice(0, 1).flatMap(envOf)]), PWD: cwd };
    const canFilter = group.length <= 200 && group.every(({ path }) => /^[\w./-]+$/.test(path));
    const filters = canFilter
      ? group.map(({ path }) => `--filter={${path === '.' ? '.' : `./${path}`}}`)
      : [];
    const args = [
      'find',
      '--json',
      '--exclude',
      '--no-filters-file',
      '--no-color',
      '--non-interactive',
      ...filters,
    ];
    const { ok, stdout } = await runProcess({ program, args, cwd, env }, host);
    // One that is too old lacks these flags, and is refused as that.
    if (!ok) await terragruntAt({ dir: cwd, env, job: host });
    // What `run_cmd` prints may come first.
    const found =
      foundSchema.safeParse(tryParseJson(stdout.slice(Math.max(0, stdout.lastIndexOf('[\n  {'))))).data ?? [];
    const blocks = new Map(found.map(({ path, exclude }) => [path.replaceAll('\\', '/'), exclude]));
    for (const unit of group) {
      const block = blocks.get(unit.path);
      if (!block) continue;
      const commands = excludable.filter((command) => block.if && isListed(block.actions ?? [], command));
      answers.set(unit, { commands, withDependencies: block.exclude_dependencies === true });
    }
  }
  return answers;
}

function doubtOf(units: Unit[], wasAsked: boolean): Refusal {
  const names = few(units.map(({ name }) => name));
  if (!wasAsked)
    return new Refusal(
      'tool-missing',
      `Only Terragrunt can tell whether an \`exclude\` block leaves out ${names}, and \`terragrunt\` is not on PATH.`,
      {
        remedy: 'Install Terragrunt 1.0 or later in the job that plans.',
      },
    );
  return new Refusal('plan-failed', `Terragrunt could not evaluate the \`exclude\` block of ${names}.`, {
    remedy:
      'Run `terragrunt render` in the unit to see why. The block cannot use the outputs of a dependency, a file that a hook writes, or `get_terraform_command()` beside functions such as `run_cmd`; name commands in `actions`.',
  });
}
