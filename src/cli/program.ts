import { Command, CommanderError } from 'commander';
import { failureOf } from '../base/cancellation.js';
import type { Runtime } from '../config/job.js';
import { failedOutcome } from '../report/fold/fold.js';
import { applyCommand } from './apply.js';
import { checkCommand } from './check.js';
import { decryptCommand } from './decrypt.js';
import { doctorCommand } from './doctor.js';
import { driftCommand } from './drift.js';
import { gateCommand } from './gate.js';
import { historyCommand } from './history.js';
import { initCommand } from './init.js';
import { keygenCommand } from './keygen.js';
import { planCommand } from './plan.js';
import { runCommand } from './run.js';
import { serveCommand } from './serve.js';
import { setupCommand } from './setup.js';
import { showCommand } from './show.js';
import { statusCommand } from './status.js';
import { syncCommand } from './sync.js';
import { present, terminalRuntime } from './terminal.js';
import { unitsCommand } from './units.js';
import { usageError } from './usage.js';

const epilogue = `
Examples:
  tfseal init              Set this repository up for GitHub Actions
  tfseal plan envs/app     Plan and seal into .tfseal/
  tfseal apply             Show that plan, ask, check, and apply it

Exit codes:
  0 done   1 error   2 drift, or changes with --detailed-exitcode   3 refused`;

export function programOf(runtime: Runtime, version: string): Command {
  const program = new Command('tfseal')
    .description('Applies only the Terraform or OpenTofu plan that a person reviewed.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText('after', epilogue);
  for (const build of [
    planCommand,
    applyCommand,
    showCommand,
    statusCommand,
    historyCommand,
    gateCommand,
    serveCommand,
    unitsCommand,
    driftCommand,
    syncCommand,
    runCommand,
    keygenCommand,
    decryptCommand,
    initCommand,
    setupCommand,
    doctorCommand,
    checkCommand,
  ]) {
    program.addCommand(build(runtime));
  }
  return program;
}

export async function runCli(args: string[], version: string): Promise<void> {
  const runtime = terminalRuntime();
  const program = programOf(runtime, version);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code)) {
      process.exitCode = error.exitCode;
      return;
    }
    const command = (['plan', 'apply', 'drift', 'sync', 'gate', 'units'] as const).find(
      (name) => name === args[0],
    );
    const cause = error instanceof CommanderError ? usageError(error, program, args[0]) : error;
    const outcome = failedOutcome(command ?? 'show', failureOf(cause, runtime));
    present(outcome, runtime, args.includes('--json') ? 'json' : 'text');
  }
}
